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
import { find, wholeFlag, WrongCall } from './usage';

interface Flags {
  format?: string;
  json?: boolean;
  seed?: string;
  site?: string;
  'time-limit'?: string;
}

const USUAL_SECONDS = 10;
const MOST_SECONDS = 3600;
const LONGEST_SHOWN = 2000;
const NOT_ACCEPTED = 3;

function secondsOf(flag = `${USUAL_SECONDS}`): number {
  const seconds = Number(flag.replace(/s$/, ''));
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  throw new WrongCall(
    `--time-limit takes seconds, above 0 and up to ${MOST_SECONDS}, not “${flag}”.`,
  );
}

/** Gives the address of a scene in a state: on a published site, or else in this copy's single file. */
function addressOn(site: string | undefined, build: string) {
  if (site !== undefined && !(URL.canParse(site) && /^https?:/.test(site)))
    throw new WrongCall(`--site takes the address of a published course, not “${site}”.`);
  return (scene: string, keys: URLSearchParams) =>
    site
      ? `${site.replace(/\/?$/, '/')}${scene}/#${keys}`
      : `${pathToFileURL(join(build, 'chalktrace.html'))}#${sceneKeys(scene, keys)}`;
}

/** Several cases are given as their file, with its count. */
const inputOf = (problem: Problem, { cases, one }: Failure) =>
  cases.length > 1 ? [cases.length, ...cases.map(problem.typed)].join('\n') : problem.typed(one);

function fieldsOf(problem: Problem, report: Report, link?: string) {
  const { failure, passed } = report;
  if (!failure) return { verdict: verdictOf(report), cases: passed };
  const { kind, expected, got, mistakes, cases, isUnsteady, line } = failure;
  return {
    verdict: verdictOf(report),
    input: inputOf(problem, failure),
    expected,
    got: got || null,
    mistake: mistakes.join(' or ') || null,
    mistakes,
    link,
    line: line ?? null,
    fault: isUnsteady ? 'unsteady' : cases.length > 1 ? 'carried-state' : kind,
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

function linesOf(problem: Problem, report: Report, link?: string): string[] {
  const { failure } = report;
  if (!failure) return [headlineOf(problem, report)];
  const cut = (text: string) =>
    text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (--json gives it whole)` : text;
  const row = (name: string, text: string) =>
    `  ${name.padEnd(10)}${text.trimEnd().replaceAll('\n', `\n${' '.repeat(12)}`)}`;
  const input = failure.file.length <= 200 ? failure.file : cut(inputOf(problem, failure));
  return [
    headlineOf(problem, report),
    '',
    row('input', input),
    row('expected', failure.expected),
    row('got', failure.got || '(nothing)'),
    '',
    ...[explanationOf(problem, failure), ...notesOn(problem, failure)].filter(Boolean),
    ...(link && link.length <= 4 * LONGEST_SHOWN ? ['', `See it: ${link}`] : []),
  ];
}

export async function check(lesson: string, command: string[], flags: Flags, build: string) {
  const problems = [...judges].flatMap(([id, { problem }]) =>
    problem ? [[id, problem] as const] : [],
  );
  const problem = find(new Map(problems), lesson, 'lesson');
  const { format = problem.layouts[0].format } = flags;
  const layouts = layoutsNamed(problem, format.toLowerCase());
  if (layouts.length === 0)
    throw new WrongCall(
      `--format must be ${listed(formatsOf(problem), 'or')} for this lesson, not “${format}”.`,
    );
  const seed = flags.seed === undefined ? undefined : wholeFlag('--seed', flags.seed, MOST_SEED);
  const address = addressOn(flags.site, build);
  const { stderr } = process;
  const onprogress = (doing: string) =>
    void (stderr.isTTY && stderr.write(`\r\x1b[K${doing.slice(0, (stderr.columns || 80) - 1)}`));

  const report = await withCommand(command, secondsOf(flags['time-limit']), (execute) =>
    runCheck(problem, execute, { layouts, seed, onprogress }),
  ).finally(() => onprogress(''));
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
      ? JSON.stringify(fieldsOf(problem, report, link))
      : linesOf(problem, report, link).join('\n'),
  );
  if (failure) process.exitCode = NOT_ACCEPTED;
}
