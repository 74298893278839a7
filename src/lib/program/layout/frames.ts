/** What one step of a traced table is about. */
import { firstIndex } from '../../trace/timeline';
import type { Call } from '../replay/calls';
import { placeAt, type Grid } from './grid';
import { isSameCell, NONE, startOf, Tag, tagAt } from '../replay/dataflow';
import { MOST_SHOWN, noteOn, type ReadNote } from './notes';
import type { Run } from '../replay/run';
import { isSameRead, readsOf } from '../replay/sources';
import type { ProgramTrace } from './trace';
import { winnersOf } from '../replay/winners';
import { inAnyTable, MOST_STEPPED } from './writes';

export interface Read {
  entry: number;
  /** `NONE` for a cell of another table. A range has the places of its two ends. */
  place: number;
  lastPlace?: number;
  /** It is the cell that is being written. */
  isOwn: boolean;
  /** If a `min` or `max` chose it: its place and its key, or for a range those of the cell in it. */
  won?: number;
  wonKey?: number;
  /** One of the usual bugs. */
  note?: ReadNote;
}

export type ProgramEvent =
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
  event: ProgramEvent;
  /** The action that the step is part of, or `NONE`. */
  action: number;
  /** The dataflow's entries up to this one have happened. */
  time: number;
  /** The cell in hand, or `NONE`. */
  place: number;
}

export const lastStep = ({ steps }: ProgramTrace) => steps[steps.length - 1];
export const actionAt = ({ steps }: ProgramTrace, step: number) =>
  firstIndex(steps.length, (action) => steps[action] > step) - 1;

/** What a statement read, of any table. */
export function readsAt(trace: ProgramTrace, grid: Grid, statement: number): Read[] {
  const { run } = trace;
  const { dataflow } = run;
  const isWanted = inAnyTable(run);
  const entries = readsOf(dataflow, statement, isWanted, MOST_SHOWN);
  const winners = winnersOf(run, statement, { isWanted }).filter(({ isChosen }) => isChosen);
  return entries.map((entry) => {
    const isRange = tagAt(dataflow, entry) === Tag.range;
    const ends = isRange ? endsOf(trace, grid, entry) : { place: placeAt(run, grid, entry) };
    const wonKey = winners.find((one) => isSameRead(dataflow, one.entry, entry))?.key;
    return {
      entry,
      ...ends,
      isOwn: !isRange && isSameCell(dataflow, entry, statement),
      wonKey,
      won: wonKey === undefined ? undefined : placeAt(run, grid, entry, wonKey),
      note: noteOn(trace, grid, statement, entry, entries),
    };
  });
}

/** The first and last cell of a range that are in the picture. */
function endsOf({ run }: ProgramTrace, grid: Grid, entry: number) {
  const { ticks } = grid.axes[grid.axes.length - 1];
  const start = run.dataflow.keys[entry];
  const stop = run.dataflow.values[entry];
  const first = firstIndex(ticks.length, (turn) => Number(ticks[turn]) >= start);
  const last = firstIndex(ticks.length, (turn) => Number(ticks[turn]) >= stop) - 1;
  if (first > last) return { place: NONE };
  const [place, lastPlace] = [first, last].map((turn) =>
    placeAt(run, grid, entry, Number(ticks[turn])),
  );
  return lastPlace === NONE ? { place: NONE } : { place, lastPlace };
}

export function frameAt(trace: ProgramTrace, step: number): ProgramFrame {
  const { run, grid, actions, steps } = trace;
  const outside = { trace, action: NONE, place: NONE };
  if (!grid || step >= lastStep(trace))
    return { ...outside, event: { type: 'program-ended' }, time: run.dataflow.flags.length };
  const action = actionAt(trace, step);
  if (action === NONE) {
    const first =
      actions.length === 0 ? 1 : actions[0] < 0 ? run.calls[~actions[0]].start : actions[0];
    return { ...outside, event: { type: 'table-found' }, time: first - 1 };
  }
  if (actions[action] < 0) {
    const call = run.calls[~actions[action]];
    const type =
      call.outcome === 'stored'
        ? 'call-opened'
        : call.outcome === 'hit'
          ? 'memo-hit'
          : 'base-returned';
    const time = type === 'call-opened' ? call.start - 1 : call.cell;
    return {
      trace,
      action,
      time,
      place: placeAt(run, grid, call.cell),
      event: { type, call, entry: call.cell },
    };
  }
  const entry = actions[action];
  const turn = step - steps[action];
  const count = steps[action + 1] - steps[action];
  const type = turn === count - 1 ? 'cell-written' : turn === 0 ? 'cell-opened' : 'cell-read';
  const reads = count > 1 ? readsAt(trace, grid, entry) : [];
  const shown =
    turn >= count - 2 || (turn > 0 && reads.length > MOST_STEPPED) ? reads.length : turn;
  return {
    trace,
    action,
    place: placeAt(run, grid, entry),
    time: type === 'cell-written' ? entry : entry - 1,
    event: { type, entry, reads, shown: turn === 0 && count > 1 ? 0 : shown },
  };
}

/** Whether a call is a decorated function's own, inside that of its decorator. They count as one. */
function isWrapped({ calls, dataflow }: Run, { parent, entered, outcome }: Call): boolean {
  const outer = calls[parent]?.entered ?? NONE;
  if (outer === NONE || entered === NONE || outcome !== 'passed') return false;
  const given = (end: number) => dataflow.values.subarray(startOf(dataflow, end), end).join();
  return dataflow.sites[outer] !== dataflow.sites[entered] && given(outer) === given(entered);
}

/** The calls that are under way at a step, innermost first. */
export function stackAt({ trace, event }: ProgramFrame): Call[] {
  if (!('entry' in event)) return [];
  const { calls } = trace.run;
  const own = 'call' in event ? event.call : undefined;
  const stack = own ? [own] : [];
  const latest = firstIndex(calls.length, (at) => calls[at].start > event.entry) - 1;
  for (let at = own ? own.parent : latest; at >= 0; at = calls[at].parent)
    if ((own || calls[at].end > event.entry) && !isWrapped(trace.run, calls[at]))
      stack.push(calls[at]);
  return stack;
}
