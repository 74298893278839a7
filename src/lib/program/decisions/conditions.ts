/** The tests of a run: how each came out, and which one chose a statement. */
import { range } from '../../base/numbers';
import { isInside, type Site } from '../log/site';
import { isSameCell, NONE, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { isInputSite } from '../replay/records/detail-replay';
import {
  bareText,
  mayComeFromTable,
  mayReadTable,
  namesTable,
  siteOf,
  valuesIn,
  type Span,
} from './statement';

/** One comparison, or other part of a condition, and how it came out. */
export interface Clause extends Pick<Site, 'span' | 'comparison' | 'sides'> {
  holds: boolean;
}

export interface Condition {
  /** The statement that holds its values. */
  statement: number;
  holds: boolean;
  /** The clauses that were worked out, in order. The last one has the condition's outcome. */
  clauses: Clause[];
}

const MOST_ENTRIES_BEFORE = 1000;

function conditionFrom(run: Run, statement: number, entries: number[]): Condition | undefined {
  const outcomes = entries.map((entry) => run.dataflow.values[entry]);
  if (entries.length === 0 || outcomes.some((outcome) => outcome < 0)) return undefined;
  const clauses = entries.map((entry, at) => {
    const { span, comparison, sides } = siteOf(run, entry);
    return {
      span,
      comparison: sides.length === 2 ? comparison : undefined,
      sides,
      holds: !!outcomes[at],
    };
  });
  return { statement, holds: clauses[clauses.length - 1].holds, clauses };
}

/** The clauses in a span, without those of a conditional expression inside one of them. */
function clausesIn(run: Run, statement: number, span: Span): number[] {
  const all = valuesIn(run, statement, span).filter(
    (entry) => siteOf(run, entry).role === 'clause',
  );
  const isIn = (inner: number, outer: number) =>
    inner !== outer && isInside(siteOf(run, inner).span, siteOf(run, outer).span);
  return all.filter((entry) => !all.some((outer) => isIn(entry, outer)));
}

/** The condition of a `test` statement, if its outcome is known. */
export function conditionOfTest(run: Run, test: number): Condition | undefined {
  const all = clausesIn(run, test, siteOf(run, test).span);
  const clauses = all.filter((entry) => !siteOf(run, entry).isDeciding);
  return conditionFrom(run, test, clauses.length > 0 ? clauses : [test]);
}

/** The first condition in a part of a statement: of a conditional expression, or a comparison. */
function conditionInside(run: Run, statement: number, span: Span): Condition | undefined {
  const clauses = clausesIn(run, statement, span);
  const isAround = (site: Site, entry: number) => {
    const own = siteOf(run, entry).span;
    return isInside(own, site.span) && !site.branches.some((branch) => isInside(own, branch));
  };
  const conditional =
    clauses.length > 0 &&
    run.sites.find((site) => site.role === 'conditional' && isAround(site, clauses[0]));
  const own = conditional
    ? clauses.filter((entry) => isAround(conditional, entry))
    : clauses.slice(0, 1);
  return conditionFrom(run, statement, own);
}

/** The clauses that settled a condition: all that it ended with the same outcome. */
export const decidingClauses = ({ clauses, holds }: Condition) =>
  clauses.slice(clauses.findLastIndex((clause) => clause.holds !== holds) + 1);

/** The latest statement of a site among some statements, before an entry, or `NONE`. */
export const latestAt = (run: Run, statements: number[], site: number, before: number) =>
  statements.findLast((entry) => entry < before && run.dataflow.sites[entry] === site) ?? NONE;

/** Whether a clause only asks about the write's own cell, as `memo[n] < 0` and `n in memo` do. */
function isAboutOwnCell(run: Run, statement: number, { span }: Clause, write: number): boolean {
  const { dataflow } = run;
  const reads = valuesIn(run, statement, span).filter((at) => tagAt(dataflow, at) === Tag.read);
  if (reads.length === 0) return namesTable(run, span);
  return reads.some((read) => isSameCell(dataflow, read, write));
}

/** Whether a statement only gives back a cell as it stands, as a memo does on a hit. */
const returnsCell = (run: Run, { role, span }: Site) =>
  role === 'return' && /^[\w.]+(\[[^[\]]*\])+$/.test(bareText(run, span));

/** Whether the other outcome of a test leads to another way of working from the table. */
const hasWorkingBranch = (run: Run, test: number) =>
  run.sites.some(
    (other) =>
      other.conditions.some(([site, outcome]) => site === test && outcome === 1) &&
      (other.role === 'write' ? mayComeFromTable : mayReadTable)(run, other.span) &&
      !returnsCell(run, other),
  );

/** A condition without the clauses that only compare a candidate with the best so far. */
function asReason(run: Run, test: number, write: number, isContest: (clause: Clause) => boolean) {
  const condition = conditionOfTest(run, test);
  if (!condition) return undefined;
  const clauses = decidingClauses(condition).filter(
    (clause) => !isContest(clause) && !isAboutOwnCell(run, test, clause, write),
  );
  return clauses.length > 0 ? { ...condition, clauses } : undefined;
}

interface Surroundings {
  write: number;
  /** The statements before the write, in its turn. */
  statements: number[];
  isContest(clause: Clause): boolean;
}

/**
 * The test that led to a part of a statement. One that came out false counts only if it turned away
 * another way of working from the table, so that a check for a base case is not told at every cell.
 */
export function reasonFor(
  run: Run,
  statement: number,
  span: Span,
  { write, statements, isContest }: Surroundings,
): Condition | undefined {
  const inside = conditionInside(run, statement, span);
  if (inside) return inside;
  for (const [site, outcome] of siteOf(run, statement).conditions.toReversed()) {
    const test = latestAt(run, statements, site, statement);
    if (test === NONE || (outcome === 0 && !hasWorkingBranch(run, site))) continue;
    const reason = asReason(run, test, write, isContest);
    if (reason) return reason;
  }
}

/** The test that led to a statement which weighs nothing, among the entries from `start` on. */
export function reasonSince(run: Run, start: number, statement: number): Condition | undefined {
  const entries = range(Math.max(start, statement - MOST_ENTRIES_BEFORE), statement - 1);
  const statements = entries.filter((entry) => tagAt(run.dataflow, entry) >= Tag.end);
  const surroundings = { write: statement, statements, isContest: () => false };
  return reasonFor(run, statement, siteOf(run, statement).span, surroundings);
}

/** The latest test of two items of the input, such as the one that sets the cost of a change. */
export function testOfInputs(run: Run, statements: number[]): Condition | undefined {
  const isOfInputs = ({ statement, clauses }: Condition) =>
    clauses.some(({ sides }) => {
      const readsInput = (side: Span) =>
        !namesTable(run, side) &&
        valuesIn(run, statement, side).some((entry) => isInputSite(siteOf(run, entry)));
      return sides.some(readsInput) && !sides.some((side) => namesTable(run, side));
    });
  for (const statement of statements.toReversed()) {
    const { role, span } = siteOf(run, statement);
    const condition =
      role === 'test' ? conditionOfTest(run, statement) : conditionInside(run, statement, span);
    if (condition && isOfInputs(condition)) return condition;
  }
}
