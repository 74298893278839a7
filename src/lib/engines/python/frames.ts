/** What one step of a traced table is about. */
import { firstIndex } from '../../trace/timeline';
import type { Call } from './calls';
import { placeAt, valueIn, writeBefore, type Grid } from './grid';
import { isFromEnd, isSameCell, NONE, Tag, tagAt } from './ledger';
import { readsOf, winnersOf, type Winner } from './sources';
import type { ProgramTrace } from './trace';
import { valueAt } from './values';
import { inAnyTable, MOST_STEPPED } from './writes';

export interface Read {
  entry: number;
  /** `NONE` for a cell of another table. A range has the places of its two ends. */
  place: number;
  lastPlace?: number;
  /** It is the cell that is being written. */
  isOwn: boolean;
  /** A `min` or `max` chose it; for a range, this place in it. */
  won?: number;
  /** One of the usual bugs. */
  remark?: 'early' | 'negative';
}

export type Moment =
  | { type: 'table-found' }
  | { type: 'call-opened' | 'memo-hit' | 'base-returned'; call: Call; entry: number }
  | {
      type: 'cell-opened' | 'cell-read' | 'cell-written';
      entry: number;
      reads: Read[];
      shown: number;
    }
  | { type: 'program-ended' };

export interface ProgramFrame {
  trace: ProgramTrace;
  moment: Moment;
  /** The act that the step is part of, or `NONE`. */
  act: number;
  /** The ledger's entries up to this one have happened. */
  time: number;
  /** The cell in hand, or `NONE`. */
  place: number;
}

/** A step shows this many reads, the latest. */
export const MOST_SHOWN = 200;

export const lastStep = ({ steps }: ProgramTrace) => steps[steps.length - 1];
export const actAt = ({ steps }: ProgramTrace, step: number) =>
  firstIndex(steps.length, (act) => steps[act] > step) - 1;

/** The place of the cell that won, or `NONE`. */
export function placeOfWinner(
  { run }: ProgramTrace,
  grid: Grid,
  { entry, result }: Winner,
): number {
  const { ledger } = run;
  if (tagAt(ledger, entry) !== Tag.range) return placeAt(run, grid, entry);
  if (result === undefined) return NONE;
  const best = valueAt(run, result).text;
  const stop = Math.min(ledger.values[entry], ledger.keys[entry] + grid.arrangement.size + 1e5);
  for (let key = ledger.keys[entry]; key < stop; key += 1) {
    const place = placeAt(run, grid, entry, key);
    if (place !== NONE && valueIn(run, grid, place, entry)?.text === best) return place;
  }
  return NONE;
}

function remarkOn(
  { run }: ProgramTrace,
  grid: Grid,
  entry: number,
  place: number,
  reads: number[],
  write: number,
) {
  const { ledger, sites } = run;
  if (isFromEnd(ledger, entry) && !sites[ledger.sites[entry]].deliberate) return 'negative';
  const isUnwritten =
    place !== NONE && tagAt(ledger, entry) === Tag.read && grid.filled[place] > entry;
  // A statement that updates its own cell expects to meet starting values.
  const isUpdate = reads.some((read) => isSameCell(ledger, read, write));
  const isAsking = sites[sites[ledger.sites[entry]].statement]?.role === 'test';
  return isUnwritten && grid.last[place] > entry && !grid.passes && !isUpdate && !isAsking
    ? 'early'
    : undefined;
}

/** What a statement read, of any table. */
export function readsAt(trace: ProgramTrace, grid: Grid, statement: number): Read[] {
  const { run } = trace;
  const { ledger } = run;
  const entries = readsOf(ledger, statement, inAnyTable(run), MOST_SHOWN);
  const winners = winnersOf(run, statement, inAnyTable(run));
  return entries.map((entry) => {
    const isRange = tagAt(ledger, entry) === Tag.range;
    const ends = isRange ? endsOf(trace, grid, entry) : { place: placeAt(run, grid, entry) };
    const winner = winners.find((one) => one.isChosen && isSameCell(ledger, one.entry, entry));
    const isWon = winner && (!isRange || winner.result !== undefined);
    return {
      entry,
      ...ends,
      isOwn: !isRange && isSameCell(ledger, entry, statement),
      won: isWon ? placeOfWinner(trace, grid, winner) : undefined,
      remark: remarkOn(trace, grid, entry, ends.place, entries, statement),
    };
  });
}

