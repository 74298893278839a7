import type { Problem } from '../../check/problem';
import type { CheckResult } from '../../check/tracer';
import { mistakesOf } from '../../check/verdict';
import { explanationOf, laterCrashInWords, layoutOf } from '../../check/words';
import type { WorkingLine } from '../../stage/scene';
import { listingOf } from '../program/listing';
import { plainLine } from '../table/traced/working';

/** What a caption has room for. The panel beside it has all. */
const LONGEST_CAPTION = 190;

/** As many of these sentences as fit in a caption. */
export const fitting = (...sentences: (string | false | undefined)[]) =>
  sentences
    .flatMap((text) => (text ? text.split(/(?<=\.) (?=[A-Z])/) : []))
    .reduce(
      (caption, next) =>
        caption.length + next.length < LONGEST_CAPTION
          ? `${caption} ${next}`.trim()
          : caption || `${next.slice(0, LONGEST_CAPTION)}…`,
      '',
    );

export function diagnosisOf(problem: Problem, { report: { failure } }: CheckResult): string {
  if (!failure)
    return 'It is right on every small case, and on larger ones up to the judge’s size.';
  const [mistake, other] = mistakesOf(problem, failure);
  return fitting(explanationOf(problem, failure), !other && mistake?.why);
}

/** The report in full, for the panel. */
export function reportLines(problem: Problem, { report, program }: CheckResult): WorkingLine[] {
  const { failure } = report;
  const layout = program === undefined ? [] : [plainLine(layoutOf(problem, report), true)];
  if (!failure) return [plainLine('Accepted'), ...layout];
  const input =
    failure.file.length <= 200
      ? failure.file.trimEnd()
      : failure.cases.map(problem.spoken).slice(0, 9).join('\n');
  const rows = { Input: input, Expected: failure.expected, Got: failure.got || 'nothing' };
  return [
    ...Object.entries(rows).flatMap(([name, text]) => [
      plainLine(name, true),
      ...text.split('\n').map((line) => plainLine(line)),
    ]),
    ...[
      failure.other ? explanationOf(problem, failure) : (failure.detail ?? []),
      failure.laterCrash ? laterCrashInWords(problem, failure.laterCrash) : [],
      ...mistakesOf(problem, failure).map(({ title, why }) => `Fits ${title}. ${why}`),
    ]
      .flat()
      .map((line) => plainLine(line, true)),
    ...layout,
  ];
}

export const listingsOf = (_: unknown, { program }: CheckResult) =>
  program === undefined ? undefined : [listingOf(program)];
