/**
 * Finds the usual bugs. Each rule leaves out the cases in which correct programs do the same thing.
 */
import { firstIndex } from '../../trace/timeline';
import { isWriteAction, timeOfAction } from './actions';
import { placeAt, type Grid } from './grid';
import { changesAround } from '../replay/data/history';
import { Kind } from '../log/contract';
import {
  endOf,
  Flag,
  hasFlag,
  rawValueAt,
  isWriteEntry,
  isSameCell,
  isSameValue,
  kindAt,
  NONE,
  Tag,
  tagAt,
} from '../replay/data/dataflow';
import { isAsGoodAsPadding, isWrappedByMistake } from './negative-index';
import { memoize } from '../../base/memoize';
import type { Run } from '../replay/run';
import { isInTest, isSameRead, readsOf } from '../replay/data/sources';
import { loopsOver } from './outer-loop';
import type { ProgramTrace } from './trace';
import { inAnyTable, levelOf, testsOwnCell } from './writes';

export type ReadNote = 'read-before-write' | 'negative-index' | 'self-read';

export interface Note {
  kind: ReadNote | 'shared-rows';
  line: number;
  step: number;
  /** The read or the write that the note is about. */
  entry: number;
}

/** A step shows at most this many reads, and keeps the latest. */
export const MOST_READS_SHOWN = 200;
const MOST_SUSPECTS = 20_000;
const MOST_CHANGES_TRIED = 50;
/** An initial value is a placeholder if more than this share of its row has it. */
const USUAL_SHARE = 0.6;
const MOST_INITIAL_CELLS_SAMPLED = 1000;

/** Whether a read met the value that the table was filled with before the work began. */
function isPlaceholder({ run, setupSites }: ProgramTrace, read: number): boolean {
  const { dataflow, containers, initial, sites } = run;
  const link = dataflow.links[read];
  if (sites[dataflow.sites[read]].role === 'call') return false;
  if (isWriteEntry(dataflow, link)) return setupSites.has(dataflow.sites[link]);
  const { isDict, style, initial: span } = containers[dataflow.containers[read]];
  if (hasFlag(dataflow, read, Flag.unstored) || (isDict && style.addsKeys)) return true;
  if (link !== NONE || !span || run.copies.some(({ to }) => to === dataflow.containers[read]))
    return false;
  const value = dataflow.values[read];
  const values = initial.values.subarray(
    span.from,
    Math.min(span.to, span.from + MOST_INITIAL_CELLS_SAMPLED),
  );
  return (
    span.isFill ||
    values.filter((initialValue) => initialValue === value).length > USUAL_SHARE * values.length
  );
}

/** The writes to an entry's cell, in order, from the first after a point of the dataflow. */
function* writesAfter(run: Run, entry: number, time: number) {
  const { dataflow, containers } = run;
  const { original } = containers[dataflow.containers[entry]];
  for (let tried = 0; tried < MOST_CHANGES_TRIED; tried += 1) {
    time = changesAround(run, original, dataflow.keys[entry], time).after;
    if (time === NONE) return;
    if (isWriteEntry(dataflow, time)) yield time;
  }
}

/** Whether a loop goes over the table in place, where reading old values is the point. */
function isSweep(run: Run, write: number, read: number, reads: number[]): boolean {
  const { dataflow, sites, containers } = run;
  const { indices, loops } = sites[dataflow.sites[write]];
  const [outermost] = loopsOver(run, write);
  const isPassLoop =
    outermost !== undefined && !sites[outermost].parameters.some((name) => indices.includes(name));
  const isOneList = containers[dataflow.containers[write]].depth === 0 && indices.length <= 1;
  const isUpdate =
    reads.some((entry) => isSameCell(dataflow, entry, write)) || testsOwnCell(run, write);
  if (!isUpdate) return isPassLoop && isOneList;
  const isSameRow =
    !isOneList &&
    dataflow.containers[read] === dataflow.containers[write] &&
    containers[dataflow.containers[write]].depth > 0;
  return isPassLoop || isSameRow || (isOneList && loops.length === 0);
}

function isReadTooEarly(
  trace: ProgramTrace,
  grid: Grid,
  write: number,
  read: number,
  reads: number[],
) {
  const { run } = trace;
  const { dataflow } = run;
  if (grid.passes || isInTest(run, read) || isSweep(run, write, read, reads)) return false;
  const later = [...writesAfter(run, read, write)];
  const last = later.at(-1);
  if (last === undefined || isSameValue(rawValueAt(dataflow, last), rawValueAt(dataflow, read)))
    return false;
  const [recomputed] = writesAfter(run, write, later[0]);
  // On a tree, a child may add in its parent's empty cell, and the parent then reads the child.
  // That is harmless.
  const isMutual = later.some((laterWrite) =>
    readsOf(dataflow, laterWrite, () => true, MOST_READS_SHOWN).some((readBack) =>
      isSameCell(dataflow, readBack, write),
    ),
  );
  return recomputed === undefined && !isMutual;
}

/**
 * Whether a cell's own initial 0 is multiplied, as in an equation that was never solved for that
 * cell.
 */
