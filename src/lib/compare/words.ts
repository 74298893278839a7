/** A comparison's report, in words. */
import { grouped, listed } from '../base/numbers';
import { quote } from '../base/input-error';
import { wordsOf } from '../base/text';
import { counted } from '../trace/numbers';
import { firstDifference } from './answers';
import type { Obstacle } from './judge';
import type { CompareFailure, CompareReport, Coverage } from './report';

const HEADLINES: Record<CompareFailure['kind'], string> = {
  wrong: 'Wrong answer',
  crash: 'Crashed',
  time: 'Too slow',
  extra: 'Too much output',
  overflow: 'Overflow',
};

export const headlineOf = ({ failure }: CompareReport) =>
  failure ? HEADLINES[failure.kind] : 'Accepted';

const BEYOND_RIGHT: Record<Obstacle, string> = {
  time: 'Beyond that, the right program is too slow.',
  memory: 'Beyond that, the right program needs too much memory.',
  stack: 'Beyond that, the right program recurses too deep.',
  output: 'Beyond that, the right program prints more than can be kept.',
};

const BEYOND_MINE: Partial<Record<Obstacle, string>> = {
  stack:
    'On some large inputs your program recurses deeper than is possible here. A judge may allow that, so it is not counted as a failure.',
  output:
    'On some large inputs your program prints more than can be kept here, which is not counted as a failure.',
};

const MOST_EXTENTS_NAMED = 5;

function reachInWords({ extents, mostItems, rightObstacle }: Coverage): string {
  const sizes = Object.entries(extents)
    .slice(0, MOST_EXTENTS_NAMED)
    .map(([name, extent]) => `${name} = ${BigInt(extent).toLocaleString('en-GB')}`);
  if (sizes.length === 0)
    return `The longest input that was compared has ${grouped(mostItems)} numbers and letters.`;
  return rightObstacle && sizes.length > 1
    ? `The answers were compared up to ${listed(sizes)}, though not with all of those at once.`
    : `The answers were compared up to ${listed(sizes)}.`;
}

function largestInWords({ largest, slowestMs, areLargestAlone }: Coverage): string | undefined {
  if (largest === 0) return undefined;
  const seconds = Math.max(0.1, slowestMs / 1000).toFixed(1);
  return areLargestAlone
    ? `Your program also ran alone on ${largest} of the largest inputs, with no crash or overflow, and took at most ${seconds} s.`
    : `They were also compared on ${largest} of the largest inputs, where your program took at most ${seconds} s.`;
}

export function agreementInWords({ coverage, hasChecker }: CompareReport): string {
  const inputs = counted(coverage.compared, 'input');
  const found = hasChecker
    ? `Your answers are right on ${inputs}, by your checking function.`
    : `The two programs agree on ${inputs}.`;
  return `${found} That is no proof, as an input that was not tried may still fail.`;
}

/** What an accepted program was tried on, a point at a time. */
export function coverageInWords(coverage: Coverage): string[] {
  const { rightObstacle, myObstacle } = coverage;
  const reach = reachInWords(coverage);
  return [
    rightObstacle ? `${reach} ${BEYOND_RIGHT[rightObstacle]}` : reach,
    largestInWords(coverage),
    myObstacle && BEYOND_MINE[myObstacle],
  ].filter((point) => point !== undefined);
}

function wrongInWords({ got, expected = '' }: CompareFailure): string {
  const at = firstDifference(got, expected) ?? 0;
  const [myWords, rightWords] = [got, expected].map(wordsOf);
  if (myWords.length === 0) return 'Your program prints nothing.';
  if (at >= myWords.length)
    return `Your program stops after ${counted(at, 'word')}, which is too soon.`;
  const mine = quote(myWords[at]);
  if (at >= rightWords.length) return `Your program prints ${mine} after the answer is complete.`;
  const right = quote(rightWords[at]);
  if (rightWords.length === 1 && myWords.length === 1)
    return `Your program prints ${mine}, and the right answer is ${right}.`;
  return rightWords.length === expected.trim().split('\n').length
    ? `Answer ${grouped(at + 1)} is ${mine} in your output, and should be ${right}.`
    : `Word ${grouped(at + 1)} is ${mine} in your output, and should be ${right}.`;
}

function timeInWords({ seconds, line }: CompareFailure): string {
  const stopped =
    seconds && line
      ? `Your program was stopped on line ${line}, after ${seconds} seconds.`
      : 'Your program did not end in time.';
  return `${stopped} Look for an endless loop, or for work that grows too fast with the input.`;
}

/** What goes wrong, a point at a time. */
export function failureInWords(failure: CompareFailure, hasChecker = false): string[] {
  const { kind, detail, line, rightOverflowLine, mayBeSmaller } = failure;
  return [
    kind === 'wrong' &&
      (hasChecker ? 'Your checking function rejects your answer.' : wrongInWords(failure)),
    detail,
    kind === 'time' && timeInWords(failure),
    kind !== 'time' && !detail && !!line && `An integer overflows on line ${line}.`,
    kind === 'overflow' &&
      failure.expected !== undefined &&
      'The answer happens to be right all the same.',
    !!rightOverflowLine &&
      `The right program itself overflows on its line ${rightOverflowLine}, so it may be the one at fault.`,
    failure.needsSeveralCases &&
      'It passes with a case fewer, so look for something that is left from the case before.',
    mayBeSmaller && 'Shrinking was cut short, so a smaller input may fail too.',
  ].filter((point) => typeof point === 'string');
}

export function mistakesInWords(names: string[]): string {
  const quoted = listed(names.map((name) => `“${name}”`));
  return names.length === 1
    ? `Your program behaves like the usual mistake ${quoted}.`
    : `Your program behaves like the usual mistakes ${quoted}.`;
}

export const EARLIER_IN_WORDS = {
  passed: 'The input that failed before now passes.',
  failed: 'The input that failed before still fails.',
  outside: 'The input that failed before is outside this description, so it was not tried.',
};

export const TABLES_ALIKE =
  'Your table agrees with the right one in every cell, so look at how the answer is read from it.';
