/**
 * The cells that no line writes because of a test. The program never names such a cell, so it is found
 * from the counters of the loops around the line, and only if those name every cell that the line wrote.
 */
import { indexTextsOf, isInside } from '../decisions/statement';
import { isLoopSite } from '../decisions/turn';
import { Kind } from '../log/contract';
import { isWriteEntry, kindAt, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { changesAround, contentAt } from '../replay/data/history';
import type { Run } from '../replay/run';
import type { Writes } from './writes';

/** The lists are by skip, in order. One skip has all the tests in a row that kept one cell unwritten. */
export interface Skips {
  containers: number[];
  keys: number[];
  /** Where its tests end in `tests`. They begin where those of the skip before it end. */
  ends: number[];
  tests: number[];
}

export const noSkips = (): Skips => ({ containers: [], keys: [], ends: [], tests: [] });

/** An index is a loop's counter plus a constant. For a constant alone, `loop` is `NONE`. */
interface IndexRule {
  loop: number;
  offset: number;
}

/** A line that writes the table under some condition. */
interface GuardedLine {
  rules: IndexRule[];
  /** It wrote a cell that its rules do not name. */
  isRefuted: boolean;
}

function indexRuleOf({ sites }: Run, site: number, text: string): IndexRule | undefined {
  if (/^\d+$/.test(text)) return { loop: NONE, offset: Number(text) };
  const [, counter, offset = 0] = text.match(/^(\w+)([-+]\d+)?$/) ?? [];
  const loop = sites.findLastIndex(
    (one) => isLoopSite(one) && one.name === counter && isInside(sites[site].span, one.span),
  );
  return loop === NONE ? undefined : { loop, offset: Number(offset) };
}

/** By site. A line that only sets base cases is left out. */
function guardedLinesOf(run: Run, { dependent }: Writes): Map<number, GuardedLine> {
  const lines = new Map<number, GuardedLine>();
  if (!run.sites.some(({ role, conditions }) => role === 'write' && conditions.length > 0))
    return lines;
  for (const site of new Set(dependent.map((write) => run.dataflow.sites[write]))) {
    const texts = indexTextsOf(run, run.sites[site]);
    const rules = texts.flatMap((text) => indexRuleOf(run, site, text) ?? []);
    const isKnown = rules.length > 0 && rules.length === texts.length;
    if (isKnown && run.sites[site].conditions.length > 0)
      lines.set(site, { rules, isRefuted: false });
  }
  return lines;
}

/** By the site of a test: the lines that it guards, and the outcome that lets each of them run. */
function linesByTest({ sites }: Run, lines: Map<number, GuardedLine>) {
  const byTest = sites.map((): [GuardedLine, outcome: number][] => []);
  const branchOf = (condition: unknown, { rules }: GuardedLine) =>
    JSON.stringify([condition, rules]);
  const branches = new Set(
    [...lines].map(([site, line]) => branchOf(sites[site].conditions.at(-1), line)),
  );
  for (const [site, line] of lines)
    for (const [test, outcome] of sites[site].conditions) {
      // A test outside one of the loops is about more cells than one.
      const isOfOneCell = line.rules.every(
        ({ loop }) => loop === NONE || isInside(sites[test].span, sites[loop].span),
      );
      const hasElse = branches.has(branchOf([test, 1 - outcome], line));
      if (isOfOneCell && !hasElse) byTest[test].push([line, outcome]);
    }
  return byTest;
}

/** The entries from a table's making to that of the next one with its name, as in the next test case. */
function lifeOf({ containers, dataflow }: Run, root: number) {
  const { createdAt, names } = containers[root];
  let until = dataflow.flags.length;
  for (const other of containers)
    if (other.createdAt > createdAt && other.names.some((name) => names.includes(name)))
      until = Math.min(until, other.createdAt);
  return { from: createdAt, until };
}

/** Makes a function that finds the cell which a line would write, as the loops' counters stand. */
function cellFinder({ containers }: Run, root: number, counters: Float64Array) {
  const rows = containers.map(() => new Map<number, number>());
  for (const [row, { parent, key }] of containers.entries()) rows[parent]?.set(key, row);
  return ({ rules }: GuardedLine) => {
    let container = root;
    let key = NaN;
    for (const [axis, { loop, offset }] of rules.entries()) {
      if (axis > 0) container = rows[container]?.get(key) ?? NONE;
      key = offset + (loop === NONE ? 0 : counters[loop]);
    }
    return { container, key };
  };
}

/** Each test that kept a line from a cell which is never worked out, with that line and that cell. */
function* blockingTests(run: Run, root: number, writes: Writes, lines: Map<number, GuardedLine>) {
  const { dataflow, sites, containers } = run;
  const byTest = linesByTest(run, lines);
  const isLoop = sites.map(isLoopSite);
  const counters = new Float64Array(sites.length).fill(NaN);
  const cellOf = cellFinder(run, root, counters);
  function staysAsItIs(container: number, key: number, time: number): boolean {
    if (container === NONE || Number.isNaN(key)) return false;
    const { original } = containers[container];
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
      written.isRefuted ||=
        container !== dataflow.containers[entry] || key !== dataflow.keys[entry];
    }
    for (const [line, outcome] of byTest[site]) {
      if (value !== 1 - outcome) continue;
      const { container, key } = cellOf(line);
      if (staysAsItIs(container, key, entry)) yield { test: entry, line, container, key };
    }
  }
}

/** It is asked only of a table with no passes. One that calls or pushes fill has no skips. */
export function findSkips(run: Run, table: number, writes: Writes): Skips {
  const skips = noSkips();
  const areTestsKnown = !run.isCut && run.detailsEnd === Infinity;
  if (writes.isPushing || run.calls.length > 0 || !areTestsKnown) return skips;
  const lines = guardedLinesOf(run, writes);
  if (lines.size === 0) return skips;
  // A line may be refuted after its first tests, so all are found before any is used.
  const found = [...blockingTests(run, run.tables[table].roots[0], writes, lines)];
  for (const { test, line, container, key } of found) {
    if (line.isRefuted || test === skips.tests.at(-1)) continue;
    if (container !== skips.containers.at(-1) || key !== skips.keys.at(-1)) {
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