function isSelfRead(
  { run }: ProgramTrace,
  grid: Grid,
  write: number,
  read: number,
  reads: number[],
) {
  const { dataflow, sites } = run;
  if (grid.passes || dataflow.values[read] !== 0) return false;
  let scaled = read;
  const isScaledRead = (entry: number) => {
    const { isScaled, isDeciding } = sites[dataflow.sites[entry]];
    return isScaled && !isDeciding && isSameRead(dataflow, entry, read);
  };
  while (scaled < write && !isScaledRead(scaled)) scaled += 1;
  if (scaled === write) return false;
  // In a sum over outcomes, one outcome may change nothing, so a computed index leads back to the
  // cell.
  if (levelOf(run, write) !== levelOf(run, scaled)) return kindAt(dataflow, write) !== Kind.integer;
  const [again] = writesAfter(run, write, write);
  return again === undefined && reads.length > 1;
}

/** The note on one of a write's `reads`, or on the write itself. */
export function noteOn(
  trace: ProgramTrace,
  grid: Grid,
  write: number,
  entry: number,
  reads: number[],
): ReadNote | undefined {
  const { dataflow, tableOf } = trace.run;
  if (tableOf[dataflow.containers[entry]] !== grid.table || tagAt(dataflow, write) !== Tag.write)
    return undefined;
  const isUnwritten = tagAt(dataflow, entry) === Tag.read && isPlaceholder(trace, entry);
  if (hasFlag(dataflow, entry, Flag.fromEnd)) {
    if (isUnwritten && isAsGoodAsPadding(trace, write, entry)) return undefined;
    return isWrappedByMistake(trace, entry, reads) ? 'negative-index' : undefined;
  }
  if (!isUnwritten) return undefined;
  if (isSameCell(dataflow, entry, write))
    return isSelfRead(trace, grid, write, entry, reads) ? 'self-read' : undefined;
  return isReadTooEarly(trace, grid, write, entry, reads) ? 'read-before-write' : undefined;
}

/** The index of the first action at or after an entry. */
export function actionIndexFrom({ actions, run, grid }: ProgramTrace, entry: number): number {
  return grid
    ? firstIndex(actions.length, (at) => timeOfAction(run, grid, actions[at]) >= entry)
    : 0;
}

/** The entries that could have a note, found without following any statement. */
function* suspectsIn({ run, setupSites }: ProgramTrace, grid: Grid) {
  const { dataflow, tableOf, sites } = run;
  for (let entry = 0; entry < dataflow.flags.length; entry += 1) {
    const tag = tagAt(dataflow, entry);
    if (
      (tag !== Tag.read && tag !== Tag.write) ||
      tableOf[dataflow.containers[entry]] !== grid.table
    )
      continue;
    if (hasFlag(dataflow, entry, Flag.fromEnd)) yield entry;
    if (tag !== Tag.read || grid.passes || isInTest(run, entry)) continue;
    const link = dataflow.links[entry];
    if (isWriteEntry(dataflow, link) && !setupSites.has(dataflow.sites[link])) continue;
    const isOwn = isSameCell(dataflow, entry, endOf(dataflow, entry));
    if (
      isOwn
        ? sites[dataflow.sites[entry]].isScaled
        : grid.lastWrites[placeAt(run, grid, entry)] > entry
    )
      yield entry;
  }
}

function sharedRowsNote(trace: ProgramTrace, grid: Grid): Note | undefined {
  const { run, steps, actions } = trace;
  for (const root of run.tables[grid.table].roots) {
    const shared = run.sharedWrites.get(root);
    if (!shared) continue;
    const { entry, site } = shared;
    const { line } =
      run.sites[site] ??
      run.sites[run.containers[root].creationSite] ??
      run.sites[run.dataflow.sites[entry]];
    const step = steps[Math.min(actionIndexFrom(trace, entry) + 1, actions.length)] - 1;
    return { kind: 'shared-rows', line, step, entry };
  }
}

function findNotes(trace: ProgramTrace, grid: Grid): Note[] {
  const { run, actions, steps } = trace;
  const notes = new Map<Note['kind'], Note>();
  const sharedRows = sharedRowsNote(trace, grid);
  if (sharedRows) notes.set(sharedRows.kind, sharedRows);
  let tried = 0;
  for (const entry of suspectsIn(trace, grid)) {
    tried += 1;
    if (tried > MOST_SUSPECTS) break;
    let actionIndex = actionIndexFrom(trace, entry);
    while (actionIndex < actions.length && !isWriteAction(actions[actionIndex])) actionIndex += 1;
    if (actionIndex >= actions.length) break;
    const reads = readsOf(run.dataflow, actions[actionIndex], inAnyTable(run), MOST_READS_SHOWN);
    const isWrite = actions[actionIndex] === entry;
    if (!isWrite && !reads.some((read) => isSameRead(run.dataflow, read, entry))) continue;
    const kind = noteOn(trace, grid, actions[actionIndex], entry, reads);
    if (!kind || notes.has(kind)) continue;
    const step = steps[actionIndex + 1] - 1;
    notes.set(kind, { kind, line: run.sites[run.dataflow.sites[entry]].line, step, entry });
  }
  return [...notes.values()].sort((left, right) => left.step - right.step);
}

/** The first note of each kind, in the order of their steps. */
export const notesOf = memoize((trace: ProgramTrace) =>
  trace.grid ? findNotes(trace, trace.grid) : [],
);
