import { check as runCheck, type Failure, type Report } from '$lib/check/check';
import { formatsOf, layoutsNamed, type Problem } from '$lib/check/problem';
import { mistakesOf, momentOf, verdictOf } from '$lib/check/verdict';
import { explanationOf, headlineOf } from '$lib/check/words';
import { sceneKeys } from '$lib/features/export/embed/snippets';
import { listed } from '$lib/base/numbers';
import { MOST_SEED } from '$lib/base/random';
import judges from 'catalogue:judges';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { withCommand } from './command';
import { EXIT_NOT_ACCEPTED, linkLines, row, showProgress, siteAddress, truncated } from './report';
import { find, wholeNumberFlag, UsageError } from './usage';

interface Flags {
  format?: string;
  json?: boolean;
  seed?: string;
  site?: string;
  'time-limit'?: string;
}

const USUAL_SECONDS = 10;
const MOST_SECONDS = 3600;
/** A failing input file is printed as it is up to this length. For a longer one, the cases are printed. */
const LONGEST_FILE_SHOWN = 200;

function secondsOf(flag = `${USUAL_SECONDS}`): number {
  const seconds = Number(flag.replace(/s$/, ''));
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new UsageError(
    `--time-limit takes seconds, above 0 and up to ${MOST_SECONDS}, not “${flag}”.`,
  );
}

/**
 * Returns a function that gives a scene's address: on a published site, or else in this copy's
 * single file.
 */
function addressOn(site: string | undefined, build: string) {
  if (site !== undefined) return siteAddress(site);
  return (scene: string, keys: URLSearchParams) =>
    `${pathToFileURL(join(build, 'chalktrace.html'))}#${sceneKeys(scene, keys)}`;
}

/** The failing input. Several cases are written as a judge file, with their count first. */
const inputOf = (problem: Problem, { cases, one }: Failure) =>
  cases.length > 1 ? [cases.length, ...cases.map(problem.typed)].join('\n') : problem.typed(one);

function faultOf({ isUnsteady, cases, kind }: Failure) {
  if (isUnsteady) return 'unsteady';
  return cases.length > 1 ? 'carried-state' : kind;
}

function jsonReportOf(problem: Problem, report: Report, link?: string) {
  const { failure, passed } = report;
  if (!failure) return { verdict: verdictOf(report), cases: passed };
  const { expected, got, mistakes, line } = failure;
  return {
    verdict: verdictOf(report),
    input: inputOf(problem, failure),
    expected,
    got: got || null,
    mistake: mistakes.join(' or ') || null,
    mistakes,
    link,
    line: line ?? null,
    fault: faultOf(failure),
    message: [
      headlineOf(problem, report),
      explanationOf(problem, failure),
      ...notesOn(problem, failure),
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function notesOn(problem: Problem, failure: Failure): string[] {
  const hint = failure.other && `Try --format ${problem.layouts[failure.other.layout].format}.`;
  return [
    ...mistakesOf(problem, failure).map(({ why }) => why),
    momentOf(problem, failure).place,
    hint,
  ].filter((line) => line !== undefined);
}

function textReportOf(problem: Problem, report: Report, link?: string): string[] {
  const { failure } = report;
  if (!failure) return [headlineOf(problem, report)];
  const input =
    failure.file.length <= LONGEST_FILE_SHOWN ? failure.file : truncated(inputOf(problem, failure));
  return [
    headlineOf(problem, report),
    '',
    row('input', input),
    row('expected', failure.expected),
    row('got', failure.got || '(nothing)'),
    '',
    ...[explanationOf(problem, failure), ...notesOn(problem, failure)].filter(Boolean),
    ...linkLines(link, 'See it'),
  ];
}

export async function check(lesson: string, command: string[], flags: Flags, build: string) {
  const problems = new Map<string, Problem>();
  for (const [id, judge] of judges) {
    if (judge.problem) problems.set(id, judge.problem);
  }
  const problem = find(problems, lesson, 'lesson');
  const { format = problem.layouts[0].format } = flags;
  const layouts = layoutsNamed(problem, format.toLowerCase());
  if (layouts.length === 0)
    throw new UsageError(
      `--format must be ${listed(formatsOf(problem), 'or')} for this lesson, not “${format}”.`,
    );
  const seed =
    flags.seed === undefined ? undefined : wholeNumberFlag('--seed', flags.seed, MOST_SEED);
  const address = addressOn(flags.site, build);

  const report = await withCommand(command, secondsOf(flags['time-limit']), (execute) =>
    runCheck(problem, execute, { layouts, seed, onprogress: showProgress }),
  ).finally(() => showProgress(''));
  const { failure } = report;
  const link =
    failure &&
    address(
      problem.scene,
      new URLSearchParams({
        input: problem.typed(failure.one),
        step: momentOf(problem, failure).step,
      }),
    );
  console.log(
    flags.json
      ? JSON.stringify(jsonReportOf(problem, report, link))
      : textReportOf(problem, report, link).join('\n'),
  );
  if (failure) process.exitCode = EXIT_NOT_ACCEPTED;
}
