/** Finds the loop that makes passes over a table, and its iterations. */
import { group } from 'd3-array';

import { NONE } from '../replay/data/dataflow';
import { iterationBefore, type Iteration } from '../replay/records/loop-replay';
import type { Run } from '../replay/run';

/** The index of the iteration that an entry is in, or `NONE`. */
function iterationAround(iterations: Iteration[], entry: number): number {
  const iteration = iterationBefore(iterations, entry);
  return iteration >= 0 && entry < iterations[iteration].until ? iteration : NONE;
}

/**
 * A loop's iterations in the rounds that have `writes`. `span` counts those from the first write to
 * the last.
 */
function iterationsOver(iterations: Iteration[], writes: number[]) {
  const isInside = (write: number) => iterationAround(iterations, write) !== NONE;
  const first =
    iterations.length > 0 ? iterationAround(iterations, writes.find(isInside) ?? NONE) : NONE;
  if (first === NONE) return { iterations: [], span: 0 };
  const last = iterationAround(iterations, writes.findLast(isInside) ?? NONE);
  const inSameRounds = iterations.filter(
    ({ round }) => round >= iterations[first].round && round <= iterations[last].round,
  );
  return { iterations: inSameRounds, span: last - first + 1 };
}

/** The outer loops around a write, without those that are also around the creation of its table. */
export function loopsOver({ dataflow, sites, containers }: Run, write: number): number[] {
  const aroundCreation =
    sites[containers[containers[dataflow.containers[write]].root].creationSite]?.loops ?? [];
  return sites[dataflow.sites[write]].loops.filter((loop) => !aroundCreation.includes(loop));
}

/** The loop in which one site creates several of a table's `roots`, or `NONE`. */
function loopThatMakes({ containers, sites }: Run, roots: number[]): number {
  const creationSites = roots
    .map((root) => containers[root].creationSite)
    .sort(
      (left, right) =>
        (sites[left]?.span[0] ?? NONE) - (sites[right]?.span[0] ?? NONE) || left - right,
    );
  const repeated = creationSites.find((site, at) => site === creationSites[at + 1]);
  return sites[repeated ?? NONE]?.loops.at(-1) ?? NONE;
}

/** The iterations of the outermost loop that repeats while the table is written or created. */
export function outerIterations(run: Run, roots: number[], writes: number[]): Iteration[] {
  const byLoop = group(run.iterations, ({ site }) => site);
  const middle = writes[writes.length >> 1];
  const iterationsOfLoop = (loop: number) => iterationsOver(byLoop.get(loop) ?? [], writes);
  const creatingLoop = loopThatMakes(run, roots);
  for (const loop of run.sites[run.dataflow.sites[middle]].loops) {
    const { iterations, span } = iterationsOfLoop(loop);
    if (span > 1 || (loop === creatingLoop && iterations.length > 1)) return iterations;
  }
  // The loop may be in a caller. Then the only sign of it is that it repeats during the writes.
  const callers = [...byLoop].filter(
    ([, iterations]) => iterationAround(iterations, writes[0]) !== NONE,
  );
  const caller = callers.map(([loop]) => iterationsOfLoop(loop)).find(({ span }) => span > 1);
  const [outermost] = loopsOver(run, middle);
  return (caller ?? iterationsOfLoop(outermost)).iterations;
}
