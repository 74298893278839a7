/** A check's report, in words. */
import { counted, listed } from '../trace/numbers';
import type { Failure, Report } from './check';
import type { Growth } from './growth';
import type { Problem } from './problem';
import { mistakesOf } from './verdict';

const HEADS = {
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
  const company =
    cases.length === 2 && one === cases[1]
      ? one === cases[0]
        ? ', the second time'
        : `, after ${problem.spoken(cases[0])}`
      : cases.length > 1
        ? `, in a file of ${counted(cases.length, 'case')}`
        : '';
  return `${HEADS[kind]} on ${problem.spoken(one)}${company}.`;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

function growthInWords(problem: Problem, { timed, power }: Growth): string {
  const times = timed.map(({ one, ms }) => `${seconds(ms)} on ${problem.spoken(one)}`);
  if (power === undefined)
    return `It takes only ${times[0]}, so the time looks exponential, or a loop never ends. Does it work anything out twice?`;
  const look =
    power < 1.5
      ? ''
      : power < 2.6
        ? ', which looks quadratic'
        : power < 3.5
          ? ', which looks cubic'
          : ', which is worse than cubic';
  return `It takes ${listed(times)}. Twice the size takes about ${(2 ** power).toFixed(1)} times as long${look}.`;
}

const BAD_ADDRESS = /SIGSEGV|SIGBUS/;
const OVERFLOW = /RecursionError|stack ?overflow|overflowed its stack|call stack|stack allows/i;

function crashInWords(problem: Problem, { one, detail = '' }: Failure): string | undefined {
  const { name, size } = problem.familyOf(one);
  if (size > 100 && OVERFLOW.test(detail))
    return 'That looks like a stack overflow: its recursion goes too deep. Use a loop, or a stack of your own.';
  if (!BAD_ADDRESS.test(detail)) return undefined;
  return size > 100 && name === 'nested'
    ? 'That is a stack overflow if it uses recursion, and otherwise an array too small for this depth.'
    : 'Look for an index past the end of an array, or a large array declared inside a function.';
}

function answersInWords(problem: Problem, failure: Failure): string | undefined {
  const { pattern, got, detail } = failure;
  if (pattern === 'late')
    return 'Each answer is right for the case before, so it reads the count’s line, or what is left of it, as a case.';
  const titles = mistakesOf(problem, failure).map(({ title }) => title);
  const fit =
    titles.length > 1
      ? `Its answers fit ${titles.length} usual mistakes alike: ${listed(titles)}.`
      : titles.length > 0
        ? `Its answers fit a usual mistake: ${titles[0]}.`
        : !detail && 'Its answers fit none of the usual mistakes.';
  const constant = pattern === 'constant' && `It answers ${got} to every small case.`;
  return [constant, fit].filter(Boolean).join(' ');
}

function causeOf(problem: Problem, failure: Failure): string | undefined {
  const { kind, cases, got = '', isUnsteady, growth, detail } = failure;
  if (isUnsteady)
    return 'It failed once, and then passed on the same input. Look for a variable that is never set, or for randomness.';
  if (cases.length > 1)
    return kind === 'wrong' || kind === 'crash'
      ? 'Each case passes by itself, so state is carried between cases. Reset it for each.'
      : 'Each case passes by itself. Check that it reads the count, and prints each answer on a line of its own.';
  if (kind === 'time') return growth && growthInWords(problem, growth);
  if (kind === 'crash') return crashInWords(problem, failure);
  if (kind === 'unreadable')
    return /^[-+]?(nan|inf|infinity)\b/i.test(got)
      ? 'That is what a division by zero gives. Leave out a branch that cannot happen, in place of working out its chance.'
      : `An answer is ${problem.answerWords}, alone on its line, with no prompt or label.`;
  if (kind === 'extra')
    return 'Print one line for each case, with no prompts. Debugging output can go to standard error.';
  if (kind === 'missing') return detail ? undefined : 'It ended without printing anything.';
  return answersInWords(problem, failure);
}

/** Why it failed, in a sentence or a few. */
export const explanationOf = (problem: Problem, failure: Failure) =>
  [failure.detail, causeOf(problem, failure)].filter(Boolean).join(' ');
