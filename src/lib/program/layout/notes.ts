/** The usual bugs. Each rule leaves out the paths in which right programs do the same thing. */
import { firstIndex } from '../../trace/timeline';
import { placeAt, type Grid } from './grid';
import { changesAround } from '../replay/history';
import { Kind } from '../log/contract';
import {
  endOf,
  Flag,
  hasFlag,
  rawValueAt,
  isRealWrite,
  isSameCell,
  isSameValue,
  kindAt,
  NONE,
  Tag,
  tagAt,
} from '../replay/dataflow';
import { isAsGoodAsPadding, isWrappedByMistake } from './negative-index';
import { memoize } from '../../base/memoize';
import type { Run } from '../replay/run';
import { isInTest, isSameRead, readsOf } from '../replay/sources';
import { loopsOver } from '../replay/iterations';
import type { ProgramTrace } from './trace';
import { inAnyTable, levelOf, MOST_STEPPED, testsOwnCell } from './writes';

export type ReadNote = 'read-before-write' | 'negative-index' | 'self-read';

export interface Note {
  kind: ReadNote | 'shared-rows';
  line: number;
  step: number;
  /** The read or the write that it is about. */
  entry: number;
}

/** A step shows this many reads, the latest. */
export const MOST_SHOWN = 200;
const MOST_SUSPECTS = 20_000;
const MOST_CHANGES_TRIED = 50;
/** A value that more than this share of a row begins with only stands in for the real ones. */
const USUAL_SHARE = 0.6;

/** Whether a read met the value that the table was filled with before the work began. */
function isPlaceholder({ run, setUp }: ProgramTrace, read: number): boolean {
  const { dataflow, containers, initial, sites } = run;
  const link = dataflow.links[read];
  if (sites[dataflow.sites[read]].role === 'call') return false;
  if (isRealWrite(dataflow, link)) return setUp.has(dataflow.sites[link]);
  const { isDict, style, initial: facts } = containers[dataflow.containers[read]];
  if (hasFlag(dataflow, read, Flag.unstored) || (isDict && style.addsKeys)) return true;
  if (link !== NONE || !facts || run.copies.some(({ to }) => to === dataflow.containers[read]))
    return false;
  const value = dataflow.values[read];
  const values = initial.values.subarray(facts.from, Math.min(facts.to, facts.from + 1000));
  return facts.isFill || values.filter((one) => one === value).length > USUAL_SHARE * values.length;
}

/** The writes to an entry's cell, in order, from the first after a point of the dataflow. */
function* writesAfter(run: Run, entry: number, time: number) {
  const { dataflow, containers } = run;
  const { original } = containers[dataflow.containers[entry]];
  for (let turn = 0; turn < MOST_CHANGES_TRIED; turn += 1) {
    time = changesAround(run, original, dataflow.keys[entry], time).after;
    if (time === NONE) return;
    if (isRealWrite(dataflow, time)) yield time;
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
    reads.some((one) => isSameCell(dataflow, one, write)) || testsOwnCell(run, write);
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
  // A child that adds in its parent, which is still empty, is then read by that parent.
  const isMutual = later.some((one) =>
    readsOf(dataflow, one, () => true, MOST_SHOWN).some((back) =>
      isSameCell(dataflow, back, write),
    ),
  );
  return recomputed === undefined && !isMutual;
}

/** The cell's own empty value is multiplied, as in an equation that was never solved for it. */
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
  // In a sum over outcomes, one of which changes nothing, the cell comes up by another name.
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

/** The first action at or after an entry. */
export function actionFrom({ actions, run }: ProgramTrace, entry: number): number {
  const timeOf = (action: number) =>
    actions[action] < 0 ? run.calls[~actions[action]].start - 0.5 : actions[action];
  return firstIndex(actions.length, (at) => timeOf(at) >= entry);
}

/** The entries that could have a note, found without following any statement. */
function* suspectsIn({ run, setUp }: ProgramTrace, grid: Grid) {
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
    if (isRealWrite(dataflow, link) && !setUp.has(dataflow.sites[link])) continue;
    const isOwn = isSameCell(dataflow, entry, endOf(dataflow, entry));
    if (
      isOwn ? sites[dataflow.sites[entry]].isScaled : grid.last[placeAt(run, grid, entry)] > entry
    )
      yield entry;
  }
}

function sharedRowsNote(trace: ProgramTrace, grid: Grid): Note[] {
  const { run, steps, actions } = trace;
  return run.tables[grid.table].roots
    .flatMap((root) => {
      const { entry = NONE, site = NONE } = run.sharedWrites.get(root) ?? {};
      if (entry === NONE) return [];
      const { line } =
        run.sites[site] ??
        run.sites[run.containers[root].madeBy] ??
        run.sites[run.dataflow.sites[entry]];
      const step = steps[Math.min(actionFrom(trace, entry) + 1, actions.length)] - 1;
      return { kind: 'shared-rows' as const, line, step, entry };
    })
    .slice(0, 1);
}

function findNotes(trace: ProgramTrace, grid: Grid): Note[] {
  const { run, actions, steps } = trace;
  const notes = new Map(sharedRowsNote(trace, grid).map((note) => [note.kind, note]));
  let tried = 0;
  for (const entry of suspectsIn(trace, grid)) {
    if (++tried > MOST_SUSPECTS) break;
    let action = actionFrom(trace, entry);
    while (actions[action] < 0) action += 1;
    if (action >= actions.length) break;
    const reads = readsOf(run.dataflow, actions[action], inAnyTable(run), MOST_SHOWN);
    const isWrite = actions[action] === entry;
    const at = reads.findIndex((read) => isSameRead(run.dataflow, read, entry));
    const kind = (isWrite || at >= 0) && noteOn(trace, grid, actions[action], entry, reads);
    if (!kind || notes.has(kind)) continue;
    const turn = reads.length > MOST_STEPPED ? 1 : at + 1;
    const step = isWrite ? steps[action + 1] - 1 : steps[action] + turn;
    notes.set(kind, { kind, line: run.sites[run.dataflow.sites[entry]].line, step, entry });
  }
  return [...notes.values()].sort((one, other) => one.step - other.step);
}

/** The first of each kind. */
export const notesOf = memoize((trace: ProgramTrace) =>
  trace.grid ? findNotes(trace, trace.grid) : [],
);
