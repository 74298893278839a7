/** The turns of the loop that passes over a table. */
import { group } from 'd3-array';
import { firstIndex } from '../../trace/timeline';
import { NONE } from './ledger';
import type { Tick } from './replay';
import type { Run } from './run';

export const tickBefore = (ticks: Tick[], entry: number) =>
  firstIndex(ticks.length, (at) => ticks[at].at > entry) - 1;

/** The turn that an entry is in, or `NONE`. */
function tickAround(ticks: Tick[], entry: number): number {
  const turn = tickBefore(ticks, entry);
  return turn >= 0 && entry < ticks[turn].until ? turn : NONE;
}

/** Those of a loop's turns in which there are writes, with the others of the same rounds. */
function ticksOver(ticks: Tick[], writes: number[]) {
  const isInside = (write: number) => tickAround(ticks, write) !== NONE;
  const first = ticks.length > 0 ? tickAround(ticks, writes.find(isInside) ?? NONE) : NONE;
  if (first === NONE) return { ticks: [], turns: 0 };
  const last = tickAround(ticks, writes.findLast(isInside) ?? NONE);
  const own = ticks.filter(
    ({ round }) => round >= ticks[first].round && round <= ticks[last].round,
  );
  return { ticks: own, turns: last - first + 1 };
}

/** The outer loops around a write that are not also around the making of its container. */
export function loopsOver({ ledger, sites, strips }: Run, write: number): number[] {
  const making = sites[strips[strips[ledger.strips[write]].root].madeBy]?.loops ?? [];
  return sites[ledger.sites[write]].loops.filter((loop) => !making.includes(loop));
}

/** The loop in which one line makes more than one of a table's `roots`, or `NONE`. */
function loopThatMakes({ strips, sites }: Run, roots: number[]): number {
  const makers = roots.map((root) => strips[root].madeBy).sort((one, other) => one - other);
  const repeated = makers.find((site, at) => site === makers[at + 1]);
  return sites[repeated ?? NONE]?.loops.at(-1) ?? NONE;
}

/** The turns of the outermost loop that goes round more than once as the table is written or made. */
export function outerTicks(run: Run, roots: number[], writes: number[]): Tick[] {
  const byLoop = group(run.ticks, ({ site }) => site);
  const middle = writes[writes.length >> 1];
  const over = (loop: number) => ticksOver(byLoop.get(loop) ?? [], writes);
  const making = loopThatMakes(run, roots);
  for (const loop of run.sites[run.ledger.sites[middle]].loops) {
    const { ticks, turns } = over(loop);
    if (turns > 1 || (loop === making && ticks.length > 1)) return ticks;
  }
  // The loop may be in a caller, and is then known only by going round while the writes go on.
  const callers = [...byLoop].filter(([, ticks]) => tickAround(ticks, writes[0]) !== NONE);
  const caller = callers.map(([loop]) => over(loop)).find(({ turns }) => turns > 1);
  const [outermost] = loopsOver(run, middle);
  return (caller ?? over(outermost)).ticks;
}
