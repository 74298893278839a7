/** Which cells a table's writes read, by their indices. */
import { memoize } from '../../base/memoize';
import { indexTextsOf } from '../decisions/statement';
import { isWriteAction } from '../layout/actions';
import type { ProgramTrace } from '../layout/trace';
import { inAnyTable } from '../layout/writes';
import type { IndexPart } from '../log/contract';
import type { Site } from '../log/site';
import { Flag, hasFlag, isSameCell, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { isInTest, readsOf, SAMPLE_READS } from '../replay/data/sources';
import { indexOf } from '../replay/values';
import { differByArithmetic } from './index-texts';

/** One read that fed one write. */
export interface Dependency {
  write: number;
  written: IndexPart[];
  writeSite: Site;
  /** The table that was read, by its position in the run's `tables`. */
  table: number;
  read: IndexPart[];
  readSite: Site;
  /** The read only decided a branch. */
  isInTest: boolean;
  isRange: boolean;
}

function dependenciesOfWrite(run: Run, write: number): Dependency[] {
  const { dataflow, sites, tableOf } = run;
  const indexAt = (entry: number) => indexOf(run, dataflow.containers[entry], dataflow.keys[entry]);
  // A root's parent is often -1, which reaches the last cell of a list along no edge.
  const isWrapped = (entry: number) => hasFlag(dataflow, entry, Flag.fromEnd);
  if (isWrapped(write)) return [];
  return readsOf(dataflow, write, inAnyTable(run), SAMPLE_READS)
    .filter((read) => !isSameCell(dataflow, read, write) && !isWrapped(read))
    .map((read) => ({
      write,
      written: indexAt(write),
      writeSite: sites[dataflow.sites[write]],
      table: tableOf[dataflow.containers[read]],
      read: indexAt(read),
      readSite: sites[dataflow.sites[read]],
      isInTest: isInTest(run, read),
      isRange: tagAt(dataflow, read) === Tag.range,
    }));
}

/** The dependencies of about `most` writes, spread evenly over those that read anything, in order. */
export function dependenciesOf({ run, actions }: ProgramTrace, most: number): Dependency[] {
  const stride = Math.ceil(actions.length / most);
  const dependencies: Dependency[] = [];
  for (let first = 0; first < actions.length; first += stride)
    for (const action of actions.subarray(first, first + stride)) {
      const found = isWriteAction(action) ? dependenciesOfWrite(run, action) : [];
      dependencies.push(...found);
      if (found.length > 0) break;
    }
  return dependencies;
}

const SAMPLED_WRITES = 300;

/** Enough of a table's dependencies to tell how it is filled. */
export const sampleOf = memoize((trace: ProgramTrace) => dependenciesOf(trace, SAMPLED_WRITES));

/** Whether the table's values are made from other values of its own. */
export const buildsOnItself = (trace: ProgramTrace) =>
  sampleOf(trace).some(
    ({ table, isInTest, readSite }) =>
      table === trace.grid?.table && !isInTest && readSite.role !== 'each',
  );

/** A cache's cell is written by a `return`, so its index is the parameter that names the axis. */
const isByArithmeticInCall = (run: Run, call: Site, parameter: string) =>
  indexTextsOf(run, call).some((argument) => differByArithmetic(parameter, argument));

/**
 * Whether a cell that is read is found by arithmetic on the written cell's own index, as `i - 1` is.
 * `symbol` is the name of the axis.
 */
export function isByArithmetic(
  run: Run,
  { writeSite, readSite }: Dependency,
  axis: number,
  symbol: string,
): boolean {
  // A statement may read one cell in two ways, and its dependency then has only one of the sites.
  const isOfStatement = ({ role, statement, name }: Site) =>
    role === 'read' && statement === writeSite.statement && name === writeSite.name;
  const written = indexTextsOf(run, writeSite)[axis];
  if (writeSite.role === 'return') return isByArithmeticInCall(run, readSite, symbol);
  return [readSite, ...run.sites.filter(isOfStatement)].some((site) =>
    differByArithmetic(written, indexTextsOf(run, site)[axis]),
  );
}
