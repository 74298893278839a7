/** A skip is a cell that no line writes because of a test, or a push that a test rules out. */
import { isLoopSite } from '../decisions/turn';
import { Kind } from '../log/contract';
import { isWriteEntry, kindAt, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { changesAround, contentAt } from '../replay/data/history';
import type { Run } from '../replay/run';
import {
  cellFinder,
  guardedLinesOf,
  linesByTest,
  subjectOf,
  type GuardedLine,
} from './guarded-lines';
import type { Writes } from './writes';

/** The lists are by skip, in order. One skip has all the tests in a row that kept one cell unwritten, or the one that stopped a push. */
export interface Skips {
  containers: number[];
  keys: number[];
  /** Where its tests end in `tests`. They begin where those of the skip before it end. */
  ends: number[];
  tests: number[];
}

export const noSkips = (): Skips => ({ containers: [], keys: [], ends: [], tests: [] });

/** The entries from a table's making to that of the next one with its name, as in the next test case. */
function lifeOf({ containers, dataflow }: Run, root: number) {
  const { createdAt, names } = containers[root];
  let until = dataflow.flags.length;
  for (const other of containers)
    if (other.createdAt > createdAt && other.names.some((name) => names.includes(name)))
      until = Math.min(until, other.createdAt);
  return { from: createdAt, until };
}

/** Each test that stopped a line, with that line and its cell. A cell that is worked out anyway is left out. */
function* blockingTests(run: Run, root: number, writes: Writes, lines: Map<number, GuardedLine>) {
  const { dataflow, sites, containers } = run;
  const byTest = linesByTest(run, writes, lines);
  const isLoop = sites.map(isLoopSite);
  const counters = new Float64Array(sites.length).fill(NaN);
  const cellOf = cellFinder(run, root, counters);
  function isSkipped(container: number, key: number, time: number): boolean {
    if (container === NONE || Number.isNaN(key)) return false;
    const { original } = containers[container];
    if (writes.isPushing) return !!contentAt(run, original, key, time);
    const { before, after } = changesAround(run, original, key, time);
    const isWorkedOut =
      isWriteEntry(dataflow, before) && !writes.setupSites.has(dataflow.sites[before]);
    return !isWorkedOut && after === NONE && !!contentAt(run, original, key, time);
  }

  const { from, until } = lifeOf(run, root);
  for (let entry = 0; entry < until; entry += 1) {
    const site = dataflow.sites[entry];
    const tag = tagAt(dataflow, entry);
    const value = dataflow.values[entry];
    if (tag < Tag.end) continue;
    if (isLoop[site]) counters[site] = kindAt(dataflow, entry) === Kind.integer ? value : NaN;
    if (entry < from) continue;
    const written = tag === Tag.write && lines.get(site);
    if (written) {
      const { container, key } = cellOf(written);
      const subject = subjectOf(run, writes, entry);
      written.isRefuted ||=
        container !== dataflow.containers[subject] || key !== dataflow.keys[subject];
    }
    for (const [line, outcome] of byTest[site]) {
      if (value !== 1 - outcome) continue;
      const { container, key } = cellOf(line);
      if (isSkipped(container, key, entry)) yield { test: entry, line, container, key };
    }
  }
}

/** It is asked only of a table with no passes. One that calls fill has no skips. */
export function findSkips(run: Run, table: number, writes: Writes): Skips {
  const skips = noSkips();
  const areTestsKnown = !run.isCut && run.detailsEnd === Infinity;
  if (run.calls.length > 0 || !areTestsKnown) return skips;
  const lines = guardedLinesOf(run, writes);
  if (lines.size === 0) return skips;
  // A line may be refuted after its first tests, so all are found before any is used.
  const found = [...blockingTests(run, run.tables[table].roots[0], writes, lines)];
  for (const { test, line, container, key } of found) {
    if (line.isRefuted || test === skips.tests.at(-1)) continue;
    const isOfSameCell = container === skips.containers.at(-1) && key === skips.keys.at(-1);
    if (writes.isPushing || !isOfSameCell) {
      skips.containers.push(container);
      skips.keys.push(key);
    }
    skips.ends[skips.keys.length - 1] = skips.tests.push(test);
  }
  return skips;
}

/** The test after which a cell is known to be skipped. */
export const lastTestOf = ({ ends, tests }: Skips, skip: number) => tests[ends[skip] - 1];

/** The statements of the tests that kept a cell unwritten. */
export const testsOfSkip = ({ ends, tests }: Skips, skip: number) =>
  tests.slice(ends[skip - 1] ?? 0, ends[skip]);
