/** The candidates that tests turned away: those that were ruled out, and those that lost a contest. */
import type { Site } from '../log/site';
import { isSameCell, NONE, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import type { Candidate, Field } from './candidate';
import { conditionOfTest, decidingClauses } from './conditions';
import { contestIn } from './contests';
import {
  bareText,
  wordsIn,
  mayComeFromTable,
  siteOf,
  valueEntryOf,
  valuesIn,
  type Span,
} from './statement';

/** The sites of the statements that could have given a candidate for a write. */
export function rivalsOf(run: Run, write: number, variables: Set<number>, field: Field) {
  const target = bareText(run, siteOf(run, write).target);
  const foundSites = new Set(field.candidates.map(({ source }) => source.site));
  const isRival = (site: Site, number: number) => {
    if (site.conditions.length === 0) return false;
    // A term that is left out of one candidate's sum is no rival of the others.
    const isTerm = !!site.operator && (field.rule === 'min' || field.rule === 'max');
    if (site.role === 'assign') return variables.has(site.variable) && !isTerm;
    if (site.role === 'element' || site.isAppend) return foundSites.has(number);
    return site.role === 'write' && target !== '' && bareText(run, site.target) === target;
  };
  return [...run.sites.keys()].filter((number) => isRival(run.sites[number], number));
}

/** The part of a statement that is its candidate: in `best = min(best, x)`, that is `x`. */
function candidateSpanOf(run: Run, number: number, isAfterTable: boolean): Span | undefined {
  const { span, target } = run.sites[number];
  const options = run.sites.filter(
    ({ role, statement, options }) =>
      role === 'option' && statement === number && options.length === 1,
  );
  const others = options.filter((option) => bareText(run, option.span) !== bareText(run, target));
  if (others.length === 1) return others[0].span;
  return isAfterTable || mayComeFromTable(run, span) ? span : undefined;
}

/** In `if (dp[j] && fits) dp[i] = true`, the candidate is a constant, and its test reads the table. */
const testsOtherCell = (run: Run, test: number, write: number) =>
  valuesIn(run, test, siteOf(run, test).span).some(
    (entry) =>
      tagAt(run.dataflow, entry) === Tag.read &&
      run.tableOf[run.dataflow.containers[entry]] === run.tableOf[run.dataflow.containers[write]] &&
      !isSameCell(run.dataflow, entry, write),
  );

/** Where a candidate that is tested in a variable was worked out, if that is one of `statements`. */
function workingBehind(run: Run, entry: number, statements: number[]): Partial<Candidate> {
  const { dataflow } = run;
  if (entry === NONE || tagAt(dataflow, entry) !== Tag.link) return {};
  const statement = dataflow.links[entry];
  const { role, operator, unpackedPart, span } = siteOf(run, statement);
  const isWhole =
    siteOf(run, entry).role === 'variable' && role === 'assign' && !operator && !unpackedPart;
  if (!isWhole || !statements.includes(statement)) return {};
  return { statement, span, carriedFrom: { site: dataflow.sites[statement], span } };
}

function turnedAwayBy(
  run: Run,
  test: number,
  statements: number[],
  rivals: number[],
  write: number,
): Candidate[] {
  const condition = conditionOfTest(run, test);
  if (!condition) return [];
  const needing = (holds: boolean) =>
    rivals.filter((rival) =>
      run.sites[rival].conditions.some(
        ([site, outcome]) => site === run.dataflow.sites[test] && !!outcome === holds,
      ),
    );
  // A test with a statement for each outcome chooses a line, and rules nothing out.
  if (needing(condition.holds).length > 0) return [];
  const lastClause = condition.clauses[condition.clauses.length - 1];
  const skipped = needing(!condition.holds);
  // A variable that only carries a value on to another skipped statement is no candidate of its own.
  const isCarrier = (site: number) =>
    skipped.some((other) => {
      const { name, span } = run.sites[other];
      const carrier = run.sites[site];
      return (
        carrier.role === 'assign' &&
        name !== carrier.name &&
        wordsIn(run, span).includes(carrier.name)
      );
    });
  return skipped.flatMap((site): Candidate[] => {
    if (isCarrier(site)) return [];
    const contest = contestIn(run, lastClause, run.sites[site]);
    if (contest) {
      const result = valueEntryOf(run, test, contest.candidate);
      const source = { site, span: run.sites[site].span };
      const lostContest = contest.isCandidateLarger ? 'min' : 'max';
      const span = contest.candidate;
      const loser: Candidate = { statement: test, span, source, result, write, lostContest };
      return [{ ...loser, ...workingBehind(run, result, statements) }];
    }
    const span = candidateSpanOf(run, site, testsOtherCell(run, test, write));
    if (!span) return [];
    const ruledOutBy = { ...condition, clauses: decidingClauses(condition) };
    return [{ statement: test, span, source: { site, span }, result: NONE, write, ruledOutBy }];
  });
}

export const turnedAwayIn = (run: Run, statements: number[], rivals: number[], write: number) =>
  rivals.length === 0
    ? []
    : statements
        .filter((statement) => siteOf(run, statement).role === 'test')
        .flatMap((test) => turnedAwayBy(run, test, statements, rivals, write));