/** The first and last cell of a range that are in the picture. */
function endsOf({ run }: ProgramTrace, grid: Grid, entry: number) {
  const { ticks } = grid.axes[grid.axes.length - 1];
  const [start, stop] = [run.ledger.keys[entry], run.ledger.values[entry]];
  const first = firstIndex(ticks.length, (turn) => Number(ticks[turn]) >= start);
  const last = firstIndex(ticks.length, (turn) => Number(ticks[turn]) >= stop) - 1;
  if (first > last) return { place: NONE };
  const [place, lastPlace] = [first, last].map((turn) =>
    placeAt(run, grid, entry, Number(ticks[turn])),
  );
  return lastPlace === NONE ? { place: NONE } : { place, lastPlace };
}

export function frameAt(trace: ProgramTrace, step: number): ProgramFrame {
  const { run, grid, acts, steps } = trace;
  const outside = { trace, act: NONE, place: NONE };
  if (!grid || step >= lastStep(trace))
    return { ...outside, moment: { type: 'program-ended' }, time: run.ledger.flags.length };
  const act = actAt(trace, step);
  if (act === NONE) {
    const first = acts.length === 0 ? 1 : acts[0] < 0 ? run.calls[~acts[0]].start : acts[0];
    return { ...outside, moment: { type: 'table-found' }, time: first - 1 };
  }
  if (acts[act] < 0) {
    const call = run.calls[~acts[act]];
    const type =
      call.outcome === 'stored'
        ? 'call-opened'
        : call.outcome === 'hit'
          ? 'memo-hit'
          : 'base-returned';
    const time = type === 'call-opened' ? call.start - 1 : call.cell;
    return {
      trace,
      act,
      time,
      place: placeAt(run, grid, call.cell),
      moment: { type, call, entry: call.cell },
    };
  }
  const entry = acts[act];
  const [turn, count] = [step - steps[act], steps[act + 1] - steps[act]];
  const type = turn === count - 1 ? 'cell-written' : turn === 0 ? 'cell-opened' : 'cell-read';
  const reads = count > 1 ? readsAt(trace, grid, entry) : [];
  const shown =
    turn >= count - 2 || (turn > 0 && reads.length > MOST_STEPPED) ? reads.length : turn;
  return {
    ...{ trace, act, place: placeAt(run, grid, entry) },
    time: type === 'cell-written' ? entry : entry - 1,
    moment: { type, entry, reads, shown: turn === 0 && count > 1 ? 0 : shown },
  };
}

/** The calls that are under way at a step, innermost first. */
export function stackAt({ trace, moment }: ProgramFrame): Call[] {
  if (!('entry' in moment)) return [];
  const { calls } = trace.run;
  const [stack, own] = 'call' in moment ? [[moment.call], moment.call] : [[] as Call[]];
  const latest = firstIndex(calls.length, (at) => calls[at].start > moment.entry) - 1;
  for (let at = own ? own.parent : latest; at >= 0; at = calls[at].parent)
    if (own || calls[at].end > moment.entry) stack.push(calls[at]);
  return stack;
}

const LONGEST_PATH = 5000;

/** From the answer back along the winners, for as long as each value came from one cell. */
export function pathTo(trace: ProgramTrace, grid: Grid): number[] {
  const { run, acts, answer } = trace;
  const isOwn = (strip: number) => run.tableOf[strip] === grid.table;
  let statement = answer === NONE ? (acts.findLast((act) => act >= 0) ?? NONE) : answer;
  const path = answer === NONE && statement !== NONE ? [placeAt(run, grid, statement)] : [];
  for (
    let turn = 0;
    statement !== NONE && turn < 20 * LONGEST_PATH && path.length < LONGEST_PATH;
    turn += 1
  ) {
    const winners = winnersOf(run, statement, isOwn);
    const distinct = winners.filter(
      ({ entry }) => !isSameCell(run.ledger, entry, winners[0].entry),
    ).length;
    let place =
      winners.length > 0 && distinct === 0 ? placeOfWinner(trace, grid, winners[0]) : NONE;
    statement = NONE;
    for (
      let time = winners[0]?.entry;
      place !== NONE && statement === NONE && path.length < LONGEST_PATH;
    ) {
      if (path.at(-1) !== place) path.push(place);
      statement = writeBefore(run, grid, place, time);
      if (statement === NONE) place = carriedFrom(trace, grid, place);
    }
  }
  return path.filter((place) => place !== NONE);
}

/** Where a cell that was never written got its value: the pass before, or the row that was copied. */
function carriedFrom({ run }: ProgramTrace, grid: Grid, place: number): number {
  const { size, stripOffsets } = grid.arrangement;
  if (grid.passes) {
    const { before } = grid.passes.passes[Math.floor(place / size)];
    return before === NONE ? NONE : before * size + (place % size);
  }
  const column = place % grid.axes[grid.axes.length - 1].ticks.length;
  const { from = NONE } =
    run.copies.findLast(({ to }) => stripOffsets.get(to) === place - column) ?? {};
  const row = stripOffsets.get(from);
  return row === undefined || row === place - column ? NONE : row + column;
}
