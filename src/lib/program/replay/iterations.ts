/** The turns of the loop that passes over a table. */
import { group } from 'd3-array';
import { firstIndex } from '../../trace/timeline';
import { NONE } from './dataflow';
import type { Iteration } from './loop-replay';
import type { Run } from './run';

export const iterationBefore = (iterations: Iteration[], entry: number) =>
  firstIndex(iterations.length, (at) => iterations[at].at > entry) - 1;

/** The turn that an entry is in, or `NONE`. */
function iterationAround(iterations: Iteration[], entry: number): number {
  const turn = iterationBefore(iterations, entry);
  return turn >= 0 && entry < iterations[turn].until ? turn : NONE;
}

/** Those of a loop's turns in which there are writes, with the others of the same rounds. */
function iterationsOver(iterations: Iteration[], writes: number[]) {
  const isInside = (write: number) => iterationAround(iterations, write) !== NONE;
  const first =
    iterations.length > 0 ? iterationAround(iterations, writes.find(isInside) ?? NONE) : NONE;
  if (first === NONE) return { iterations: [], turns: 0 };
  const last = iterationAround(iterations, writes.findLast(isInside) ?? NONE);
  const own = iterations.filter(
    ({ round }) => round >= iterations[first].round && round <= iterations[last].round,
  );
  return { iterations: own, turns: last - first + 1 };
}

/** The outer loops around a write that are not also around the making of its original. */
export function loopsOver({ dataflow, sites, containers }: Run, write: number): number[] {
  const making = sites[containers[containers[dataflow.containers[write]].root].madeBy]?.loops ?? [];
  return sites[dataflow.sites[write]].loops.filter((loop) => !making.includes(loop));
}

/** The loop in which one line makes more than one of a table's `roots`, or `NONE`. */
function loopThatMakes({ containers, sites }: Run, roots: number[]): number {
  const makers = roots
    .map((root) => containers[root].madeBy)
    .sort(
      (one, other) =>
        (sites[one]?.span[0] ?? NONE) - (sites[other]?.span[0] ?? NONE) || one - other,
    );
  const repeated = makers.find((site, at) => site === makers[at + 1]);
  return sites[repeated ?? NONE]?.loops.at(-1) ?? NONE;
}

/** The turns of the outermost loop that goes round more than once as the table is written or made. */
export function outerIterations(run: Run, roots: number[], writes: number[]): Iteration[] {
  const byLoop = group(run.iterations, ({ site }) => site);
  const middle = writes[writes.length >> 1];
  const over = (loop: number) => iterationsOver(byLoop.get(loop) ?? [], writes);
  const making = loopThatMakes(run, roots);
  for (const loop of run.sites[run.dataflow.sites[middle]].loops) {
    const { iterations, turns } = over(loop);
    if (turns > 1 || (loop === making && iterations.length > 1)) return iterations;
  }
  // The loop may be in a caller, and is then known only by going round while the writes go on.
  const callers = [...byLoop].filter(
    ([, iterations]) => iterationAround(iterations, writes[0]) !== NONE,
  );
  const caller = callers.map(([loop]) => over(loop)).find(({ turns }) => turns > 1);
  const [outermost] = loopsOver(run, middle);
  return (caller ?? over(outermost)).iterations;
}
