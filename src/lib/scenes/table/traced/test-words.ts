/** What is said of a test that chose a line, or ruled a candidate out. */
import { shortened } from '../../../base/text';
import { phrasesOfTest, type Condition, type Run } from '../../../program';

const LONGEST_PART = 48;
const MOST_CLAUSES = 2;

function partsOf(run: Run, condition: Condition) {
  const phrases = phrasesOfTest(run, condition).slice(-MOST_CLAUSES);
  const part = (text: string) => shortened(text, LONGEST_PART);
  const found = phrases.flatMap((phrase) => (phrase.found ? [part(phrase.found)] : []));
  return {
    written: phrases.map(({ written }) => part(written)),
    found: found.join('; ') || undefined,
  };
}

/** A test in two short pieces: how it came out, and what its values were. */
export function testInBrief(run: Run, condition: Condition) {
  const { written, found } = partsOf(run, condition);
  const [first, second] = written;
  const outcomes = second
    ? [`neither ${first} nor ${second}`, `both ${first} and ${second}`]
    : [`${first} is false`, `${first} is true`];
  return { outcome: outcomes[Number(condition.holds)], found };
}

export function testInWords(run: Run, condition: Condition | undefined): string | undefined {
  if (!condition) return undefined;
  const { written, found } = partsOf(run, condition);
  const [first, second] = written;
  const outcomes = second
    ? [`Neither ${first} nor ${second} holds`, `Both ${first} and ${second} hold`]
    : [`The test ${first} fails`, `The test ${first} holds`];
  const outcome = outcomes[Number(condition.holds)];
  return found ? `${outcome}: ${found}.` : `${outcome}.`;
}
