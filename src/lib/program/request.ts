/** What a language is asked to run, and the limits of a run. */
import { InputError } from '../base/input-error';
import { grouped } from '../base/numbers';
import { withUnixLineEnds } from '../base/text';
import type { RunRequest } from '../trace/program-run';
import type { Language } from './language';

export const LIMITS = {
  program: 50_000,
  seconds: 10,
  /** Further time for writing the log. After it, the worker is ended from outside. */
  graceSeconds: 10,
  compilingSeconds: 60,
  memory: 2 ** 30,
  output: 1_000_000,
  /** Past this, standard error is dropped and the program runs on. */
  errorOutput: 100_000,
  /** The most inputs in one batch. */
  batch: 500,
  records: 10_000_000,
  /** Details, such as the values in a test, are followed for this many records. */
  detailedRecords: 3_000_000,
};

export const isSameRequest = (one: RunRequest, other: RunRequest) =>
  one.language === other.language &&
  one.kind === other.kind &&
  one.source === other.source &&
  one.input === other.input &&
  one.call === other.call &&
  one.memo === other.memo &&
  one.role === other.role &&
  JSON.stringify(one.laterInputs) === JSON.stringify(other.laterInputs);

/** A program, its input and its Call, as the reader typed or pasted them. */
interface Typed {
  program: string;
  input: string;
  call?: string;
  memo?: string;
}

/** Throws an `InputError` if there is nothing that could be run. */
export function requestFor(language: Language, kind: RunRequest['kind'], typed: Typed): RunRequest {
  const allText = typed.program + (typed.call ?? '');
  if (allText.length > LIMITS.program)
    throw new InputError(
      `This program is over the limit of ${grouped(LIMITS.program)} characters.`,
    );
  if (!allText.trim())
    throw new InputError('There is no program yet. Paste one, or open its file.');

  const source = language.tidy(typed.program);
  const call = withUnixLineEnds(typed.call ?? '').trim();
  if (!call) language.checkRunsWithoutCall(source);
  const memo = typed.memo?.replace(/\s+/g, '');
  const input = withUnixLineEnds(typed.input);
  // On a judge the last line has a line end too, and many programs cut one character off each line.
  const needsLineEnd = input !== '' && !input.endsWith('\n');
  return {
    language: language.id,
    kind,
    source,
    ...(call && { call }),
    ...(memo && { memo }),
    input: needsLineEnd ? `${input}\n` : input,
  };
}
