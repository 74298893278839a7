/** A list that is updated in place, or swapped with another, has a row for each pass of the outer loop. */
import { isSameCell, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { bufferOf, type Passes } from './pass-rows';
import { splitIntoPasses } from './split-passes';
import { iterationBefore, type Iteration } from '../replay/records/loop-replay';
import type { Run } from '../replay/run';
import { readsOf, SAMPLE_READS, type ContainerFilter } from '../replay/data/sources';
import { outerIterations } from './outer-loop';
import { indexOf } from '../replay/values';
import type { Writes } from './writes';

const MOST_WRITES_CHECKED = 200_000;

/** Whether one picture of the cells would lose what they held: a value is used, and then replaced. */
function isOverwritten(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isInTable: ContainerFilter,
): boolean {
  const { dataflow } = run;
  const isOneList =
    indexOf(run, dataflow.containers[writes[0]], dataflow.keys[writes[0]]).length === 1;
  /**
   * For each cell, the pass in which another cell read it: the latest in a single list, and
   * otherwise the first.
   */
  const passesOfReads = new Map<string, number>();
  const nameOf = (entry: number) => `${dataflow.containers[entry]} ${dataflow.keys[entry]}`;
  const hasRewrite = writes.some((write) => dataflow.links[write] !== NONE);
  if (!hasRewrite && !isOneList) return false;
  for (const write of writes.slice(0, MOST_WRITES_CHECKED)) {
    const pass = iterationBefore(iterations, write);
    const readIn = passesOfReads.get(nameOf(write)) ?? Infinity;
    const earlier = dataflow.links[write];
    const wasWritten = earlier >= writes[0] && iterationBefore(iterations, earlier) < pass;
    if (readIn <= pass && (wasWritten || (isOneList && readIn === pass))) return true;
    for (const read of readsOf(dataflow, write, isInTable, SAMPLE_READS)) {
      const isOther = tagAt(dataflow, read) === Tag.range || !isSameCell(dataflow, read, write);
      if (isOther && (isOneList || !passesOfReads.has(nameOf(read))))
        passesOfReads.set(nameOf(read), pass);
    }
  }
  return false;
}

/**
 * Whether only an inner loop picks the cells of one list, so that each iteration may go over them
 * all.
 */
function isSweptEachIteration(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isInTable: ContainerFilter,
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
  const reads = readsOf(dataflow, write, isInTable, SAMPLE_READS);
  const isDeep = loopDepth > loops.indexOf(iterations[0].site) + 1;
  const hasInnerCounter = indices.length === 1 && !parameters.includes(indices[0]);
  return (
    isAround &&
    isDeep &&
    hasInnerCounter &&
    reads.length > 0 &&
    reads.every(isInner) &&
    run.calls.length === 0
  );
}

/** Whether a table has two rows that are filled alternately. */
function alternates(
  run: Run,
  writes: number[],
  iterations: Iteration[],
  isInTable: ContainerFilter,
): boolean {
  const { dataflow, containers } = run;
  let lastBuffer = NONE;
  let lastPass = NONE;
  let switches = 0;
  for (const write of writes) {
    const container = dataflow.containers[write];
    if (containers[container].depth === 0 || containers[containers[container].root].length !== 2)
      return false;
    const buffer = bufferOf(run, container, true);
    if (buffer === lastBuffer) continue;
    const pass = iterationBefore(iterations, write);
    if (pass === lastPass) return false;
    lastBuffer = buffer;
    lastPass = pass;
    switches += 1;
  }
  if (switches !== 2) return switches > 2;
  // With only two passes, the rows alternate only if each reads the other.
  const holderAt = (entry: number) => bufferOf(run, dataflow.containers[entry], true);
  const readsOther = (write: number) =>
    readsOf(dataflow, write, isInTable, SAMPLE_READS).some(
      (read) => holderAt(read) !== holderAt(write),
    );
  return new Set(writes.filter(readsOther).map(holderAt)).size === 2;
}

/**
 * Returns `undefined` if one picture shows the whole table, or if a list updated in place has over
 * `mostPasses`.
 */
export function findPasses(
  run: Run,
  table: number,
  writes: Writes,
  mostPasses: number,
): Passes | undefined {
  const { dependent } = writes;
  if (dependent.length === 0) return undefined;
  const isInTable = (container: number) => run.tableOf[container] === table;
  const { roots } = run.tables[table];
  const iterations = outerIterations(run, roots, dependent);
  const isSingle = roots.length === 1;
  const isAlternating = isSingle && alternates(run, dependent, iterations, isInTable);
  if (isSingle && !isAlternating) {
    if (iterations.length < 2 || iterations.length > mostPasses) return undefined;
    // Each call of a recursion runs its loop anew, so that loop makes no passes over the table.
    const [{ at }] = iterations;
    if (run.calls.some(({ start, end }) => start <= at && at < end)) return undefined;
    const isOneList = run.containers[run.dataflow.containers[dependent[0]]].depth === 0;
    const isSwept = isOneList && isSweptEachIteration(run, dependent, iterations, isInTable);
    if (!isSwept && !isOverwritten(run, dependent, iterations, isInTable)) return undefined;
  }
  return splitIntoPasses(run, table, writes, iterations, isAlternating);
}
