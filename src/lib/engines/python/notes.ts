/** The usual bugs. Each rule leaves out the ways in which right programs do the same thing. */
import { firstIndex } from '../../trace/timeline';
import { placeAt, type Grid } from './grid';
import { changesAround } from './history';
import {
  endOf,
  Flag,
  hasFlag,
  heldBy,
  isRealWrite,
  isSameCell,
  isSameHeld,
  Kind,
  kindAt,
  NONE,
  Tag,
  tagAt,
} from './ledger';
import { isAsGoodAsPadding, isWrappedByMistake } from './negative-index';
import { onceForEach } from './once';
import type { Run } from './run';
import { isSameRead, readsOf } from './sources';
import { loopsOver } from './ticks';
import type { ProgramTrace } from './trace';
import { inAnyTable, isInTest, MOST_STEPPED, testsOwnCell } from './writes';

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
  const { ledger, strips, initial, sites } = run;
  const link = ledger.links[read];
  if (sites[ledger.sites[read]].role === 'call') return false;
  if (isRealWrite(ledger, link)) return setUp.has(ledger.sites[link]);
  const { isDict, style, initial: facts } = strips[ledger.strips[read]];
  if (hasFlag(ledger, read, Flag.unstored) || (isDict && style.addsKeys)) return true;
  if (link !== NONE || !facts || run.copies.some(({ to }) => to === ledger.strips[read]))
    return false;
  const value = ledger.values[read];
  const values = initial.values.subarray(facts.from, Math.min(facts.to, facts.from + 1000));
  return facts.isFill || values.filter((one) => one === value).length > USUAL_SHARE * values.length;
}

/** The writes to an entry's cell, in order, from the first after a point of the ledger. */
function* writesAfter(run: Run, entry: number, time: number) {
  const { ledger, strips } = run;
  const { container } = strips[ledger.strips[entry]];
  for (let turn = 0; turn < MOST_CHANGES_TRIED; turn += 1) {
    time = changesAround(run, container, ledger.keys[entry], time).after;
    if (time === NONE) return;
    if (isRealWrite(ledger, time)) yield time;
  }
}

