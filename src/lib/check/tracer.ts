/** What the scenes that check a solution share: their link keys, and getting a report. */
import {
  endingInWords,
  endingOf,
  isSameRequest,
  keepingLogs,
  languageOf,
  languageRule,
  lossInWords,
  lossOf,
  readLog,
  requestFor,
} from '../program';
import {
  LANGUAGE_NAMES,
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
import { checkPasted } from './pasted';
import { ANY_FORMAT, formatsOf, layoutsNamed, type Problem } from './problem';
import { faultIn, withFullStop, type Execute } from './trial';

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
  async (input) => {
    const data = await run({ ...request, input });
    const loss = lossOf(data);
    if (loss)
      return {
        output: '',
        ms: 0,
        ending: {
          kind: loss === 'time' ? 'time' : 'crash',
          detail: lossInWords(loss, request.language).cause,
        },
      };
    const log = readLog(data, request.language);
    const { output, elapsed: ms, limit } = log;
    const ending = endingOf(log);
    if (!ending) return { output, ms };
    const advice =
      limit === 'time'
        ? `${LANGUAGE_NAMES[request.language]} is slower in a browser than on a judge.`
        : '';
    const detail = withFullStop(endingInWords({ ...ending, advice }));
    return { output, ms, ending: { kind: limit ?? 'crash', detail, line: ending.line } };
  };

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
    let label = 'Finding out what it reads';
    // Between runs the bar says how far the check has got, and not that one more has begun.
    const onactivity: RunMonitor['onactivity'] = (activity) =>
      monitor.onactivity(activity.isStartUp ? activity : { label });
    const run = (next: RunRequest) => runProgram(next, { ...monitor, onactivity });
    const onprogress = (doing: string) => {
      label = doing;
    };
    const report = await check(problem, executeWith(request, run), {
      layouts: layoutsNamed(problem, format),
      onprogress,
    });
    label = 'Tracing it';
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
