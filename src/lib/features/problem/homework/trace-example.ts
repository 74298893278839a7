/** Runs a problem's program on one of its inputs, for its table. */
import { InputError } from '../../../base/input-error';
import { wordsOf } from '../../../base/text';
import { languageWithId } from '../../../languages';
import {
  readLog,
  readRunWithCalls,
  requestFor,
  runToEnd,
  traceRun,
  type LabTrace,
} from '../../../program';
import type { Run } from '../../../compare/runner';
import type { Program, RunRequest } from '../../../trace/program-run';
import type { Example } from './pool';

/** Of one program's runs, none starts later than this after the first has ended. */
export const MOST_SECONDS = 30;
/** The runs of a whole pool then fit in a package, and each is replayed at once. */
const MOST_RECORDS = 8000;
const MOST_PLACES = 2000;

export const requestOf = ({ language, source }: Program, kind: RunRequest['kind'], input = '') =>
  requestFor(languageWithId(language), kind, { program: source, input });

export const answerIn = (output: string) => wordsOf(output).join(' ');

/** Counts from the first call, so that the time a language takes to start is left out. */
export function deadline(): () => boolean {
  let start: number | undefined;
  return () => {
    start ??= performance.now();
    return performance.now() - start > 1000 * MOST_SECONDS;
  };
}

/** The trace, or else why it is of no use. Throws an `InputError` if the program cannot be run at all. */
export async function traceExample(
  program: Program,
  table: string,
  { input, output }: Example,
  run: Run,
): Promise<LabTrace | InputError> {
  const request = requestOf(program, 'table', input);
  const data = await run(request);
  const log = readLog(data, program.language);
  const tooLong = new InputError('It does too much work on a small input.');
  if (log.limit || log.sites.length > MOST_RECORDS) return tooLong;
  if (log.head.fault || answerIn(log.output) !== output)
    return new InputError('It no longer prints what it did when the homework was set.');
  const trace = traceRun(runToEnd(readRunWithCalls(data, request)), table, 'table');
  return (trace.grid?.lastWrites.length ?? 0) > MOST_PLACES ? tooLong : trace;
}
