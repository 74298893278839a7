/** What is said of a test that chose a line, or ruled a candidate out. */
import { listed } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import { phrasesOfTest, type Condition, type Run } from '../../../program';

const LONGEST_PART = 48;
const MOST_CLAUSES = 2;

/** A test in two short pieces: as it is written, and what its values were. */
export function testInBrief(run: Run, condition: Condition) {
  const phrases = phrasesOfTest(run, condition).slice(-MOST_CLAUSES);
  const part = (text: string) => shortened(text, LONGEST_PART);
  const found = phrases.flatMap((phrase) => (phrase.found ? [part(phrase.found)] : []));
  return {
    written: listed(phrases.map(({ written }) => part(written))),
    found: found.length === phrases.length ? listed(found) : undefined,
    holds: condition.holds,
    isSeveral: phrases.length > 1,
  };
}

export function testInWords(run: Run, condition: Condition | undefined): string | undefined {
  if (!condition) return undefined;
  const { written, found, holds, isSeveral } = testInBrief(run, condition);
  const outcome = isSeveral
    ? [`The tests ${written} fail`, `The tests ${written} hold`]
    : [`The test ${written} fails`, `The test ${written} holds`];
  return found ? `${outcome[Number(holds)]}: ${found}.` : `${outcome[Number(holds)]}.`;
}
