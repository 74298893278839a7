/** Candidates and tests as pieces of the reader's program, with names or with values put in. */
import type { Candidate } from '../decisions/candidate';
import { decidingClauses, type Clause, type Condition } from '../decisions/conditions';
import { siteOf, valueEntryOf, valuesIn, type Span } from '../decisions/statement';
import { formOf, textOf } from '../layout/forms';
import { oneLine } from '../layout/names';
import { Kind, ObjectKind } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { sentenceText, valueAt } from '../replay/values';
import { isSmallMask, setText } from './masks';

export interface TestPhrase {
  /** The test as it is written, with its indices put in: `a[2] == b[3]`. */
  written: string;
  /** What was true of its values: `'a' ≠ 'r'`. */
  found?: string;
}

/** The sign that was true of a comparison's sides, if it did not hold and if it did. */
const SIGNS = {
  '<': ['≥', '<'],
  '<=': ['>', '≤'],
  '>': ['≤', '>'],
  '>=': ['<', '≥'],
  '==': ['≠', '='],
  '!=': ['=', '≠'],
};

const withValues = (run: Run, statement: number, span: Span) =>
  textOf(formOf(run, statement, { span, known: statement }));

function sideText(run: Run, statement: number, side: Span): string {
  const text = withValues(run, statement, side);
  const whole = valueEntryOf(run, statement, side);
  const isUnchanged = text === oneLine(run.code.slice(...side));
  return isUnchanged && whole !== NONE ? sentenceText(valueAt(run, whole)) : text;
}

const withNames = (run: Run, statement: number, span: Span) =>
  textOf(formOf(run, statement, { span, known: NONE, namesInputs: true }));

/** The values that a clause looked at, such as `mask = {0, 2}` and `j = 1`. */
function valuesLookedAt(run: Run, statement: number, entries: number[]): string {
  const values = entries.map((entry) => {
    const { span, name, role } = siteOf(run, entry);
    const value = valueAt(run, entry);
    const isMask = role !== 'read' && run.maskNames.includes(name) && isSmallMask(value.number);
    const text = isMask ? setText(value.number) : sentenceText(value);
    return `${withNames(run, statement, span)} = ${text}`;
  });
  return [...new Set(values)].join(', ');
}

function foundIn(run: Run, statement: number, { span, comparison, sides, holds }: Clause) {
  const entries = valuesIn(run, statement, span).filter((entry) => {
    const { role, isHidden } = siteOf(run, entry);
    return role !== 'clause' && role !== 'range' && !isHidden;
  });
  const isCollection = (entry: number) => valueAt(run, entry).objectKind === ObjectKind.collection;
  // Of two sets, neither need be the larger, so such a comparison is not turned round.
  if (!comparison || entries.some(isCollection)) {
    const shown = entries.filter((at) => !isCollection(at) && siteOf(run, at).role !== 'option');
    const whole = valueEntryOf(run, statement, span);
    // A truth value says no more than the test's outcome does.
    if (whole !== NONE && valueAt(run, whole).kind === Kind.boolean) return undefined;
    return valuesLookedAt(run, statement, shown) || undefined;
  }
  if (entries.length === 0) return undefined;
  const [left, right] = sides.map((side) => sideText(run, statement, side));
  return `${left} ${SIGNS[comparison][Number(holds)]} ${right}`;
}

/** The clauses that settled a condition. */
export const phrasesOfTest = (run: Run, condition: Condition): TestPhrase[] =>
  decidingClauses(condition).map((clause) => ({
    written: withNames(run, condition.statement, clause.span),
    found: foundIn(run, condition.statement, clause),
  }));

/** A candidate with its cells' names, with their values, and as its result. No form repeats. */
export function formsOfCandidate(run: Run, candidate: Candidate): string[] {
  const { statement, span, result, ruledOutBy } = candidate;
  if (ruledOutBy) return [oneLine(run.code.slice(...span))];
  const forms = [
    withNames(run, statement, span),
    withValues(run, statement, span),
    ...(result === NONE ? [] : [sentenceText(valueAt(run, result))]),
  ];
  return forms.filter((form, at) => form !== forms[at - 1]);
}
