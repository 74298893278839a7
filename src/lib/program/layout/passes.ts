/** A list that is updated in place, or swapped with another, has a row for each pass of the outer loop. */
import { isSameCell, NONE, Tag, tagAt } from '../replay/dataflow';
import { holderOf, splitIntoPasses, type Passes } from './pass-rows';
import type { Iteration } from '../replay/loop-replay';
import type { Run } from '../replay/run';
import { readsOf, type ContainerFilter } from '../replay/sources';
import { outerIterations, iterationBefore } from '../replay/iterations';
import { indexOf } from '../replay/values';
import type { Writes } from './writes';

const MOST_LOOKED_AT = 200_000;

/** Whether one picture of the cells would lose what they held: a value is used, and then replaced. */
function isOverwritten(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isOwn: ContainerFilter,
): boolean {
  const { dataflow } = run;
  const isOneList =
    indexOf(run, dataflow.containers[writes[0]], dataflow.keys[writes[0]]).length === 1;
  /** By cell, the pass in which another first read it. */
  const used = new Map<string, number>();
  const nameOf = (entry: number) => `${dataflow.containers[entry]} ${dataflow.keys[entry]}`;
  const hasRewrite = writes.some((write) => dataflow.links[write] !== NONE);
  for (const write of hasRewrite || isOneList ? writes.slice(0, MOST_LOOKED_AT) : []) {
    const pass = iterationBefore(iterations, write);
    const usedIn = used.get(nameOf(write)) ?? Infinity;
    const earlier = dataflow.links[write];
    const wasWritten = earlier >= writes[0] && iterationBefore(iterations, earlier) < pass;
    if (usedIn <= pass && (wasWritten || (isOneList && usedIn === pass))) return true;
    for (const read of readsOf(dataflow, write, isOwn, 8)) {
      const isOther = tagAt(dataflow, read) === Tag.range || !isSameCell(dataflow, read, write);
      if (isOther && (isOneList || !used.has(nameOf(read)))) used.set(nameOf(read), pass);
    }
  }
  return false;
}

/** Whether an inner loop alone picks the cells of one list, so that each turn may go over them all. */
function isSweptEachTurn(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isOwn: ContainerFilter,
): boolean {
  const { dataflow, sites } = run;
  const write = writes[writes.length >> 1];
  const { loopDepth, indices, loops } = sites[dataflow.sites[write]];
  const isInner = (entry: number) => {
    const site = sites[dataflow.sites[entry]];
    return site.role !== 'call' && site.loopDepth === loopDepth;
  };
  const { parameters } = sites[iterations[0].site];
  const isAround = loops.includes(iterations[0].site) && parameters.length > 0;
  const reads = readsOf(dataflow, write, isOwn, 8);
  const isDeep = loopDepth > loops.indexOf(iterations[0].site) + 1;
  const isOwnCounter = indices.length === 1 && !parameters.includes(indices[0]);
  return (
    isAround &&
    isDeep &&
    isOwnCounter &&
    reads.length > 0 &&
    reads.every(isInner) &&
    run.calls.length === 0
  );
}

/** Whether a table has two rows, or two places for rows, that are filled in turn. */
function alternates(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isOwn: ContainerFilter,
): boolean {
  const { dataflow, containers } = run;
  let last = NONE;
  let lastPass = NONE;
  let changes = 0;
  for (const write of writes) {
    const container = dataflow.containers[write];
    if (containers[container].depth === 0 || containers[containers[container].root].length !== 2)
      return false;
    const holder = holderOf(run, container, true);
    if (holder === last) continue;
    const pass = iterationBefore(iterations, write);
    if (pass === lastPass) return false;
    last = holder;
    lastPass = pass;
    changes += 1;
  }
  if (changes !== 2) return changes > 2;
  // After only two turns, it takes each row reading the other.
  const holderAt = (entry: number) => holderOf(run, dataflow.containers[entry], true);
  const readsOther = (write: number) =>
    readsOf(dataflow, write, isOwn, 8).some((read) => holderAt(read) !== holderAt(write));
  return new Set(writes.filter(readsOther).map(holderAt)).size === 2;
}

/** Nothing for a table that one picture shows whole, or that has more than `mostPasses`. */
export function findPasses(
  run: Run,
  table: number,
  writes: Writes,
  mostPasses: number,
): Passes | undefined {
  const { dependent } = writes;
  if (dependent.length === 0) return undefined;
  const isOwn = (container: number) => run.tableOf[container] === table;
  const { roots } = run.tables[table];
  const iterations = outerIterations(run, roots, dependent);
  const isSingle = roots.length === 1;
  const isAlternating = isSingle && alternates(run, dependent, iterations, isOwn);
  if (isSingle && !isAlternating) {
    if (iterations.length < 2 || iterations.length > mostPasses) return undefined;
    const isOneList = run.containers[run.dataflow.containers[dependent[0]]].depth === 0;
    const isSwept = isOneList && isSweptEachTurn(run, dependent, iterations, isOwn);
    if (!isSwept && !isOverwritten(run, dependent, iterations, isOwn)) return undefined;
  }
  return splitIntoPasses(run, table, writes, iterations, isAlternating);
}
