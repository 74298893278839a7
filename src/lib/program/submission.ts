/** What the tracers of a reader's program share: its link keys, its examples, and running it. */
import { InputError } from '../base/input-error';
import type { FinishedRun, RunRequest } from '../trace/program-run';
import type { OptionRules, Settings, Tracer } from '../trace/tracer';
import type { Language } from './language';
import { keepingLogs } from './packed-runs';
import { isSameRequest, requestFor } from './request';
import { runToEnd, runWithPauses, type PausableTask } from './tasks';

/** A program that the build has run, imported as `knapsack.py?recorded=table`. */
export interface RecordedProgram {
  program: string;
  input: string;
  /** Builds the log of that program on that input. */
  log(): unknown;
}

export interface Example extends RecordedProgram {
  title: string;
}

/** Without a `program`, the example's is run. */
export type ProgramOptions = { example: string; program: string; call: string };

export interface Submission {
  request: RunRequest;
  /** The name of the example that has the same program, apart from comments. */
  example?: string;
}

/** Gives the name of the example that a link's options run, even if its comments were changed. */
function exampleFinder(language: Language, examples: Record<string, Example>) {
  let namesByCode: Map<string, string> | undefined;
  return ({ example, program }: { example?: string; program?: string }): string | undefined => {
    if (!program) return example;
    namesByCode ??= new Map(
      Object.entries(examples).map(([name, one]) => [language.withoutComments(one.program), name]),
    );
    return namesByCode.get(language.withoutComments(program));
  };
}

interface ProgramKind<Result> {
  language: Language;
  kind: RunRequest['kind'];
  examples: Record<string, Example>;
  /** Makes the tracer's own data from a log. Throws an `InputError`. */
  readResult(log: unknown, request: RunRequest): PausableTask<Result>;
}

export function programTracerParts<Result>(programKind: ProgramKind<Result>) {
  const { language, kind, examples, readResult } = programKind;
  const options: OptionRules<ProgramOptions> = {
    example: { initial: Object.keys(examples)[0], values: Object.keys(examples), isSubject: true },
    program: { initial: '', isSubject: true },
    call: { initial: '' },
  };

  const exampleOf = exampleFinder(language, examples);

  function read(input: string, settings: Settings): Submission[] {
    const { example, program, call, memo } = settings.options;
    const typed = { program: program || examples[example].program, input, call, memo };
    return [
      { request: requestFor(language, kind, typed), example: exampleOf({ example, program }) },
    ];
  }

  /** The way to a result that needs no new run: it is the last run's, or a recorded example's. */
  function knownResult(submission: Submission, lastRun?: FinishedRun): (() => Result) | undefined {
    const { request } = submission;
    if (lastRun && isSameRequest(lastRun.request, request)) return () => lastRun.result as Result;
    const example = examples[submission.example ?? ''];
    if (!example || !isSameRequest(requestFor(language, kind, example), request)) return undefined;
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
