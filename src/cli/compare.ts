import { InputError, PartError } from '$lib/base/input-error';
import { MOST_SEED } from '$lib/base/random';
import { verdictOf } from '$lib/check/verdict';
import { compare as runComparison } from '$lib/compare/compare';
import { PARTS, readContest, type Part, type Texts } from '$lib/compare/contest';
import { packTexts } from '$lib/compare/link';
import { firstCellOf, replayFindings, type Comparison } from '$lib/compare/shown';
import {
  agreementInWords,
  coverageInWords,
  failureInWords,
  headlineOf,
  TABLES_ALIKE,
} from '$lib/compare/words';
import { proposeDescription } from '$lib/inputs';
import { languageOfFile } from '$lib/languages';
import { runToEnd } from '$lib/program';
import { causeInWords, notesInWords } from '$lib/scenes/compare/cause-words';
import { firstCellInWords } from '$lib/scenes/compare/cell-words';
import { DEFAULT_SEED } from '$lib/trace/tracer';
import { UNWATCHED, type LanguageId } from '$lib/trace/program-run';
import { programRunnerOf } from './program-runner';
import { EXIT_NOT_ACCEPTED, linkLines, row, showProgress, siteAddress, truncated } from './report';
import { USUAL_PORT } from './serve';
import { readText } from './streams';
import { UsageError, wholeNumberFlag } from './usage';

interface Flags {
  inputs?: string;
  checker?: string;
  json?: boolean;
  seed?: string;
  site?: string;
}

type Paths = Partial<Record<Part, string>>;

async function readFiles(paths: Paths) {
  const texts: Texts = { mine: '', right: '', inputs: '', checker: '' };
  const languages: Partial<Record<Part, LanguageId>> = {};
  for (const part of PARTS) {
    const path = paths[part];
    if (path === undefined) continue;
    const language = languageOfFile(path);
    const text = await readText(path);
    if (!text.trim()) throw new InputError(`${path}: The file is empty.`);
    texts[part] = language?.sourceInFile(path, text) ?? text;
    languages[part] = language?.id;
  }
  return { texts, languages };
}

/** What is known of the cause, a point at a time. */
function pointsOf({ report, smallest, areTablesAlike }: Comparison): string[] {
  const { failure, coverage } = report;
  if (!failure) return [agreementInWords(report), ...coverageInWords(coverage)];
  const cause = smallest?.pairing
    ? [firstCellInWords(smallest.pairing), causeInWords(smallest.pairing) ?? []].flat()
    : notesInWords(smallest?.mine);
  return [
    ...failureInWords(failure, report.hasChecker),
    ...cause,
    ...(areTablesAlike ? [TABLES_ALIKE] : []),
  ];
}

function jsonReportOf(comparison: Comparison, link: string) {
  const { report, smallest } = comparison;
  const { failure, coverage } = report;
  const verdict = verdictOf(report);
  const message = [`${headlineOf(report)}.`, ...pointsOf(comparison)].join(' ');
  if (!failure) {
    const { compared, alone, extents } = coverage;
    return { verdict, cases: compared + alone, compared, covered: extents, cell: null, message };
  }
  return {
    verdict,
    input: failure.input,
    expected: failure.expected?.trimEnd() ?? null,
    got: failure.got.trimEnd() || null,
    mistake: null,
    cell: firstCellOf(smallest?.pairing),
    link,
    line: failure.line ?? null,
    fault: failure.kind,
    message,
  };
}

function textReportOf(comparison: Comparison, link: string, isServed: boolean): string[] {
  const { report } = comparison;
  const { failure } = report;
  const headline = `${headlineOf(report)}.`;
  if (!failure) return [headline, ...pointsOf(comparison)];
  return [
    headline,
    '',
    row('input', truncated(failure.input)),
    row('expected', truncated(failure.expected ?? '(the right program cannot manage it)')),
    row('got', truncated(failure.got.trimEnd()) || '(nothing)'),
    '',
    ...pointsOf(comparison),
    ...linkLines(link, isServed ? 'See it' : 'See it, while chalktrace serve is running'),
  ];
}

export async function compare(mine: string, right: string, flags: Flags, build: string) {
  const { inputs, checker } = flags;
  if (inputs === undefined)
    throw new UsageError('compare needs --inputs FILE, with a description of the input.');
  const seed =
    flags.seed === undefined ? DEFAULT_SEED : wholeNumberFlag('--seed', flags.seed, MOST_SEED);
  const address = siteAddress(flags.site ?? `http://localhost:${USUAL_PORT}/`);
  const paths: Paths = { mine, right, inputs, checker };
  const { texts, languages } = await readFiles(paths);
  const runProgram = programRunnerOf(build, { isQuiet: true });

  async function compareFiles() {
    const contest = readContest(texts, languages, seed);
    const doubt = 'description' in contest.inputs && contest.inputs.description.doubt;
    if (doubt) console.error(`chalktrace: ${inputs}: ${doubt}`);
    const findings = await runComparison(contest, (request) => runProgram(request, UNWATCHED), {
      onprogress: showProgress,
    }).finally(() => showProgress(''));
    return { contest, comparison: runToEnd(replayFindings(findings, contest)) };
  }
  const { contest, comparison } = await compareFiles().catch((error: unknown) => {
    if (!(error instanceof PartError)) throw error;
    const proposal = error.part === 'inputs' && proposeDescription(texts.inputs);
    const offer = proposal ? `\n\n${proposal}` : '';
    throw new InputError(`${paths[error.part as Part]}: ${error.message}${offer}`);
  });

  const keys = new URLSearchParams({
    ...Object.fromEntries(Object.entries(texts).filter(([, text]) => text)),
    language: contest.mine.language,
    'right-language': contest.right.language,
    seed: `${seed}`,
  });
  packTexts(keys);
  const link = address('lab/compare', keys);
  console.log(
    flags.json
      ? JSON.stringify(jsonReportOf(comparison, link))
      : textReportOf(comparison, link, flags.site !== undefined).join('\n'),
  );
  if (comparison.report.failure) process.exitCode = EXIT_NOT_ACCEPTED;
}