/** Whether a loop goes over the table in place, where reading old values is the point. */
function isSweep(run: Run, write: number, read: number, reads: number[]): boolean {
  const { ledger, sites, strips } = run;
  const { indices, loops } = sites[ledger.sites[write]];
  const [outermost] = loopsOver(run, write);
  const isPassLoop =
    outermost !== undefined && !sites[outermost].parameters.some((name) => indices.includes(name));
  const isOneList = strips[ledger.strips[write]].depth === 0 && indices.length <= 1;
  const isUpdate = reads.some((one) => isSameCell(ledger, one, write)) || testsOwnCell(run, write);
  if (!isUpdate) return isPassLoop && isOneList;
  const isSameRow =
    !isOneList &&
    ledger.strips[read] === ledger.strips[write] &&
    strips[ledger.strips[write]].depth > 0;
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
  const { ledger } = run;
  if (grid.passes || isInTest(run, read) || isSweep(run, write, read, reads)) return false;
  const later = [...writesAfter(run, read, write)];
  const last = later.at(-1);
  if (last === undefined || isSameHeld(heldBy(ledger, last), heldBy(ledger, read))) return false;
  const [recomputed] = writesAfter(run, write, later[0]);
  // A child that adds in its parent, which is still empty, is then read by that parent.
  const isMutual = later.some((one) =>
    readsOf(ledger, one, () => true, MOST_SHOWN).some((back) => isSameCell(ledger, back, write)),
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
  const { ledger, sites } = run;
  if (grid.passes || ledger.values[read] !== 0) return false;
  let scaled = read;
  const isScaledRead = (entry: number) => {
    const { isScaled, decides } = sites[ledger.sites[entry]];
    return isScaled && !decides && isSameRead(ledger, entry, read);
  };
  while (scaled < write && !isScaledRead(scaled)) scaled += 1;
  if (scaled === write) return false;
  // In a sum over outcomes, one of which changes nothing, the cell comes up by another name.
  if (sites[ledger.sites[write]].level !== sites[ledger.sites[scaled]].level)
    return kindAt(ledger, write) !== Kind.integer;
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
  const { ledger, tableOf } = trace.run;
  if (tableOf[ledger.strips[entry]] !== grid.table || tagAt(ledger, write) !== Tag.write)
    return undefined;
  const isUnwritten = tagAt(ledger, entry) === Tag.read && isPlaceholder(trace, entry);
  if (hasFlag(ledger, entry, Flag.fromEnd)) {
    if (isUnwritten && isAsGoodAsPadding(trace, write, entry)) return undefined;
    return isWrappedByMistake(trace, entry, reads) ? 'negative-index' : undefined;
  }
  if (!isUnwritten) return undefined;
  if (isSameCell(ledger, entry, write))
    return isSelfRead(trace, grid, write, entry, reads) ? 'self-read' : undefined;
  return isReadTooEarly(trace, grid, write, entry, reads) ? 'read-before-write' : undefined;
}

/** The first act at or after an entry. */
export function actFrom({ acts, run }: ProgramTrace, entry: number): number {
  const timeOf = (act: number) => (acts[act] < 0 ? run.calls[~acts[act]].start - 0.5 : acts[act]);
  return firstIndex(acts.length, (at) => timeOf(at) >= entry);
}

/** The entries that could have a note, found without following any statement. */
function* suspectsIn({ run, setUp }: ProgramTrace, grid: Grid) {
  const { ledger, tableOf, sites } = run;
  for (let entry = 0; entry < ledger.flags.length; entry += 1) {
    const tag = tagAt(ledger, entry);
    if ((tag !== Tag.read && tag !== Tag.write) || tableOf[ledger.strips[entry]] !== grid.table)
      continue;
    if (hasFlag(ledger, entry, Flag.fromEnd)) yield entry;
    if (tag !== Tag.read || grid.passes || isInTest(run, entry)) continue;
    const link = ledger.links[entry];
    if (isRealWrite(ledger, link) && !setUp.has(ledger.sites[link])) continue;
    const isOwn = isSameCell(ledger, entry, endOf(ledger, entry));
    if (isOwn ? sites[ledger.sites[entry]].isScaled : grid.last[placeAt(run, grid, entry)] > entry)
      yield entry;
  }
}

function sharedRowsNote(trace: ProgramTrace, grid: Grid): Note[] {
  const { run, steps, acts } = trace;
  return run.tables[grid.table].roots
    .flatMap((root) => {
      const { entry = NONE, site = NONE } = run.sharedWrites.get(root) ?? {};
      if (entry === NONE) return [];
      const { line } =
        run.sites[site] ?? run.sites[run.strips[root].madeBy] ?? run.sites[run.ledger.sites[entry]];
      const step = steps[Math.min(actFrom(trace, entry) + 1, acts.length)] - 1;
      return { kind: 'shared-rows' as const, line, step, entry };
    })
    .slice(0, 1);
}

function findNotes(trace: ProgramTrace, grid: Grid): Note[] {
  const { run, acts, steps } = trace;
  const notes = new Map(sharedRowsNote(trace, grid).map((note) => [note.kind, note]));
  let tried = 0;
  for (const entry of suspectsIn(trace, grid)) {
    if (++tried > MOST_SUSPECTS) break;
    let act = actFrom(trace, entry);
    while (acts[act] < 0) act += 1;
    if (act >= acts.length) break;
    const reads = readsOf(run.ledger, acts[act], inAnyTable(run), MOST_SHOWN);
    const isWrite = acts[act] === entry;
    const at = reads.findIndex((read) => isSameRead(run.ledger, read, entry));
    const kind = (isWrite || at >= 0) && noteOn(trace, grid, acts[act], entry, reads);
    if (!kind || notes.has(kind)) continue;
    const turn = reads.length > MOST_STEPPED ? 1 : at + 1;
    const step = isWrite ? steps[act + 1] - 1 : steps[act] + turn;
    notes.set(kind, { kind, line: run.sites[run.ledger.sites[entry]].line, step, entry });
  }
  return [...notes.values()].sort((one, other) => one.step - other.step);
}

/** The first of each kind. */
export const notesOf = onceForEach((trace: ProgramTrace) =>
  trace.grid ? findNotes(trace, trace.grid) : [],
);
