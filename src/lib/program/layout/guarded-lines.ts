/**
 * The lines that write a table only if some test allows it. When a test stops such a line, the program
 * never names its cell, so that is found from the counters of the loops around the line.
 */
import { indexTextsOf, namesTable } from '../decisions/statement';
import { isInside } from '../log/site';
import { isLoopSite } from '../decisions/turn';
import { isSameCell, NONE } from '../replay/data/dataflow';
import { readsOf, SAMPLE_READS } from '../replay/data/sources';
import type { Run } from '../replay/run';
import type { Writes } from './writes';

/** An index is a loop's counter plus a constant. For a constant alone, `loop` is `NONE`. */
interface IndexRule {
  loop: number;
  offset: number;
}

export interface GuardedLine {
  rules: IndexRule[];
  /** It has run for a cell that its rules do not name. */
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

/** The entry of the cell that a write is about: its own, or the one that it pushes on. */
export function subjectOf(
  { dataflow, tableOf }: Run,
  { isPushing }: Writes,
  write: number,
): number {
  if (!isPushing) return write;
  const isWanted = (container: number) =>
    tableOf[container] === tableOf[dataflow.containers[write]];
  const reads = readsOf(dataflow, write, isWanted, SAMPLE_READS);
  return reads.find((read) => !isSameCell(dataflow, read, write)) ?? write;
}

/** By site. A line that only sets base cases is left out. */
export function guardedLinesOf(run: Run, writes: Writes): Map<number, GuardedLine> {
  const lines = new Map<number, GuardedLine>();
  if (!run.sites.some(({ role, conditions }) => role === 'write' && conditions.length > 0))
    return lines;
  const lastWrites = new Map<number, number>();
  for (const write of writes.dependent) lastWrites.set(run.dataflow.sites[write], write);
  for (const [site, write] of lastWrites) {
    const subject = run.dataflow.sites[subjectOf(run, writes, write)];
    const texts = indexTextsOf(run, run.sites[subject]);
    const rules = texts.flatMap((text) => indexRuleOf(run, site, text) ?? []);
    const isKnown = rules.length > 0 && rules.length === texts.length;
    if (isKnown && run.sites[site].conditions.length > 0)
      lines.set(site, { rules, isRefuted: false });
  }
  // It must be known of every line that pushes whether a test stops it.
  if (writes.isPushing && lines.size < lastWrites.size) lines.clear();
  return lines;
}

/** By the site of a test: the lines that it guards, and the outcome that lets each of them run. */
export function linesByTest(run: Run, { isPushing }: Writes, lines: Map<number, GuardedLine>) {
  const { sites } = run;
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
  if (!isPushing) return byTest;
  // A test of the table only passes over a cell that was never reached. One that stops only some of
  // the lines is a check of bounds, or is told with the candidates of the others.
  return byTest.map((guarded, test) =>
    guarded.length === lines.size && !namesTable(run, sites[test].span) ? guarded : [],
  );
}

/** Makes a function that finds the cell which a line is about, as the loops' counters stand. */
export function cellFinder({ containers }: Run, root: number, counters: Float64Array) {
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
