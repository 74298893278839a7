/** What the tracers of a reader's program share: its link keys, its examples, and running it. */
import { InputError } from '../base/input-error';
import { memoize } from '../base/memoize';
import type { FinishedRun, LanguageId, RunRequest } from '../trace/program-run';
import type { OptionRules, Settings, Tracer } from '../trace/tracer';
import { languageOf, type Language } from './language';
import { keepingLogs } from './packed-runs';
import { isSameRequest, requestFor } from './request';
import { runToEnd, runWithPauses, type PausableTask } from './tasks';

/** A run that was made before the page was opened. */
export interface RecordedRun {
  request: RunRequest;
  /** Builds its log. */
  log(): unknown;
}

export interface Example {
  title: string;
  program: string;
  input: string;
  /** Builds the log of that program on that input. */
  log(): unknown;
  /** The same program in other languages. The build has not run those. */
  translations?: Partial<Record<LanguageId, string>>;
}

export const exampleProgram = (example: Example, language: string) =>
  example.translations?.[language as LanguageId] ?? example.program;

/** The link key that names a program's language. */
export const languageRule = (languages: Language[]) => ({
  initial: languages[0].id,
  values: languages.map(({ id }) => id),
});

/** Without a `program`, the example's is run. */
export type ProgramOptions = { example: string; program: string; call: string };

export interface Submission {
  request: RunRequest;
  /** The name of the example that has the same program, apart from comments. */
  example?: string;
}

/** Gives the name of the example that has a program, even if its comments were changed. */
function exampleFinder(examples: Record<string, Example>) {
  const namesByCode = memoize((language: Language) => {
    const codeOf = (name: string) =>
      language.withoutComments(exampleProgram(examples[name], language.id));
    return new Map(Object.keys(examples).map((name) => [codeOf(name), name]));
  });
  return (language: Language, program: string) =>
    namesByCode(language).get(language.withoutComments(program));
}

interface ProgramKind<Result> {
  /** The examples were recorded in the first. */
  languages: Language[];
  kind: RunRequest['kind'];
  examples: Record<string, Example>;
  runs: RecordedRun[];
  /** Makes the tracer's own data from a log. Throws an `InputError`. */
  readResult(log: unknown, request: RunRequest): PausableTask<Result>;
}

export function programTracerParts<Result>(programKind: ProgramKind<Result>) {
  const { languages, kind, examples, runs, readResult } = programKind;
  const options: OptionRules<ProgramOptions> = {
    example: { initial: Object.keys(examples)[0], values: Object.keys(examples), isSubject: true },
    program: { initial: '', isSubject: true },
    call: { initial: '' },
  };

  const exampleWith = exampleFinder(examples);

  function read(input: string, settings: Settings): Submission[] {
    const { example, program, call, memo } = settings.options;
    const language = languageOf(languages, program, settings.options.language);
    const typed = {
      program: program || exampleProgram(examples[example], language.id),
      input,
      call,
      memo,
    };
    const request = requestFor(language, kind, typed);
    return [{ request, example: program ? exampleWith(language, program) : example }];
  }

  /** The way to a result that needs no new run: it is the last run's, or a recorded one's. */
  function knownResult(submission: Submission, lastRun?: FinishedRun): (() => Result) | undefined {
    const { request } = submission;
    if (lastRun && isSameRequest(lastRun.request, request)) return () => lastRun.result as Result;
    const recorded = runs.find((run) => isSameRequest(run.request, request));
    if (recorded) return () => runToEnd(readResult(recorded.log(), request));
    const example = examples[submission.example ?? ''];
    if (!example || !isSameRequest(requestFor(languages[0], kind, example), request))
      return undefined;
    return () => runToEnd(readResult(example.log(), request));
  }

  const shared: Pick<Tracer<Submission>, 'reader' | 'prepare' | 'inputFor'> = {
    reader: { read, describe: ({ example }) => examples[example ?? '']?.title ?? 'Your program' },
    inputFor: ({ example, program }) => (program ? '' : examples[example].input),
    prepare(submission, { lastRun }) {
      if (knownResult(submission, lastRun)) return undefined;
      const { request } = submission;
      return async (runProgram, monitor) => {
        const { run, loggedRuns } = keepingLogs(runProgram);
        const log = await run(request, monitor);
        monitor.onactivity({ label: 'Reading the trace' });
        const result = await runWithPauses(readResult(log, request), monitor.signal);
        return { request, result, loggedRuns: loggedRuns() };
      };
    },
  };

  function resultOf(submission: Submission, { lastRun }: Settings): Result {
    const result = knownResult(submission, lastRun)?.();
    if (!result) throw new InputError('This program has not been run on this input.');
    return result;
  }
  return { options, shared, resultOf };
}
