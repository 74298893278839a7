import type { Problem } from '../../check/problem';
import type { CheckResult } from '../../check/tracer';
import { mistakesOf } from '../../check/verdict';
import { explanationOf, laterCrashInWords, layoutOf } from '../../check/words';
import type { WorkingLine } from '../../stage/scene';
import { listingOf } from '../program/listing';
import { plainLine } from '../working-line';

/** How many characters a caption has room for. The panel beside it has the whole report. */
const LONGEST_CAPTION = 190;
/** A longer input is shown as its first cases, in words. */
const LONGEST_INPUT = 200;
const MOST_CASES = 9;

/** Joins the sentences of these texts, leaving out each one that would make the caption too long. */
export function fitCaption(...texts: (string | false | undefined)[]): string {
  let caption = '';
  for (const text of texts) {
    if (!text) continue;
    for (const sentence of text.split(/(?<=\.) (?=[A-Z])/)) {
      if (caption.length + sentence.length < LONGEST_CAPTION)
        caption = `${caption} ${sentence}`.trim();
      else if (!caption) caption = `${sentence.slice(0, LONGEST_CAPTION)}…`;
    }
  }
  return caption;
}

export function diagnosisOf(problem: Problem, { report: { failure } }: CheckResult): string {
  if (!failure)
    return 'It is right on every small case, and on larger ones up to the judge’s size.';
  const mistakes = mistakesOf(problem, failure);
  return fitCaption(explanationOf(problem, failure), mistakes.length === 1 && mistakes[0].why);
}

/** The report in full, for the panel. */
export function reportLines(problem: Problem, { report, program }: CheckResult): WorkingLine[] {
  const { failure } = report;
  const layout = program === undefined ? [] : [plainLine(layoutOf(problem, report), true)];
  if (!failure) return [plainLine('Accepted'), ...layout];
  const input =
    failure.file.length <= LONGEST_INPUT
      ? failure.file.trimEnd()
      : failure.cases.map(problem.spoken).slice(0, MOST_CASES).join('\n');
  const rows = { Input: input, Expected: failure.expected, Got: failure.got || 'nothing' };
  const remarks = [
    failure.other ? explanationOf(problem, failure) : failure.detail,
    failure.laterCrash && laterCrashInWords(problem, failure.laterCrash),
    ...mistakesOf(problem, failure).map(({ title, why }) => `Fits ${title}. ${why}`),
  ].filter((remark) => remark !== undefined);
  return [
    ...Object.entries(rows).flatMap(([name, text]) => [
      plainLine(name, true),
      ...text.split('\n').map((line) => plainLine(line)),
    ]),
    ...remarks.map((remark) => plainLine(remark, true)),
    ...layout,
  ];
}

export const listingsOf = (_: unknown, { program }: CheckResult) =>
  program === undefined ? undefined : [listingOf(program)];
