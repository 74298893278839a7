/** A check's report, in words. */
import { listed } from '../base/numbers';
import { counted } from '../trace/numbers';
import type { Crash, Failure, Report } from './check';
import type { Growth } from './growth';
import { layoutInWords, type Problem } from './problem';
import { isReadingError } from './reading';
import { mistakesOf } from './verdict';

const HEADLINES = {
  wrong: 'Wrong answer',
  missing: 'No answer',
  extra: 'Too much output',
  unreadable: 'Unreadable output',
  crash: 'Crashed',
  time: 'Too slow',
};

export function headlineOf(problem: Problem, { failure, passed }: Report): string {
  if (!failure) return `Accepted: right on all ${counted(passed, 'case')}.`;
  const { kind, cases, one } = failure;
  const headline = `${HEADLINES[kind]} on ${problem.spoken(one)}`;
  if (cases.length <= 1) return `${headline}.`;
  const isSecondOfTwo = cases.length === 2 && one === cases[1];
  if (!isSecondOfTwo) return `${headline}, in a file of ${counted(cases.length, 'case')}.`;
  if (one === cases[0]) return `${headline}, the second time.`;
  return `${headline}, after ${problem.spoken(cases[0])}.`;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

function growthInWords(problem: Problem, { timed, power }: Growth): string {
  const times = timed.map(({ one, ms }) => `${seconds(ms)} on ${problem.spoken(one)}`);
  if (power === undefined)
    return `It takes only ${times[0]}, so the time looks exponential, or a loop never ends. Does it work anything out twice?`;
  const growth = `It takes ${listed(times)}. Twice the size takes about ${(2 ** power).toFixed(1)} times as long`;
  if (power < 1.5) return `${growth}.`;
  if (power < 2.6) return `${growth}, which looks quadratic.`;
  if (power < 3.5) return `${growth}, which looks cubic.`;
  return `${growth}, which is worse than cubic.`;
}

/** A case up to this size cannot overflow a stack by its depth alone. */
const LARGEST_SHALLOW_CASE = 100;
const BAD_ADDRESS = /SIGSEGV|SIGBUS/;
const OVERFLOW = /RecursionError|stack ?overflow|overflowed its stack|call stack|stack allows/i;

function crashInWords(problem: Problem, { one, detail = '' }: Failure): string | undefined {
  const { name, size } = problem.familyOf(one);
  if (size > LARGEST_SHALLOW_CASE && OVERFLOW.test(detail))
    return 'That looks like a stack overflow: its recursion goes too deep. Use a loop, or a stack of your own.';
  if (!BAD_ADDRESS.test(detail)) return undefined;
  return size > LARGEST_SHALLOW_CASE && name === 'nested'
    ? 'That is a stack overflow if it uses recursion, and otherwise an array too small for this depth.'
    : 'Look for an index past the end of an array, or a large array declared inside a function.';
}

function answersInWords(problem: Problem, failure: Failure): string | undefined {
  const { pattern, got, detail, fitsNone } = failure;
  if (pattern === 'late')
    return 'Each answer is right for the case before, so it reads the count’s line, or what is left of it, as a case.';
  const titles = mistakesOf(problem, failure).map(({ title }) => title);
  if (pattern === 'constant')
    return titles.length > 0
      ? `It answers ${got} to every small case. Many mistakes do that, such as ${listed(titles)}.`
      : `It answers ${got} to every small case.`;
  if (titles.length > 1)
    return `Its answers fit ${titles.length} usual mistakes alike: ${listed(titles)}.`;
  if (titles.length > 0) return `Its answers fit a usual mistake: ${titles[0]}.`;
  return fitsNone && !detail ? 'Its answers fit none of the usual mistakes.' : undefined;
}

function causeOf(problem: Problem, failure: Failure): string | undefined {
  const { kind, cases, got = '', isUnsteady, growth, detail } = failure;
  if (isUnsteady)
    return 'It failed once, and then passed on the same input. Look for a variable that is never set, or for randomness.';
  if (cases.length > 1)
    return kind === 'wrong' || (kind === 'crash' && !isReadingError(detail))
      ? 'Each case passes by itself. Check whether state is carried between cases, and reset it for each.'
      : 'Each case passes by itself. Check that it reads the count, and prints each answer on a line of its own.';
  if (kind === 'time') return growth && growthInWords(problem, growth);
  if (kind === 'crash') return crashInWords(problem, failure);
  if (kind === 'unreadable')
    return /^[-+]?(nan|inf|infinity)\b/i.test(got)
      ? 'Look for a division by zero in a branch that cannot happen, or for a cell that is read before it is written.'
      : `An answer is ${problem.answerWords}, alone on its line, with no prompt or label.`;
  if (kind === 'extra')
    return 'Print one line for each case, with no prompts. Debugging output can go to standard error.';
  if (kind === 'missing') return detail ? undefined : 'It ended without printing anything.';
  return answersInWords(problem, failure);
}

function otherInWords(problem: Problem, { layout, crash }: NonNullable<Failure['other']>): string {
  const seems = `It seems to read ${layoutInWords(problem.layouts[layout])}.`;
  return crash
    ? `${seems} Given that, it crashes on ${problem.spoken(crash.one)}. ${crash.detail}`
    : seems;
}

export const laterCrashInWords = (problem: Problem, { one, detail }: Crash) =>
  `It also crashes on ${problem.spoken(one)}. ${detail}`;

/** Why a solution failed, in a sentence or a few. */
export function explanationOf(problem: Problem, failure: Failure): string {
  const { detail, other, laterCrash } = failure;
  const cause = other ? otherInWords(problem, other) : causeOf(problem, failure);
  const crash = laterCrash && laterCrashInWords(problem, laterCrash);
  return [detail, cause, crash].filter(Boolean).join(' ');
}

/** Says which layout a solution reads, or only which it was given if nothing proves that. */
export function layoutOf(problem: Problem, { layout, isLayoutProved, failure }: Report): string {
  const words = layoutInWords(problem.layouts[layout]);
  return isLayoutProved || !failure ? `It reads ${words}.` : `It was given ${words}.`;
}
