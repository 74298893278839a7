/** What the scenes that check a solution share: their link keys, and getting a report. */
import { isSameRequest, keepingLogs, languageOf, languageRule, requestFor } from '../program';
import {
  type FinishedRun,
  type LanguageId,
  type Program,
  type RunMonitor,
  type RunProgram,
  type RunRequest,
} from '../trace/program-run';
import { InputError } from '../base/input-error';
import type { OptionRules, Options, Settings, Tracer } from '../trace/tracer';
import { LANGUAGES } from '../languages';
import { check, failureOf, type Report } from './check';
import { mistakesIn } from './diagnosis';
import { executionsIn, type Execute } from './execution';
import { checkPasted } from './pasted';
import { ANY_FORMAT, formatsOf, layoutsNamed, type Problem } from './problem';
import { withProgress } from './progress';
import { faultIn } from './trial';

/**
 * A `program`, with its `language` and the `format` that it reads; or else the `answers` to the test file; or
 * else an example of a mistake.
 */
export type CheckOptions = {
  example: string;
  program: string;
  language: LanguageId;
  format: string;
  answers: string;
};

type ProgramSubject = { request: RunRequest; format: string };

/** What is to be checked. */
export type CheckSubject = ProgramSubject | { answers: string } | { example: string };

export interface CheckResult<Extra = unknown> {
  report: Report;
  /** The program's text and stated format, and what else was learnt by running it. */
  program?: Program;
  format?: string;
  extra?: Extra;
}

/** Runs the checked program again, to learn more about what its report found. */
export type Inspect<Extra> = (
  request: RunRequest,
  report: Report,
  run: (request: RunRequest) => Promise<unknown>,
  monitor: RunMonitor,
) => Promise<Extra>;

const executeWith =
  (request: RunRequest, run: (request: RunRequest) => Promise<unknown>): Execute =>
  async (input) =>
    executionsIn(await run({ ...request, input }), request.language)[0];

/** The report on a solution that makes one of the usual mistakes. */
function exampleOf(problem: Problem, id: string): Report {
  const { telling, layouts, mistakes } = problem;
  const answers = mistakes.find((mistake) => mistake.id === id)?.answersTo(telling) ?? [];
  const fault = faultIn(problem, telling, answers);
  if (fault?.at === undefined) throw new Error(`The mistake ${id} gives no wrong answer.`);
  const failure = failureOf(problem, layouts[0], {
    cases: [telling[fault.at]],
    fault: { ...fault, at: 0 },
  });
  const fitting = mistakesIn(problem, telling, answers).filter((otherId) => otherId !== id);
  return {
    passed: fault.at,
    layout: 0,
    failure: { ...failure, mistakes: [id, ...fitting] },
  };
}

const isRunOf = (
  { request, format }: ProgramSubject,
  lastRun?: FinishedRun,
): lastRun is FinishedRun =>
  !!lastRun &&
  isSameRequest(lastRun.request, request) &&
  (lastRun.result as CheckResult).format === format;

function subjectOf({ example, program, language, format, answers }: Options): CheckSubject {
  if (program)
    return {
      request: requestFor(languageOf(LANGUAGES, program, language), 'plain', {
        program,
        input: '',
      }),
      format,
    };
  return answers ? { answers } : { example };
}

function describeSubject(subject: CheckSubject): string {
  if ('example' in subject) return 'An example of a wrong solution';
  return 'request' in subject ? 'Your program' : 'Your answers';
}

export function checkParts<Extra>(problem: Problem, inspect?: Inspect<Extra>) {
  const ids = problem.mistakes.map(({ id }) => id);
  const options: OptionRules<CheckOptions> = {
    example: { initial: ids[0], values: ids, isSubject: true },
    program: { initial: '', isSubject: true },
    language: languageRule(LANGUAGES),
    format: { initial: ANY_FORMAT, values: formatsOf(problem) },
    answers: { initial: '', isSubject: true },
  };

  async function checkProgram(
    { request, format }: ProgramSubject,
    runProgram: RunProgram,
    monitor: RunMonitor,
  ): Promise<CheckResult<Extra>> {
    const { run, onprogress } = withProgress(runProgram, monitor, 'Finding out what it reads');
    const report = await check(problem, executeWith(request, run), {
      layouts: layoutsNamed(problem, format),
      onprogress,
    });
    onprogress('Tracing it');
    const extra = await inspect?.(request, report, run, monitor);
    return {
      report,
      program: { language: request.language, source: request.source },
      format,
      extra,
    };
  }

  const shared: Pick<Tracer<CheckSubject>, 'reader' | 'prepare'> = {
    reader: {
      read: (_, { options }) => [subjectOf(options)],
      describe: describeSubject,
    },
    prepare(subject, { lastRun }) {
      if (!('request' in subject) || isRunOf(subject, lastRun)) return undefined;
      return async (runProgram, monitor) => {
        const { run, loggedRuns } = keepingLogs(runProgram);
        return {
          request: subject.request,
          result: await checkProgram(subject, run, monitor),
          loggedRuns: loggedRuns(),
        };
      };
    },
  };

  function checkedOf(subject: CheckSubject, { lastRun }: Settings): CheckResult<Extra> {
    if ('example' in subject) return { report: exampleOf(problem, subject.example) };
    if ('answers' in subject) return { report: checkPasted(problem, subject.answers) };
    if (!isRunOf(subject, lastRun)) throw new InputError('This program has not been checked.');
    return lastRun.result as CheckResult<Extra>;
  }
  return { options, shared, checkedOf };
}
