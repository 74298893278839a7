/** The two commands that run a solver. */
import { languageOfFile } from '$lib/languages';
import { listed } from '$lib/base/numbers';
import { MOST_SEED } from '$lib/base/random';
import { placeRefusal, quote, InputError } from '$lib/base/input-error';
import {
  DEFAULT_SEED,
  initialOptions,
  type ReportDoubt,
  type Settings,
  type Tracer,
} from '$lib/trace/tracer';
import judges from 'catalogue:judges';
import tasks from 'catalogue:tasks';
import tracers from 'catalogue:tracers';
import { UNWATCHED } from '$lib/trace/program-run';
import { programRunnerOf } from './program-runner';
import { printLines, readText } from './streams';
import { find, idOf, wholeNumberFlag, UsageError } from './usage';

/**
 * Runs `use`. An `InputError` from it is thrown again with the file's name and its place in the
 * text.
 */
async function withErrorPlace(text: string, file: string | undefined, use: () => Promise<void>) {
  try {
    await use();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = placeRefusal(error, text);
    throw new InputError(file && file !== '-' ? `${file}: ${message}` : message);
  }
}

/** Says on standard error which of two readings was taken, and how to get the other. */
const reportDoubt: ReportDoubt = (message, fixes) => {
  const hints = fixes.map(({ label, text }) => {
    const start = text.split('\n', 3).slice(0, 2).map(quote).join(', ');
    const how = text.includes('\n') ? `lines such as ${start}` : start;
    return ` To ${label[0].toLowerCase()}${label.slice(1)}, write ${how}.`;
  });
  console.error(`chalktrace: ${message}${hints.join('')}`);
};

export async function solve(lesson: string, file: string | undefined, inFull: boolean) {
  const judge = find(judges, lesson, 'lesson');
  const text = await readText(file);
  const settings = { seed: DEFAULT_SEED, options: {} };
  await withErrorPlace(text, file, () =>
    printLines(judge.answers(judge.reader.read(text, settings, reportDoubt), inFull)),
  );
}

function optionsOf(tracer: Tracer, pairs: string[]) {
  const rules = new Map(Object.entries(tracer.options ?? {}));
  const entries = pairs.map((pair) => {
    const [, key, value] = pair.match(/^([^=]*)=(.*)$/s) ?? [];
    if (!key) throw new UsageError(`--set takes KEY=VALUE, not “${pair}”.`);
    if (rules.size === 0) throw new UsageError('This scene has no keys to set.');
    const { values } = find(rules, key, 'key');
    if (!values || values.includes(value)) return [key.toLowerCase(), value];
    throw new UsageError(`${key} must be ${listed(values, 'or')}, not “${value}”.`);
  });
  return { ...initialOptions(tracer), ...Object.fromEntries(entries) };
}

async function programOf(
  { options = {} }: Tracer,
  { program: path, set = [] }: { program?: string; set?: string[] },
) {
  const takesProgram = 'program' in options;
  if (!takesProgram && path)
    throw new UsageError('Only the scenes that trace a program take --program.');
  if (takesProgram && !path && !set.some((pair) => /^(example|program)=/i.test(pair)))
    throw new UsageError('This scene needs --program PATH, or --set example=NAME.');
  if (!path) return undefined;
  const language = languageOfFile(path);
  const text = await readText(path);
  // An empty file becomes a space, as an empty program would mean the example.
  const program = (language?.sourceInFile(path, text) ?? text) || ' ';
  return { program, ...(language && { language: language.id }) };
}

export async function trace(
  scene: string,
  file: string | undefined,
  flags: { seed?: string; set?: string[]; program?: string },
  build: string,
) {
  const tracer = find(tracers, scene, 'scene');
  const settings: Settings = {
    seed:
      flags.seed === undefined ? DEFAULT_SEED : wholeNumberFlag('--seed', flags.seed, MOST_SEED),
    options: { ...optionsOf(tracer, flags.set ?? []), ...(await programOf(tracer, flags)) },
  };
  // The seed alone draws a practice set, and a program that is given a call may read nothing.
  const needsNoInput =
    tasks.has(idOf(scene)) || (!file && !!settings.options.call && process.stdin.isTTY);
  const givenText = needsNoInput ? '' : await readText(file);
  const text = givenText || (tracer.inputFor?.(settings.options) ?? '');

  function* events(inputs: unknown[]) {
    for (const [index, input] of inputs.entries()) {
      let step = 0;
      for (const event of tracer.events(tracer.record(input, settings, () => {}))) {
        yield { case: index + 1, step, ...event };
        step += 1;
      }
    }
  }
  await withErrorPlace(text, flags.program ?? file, async () => {
    const inputs = tracer.reader.read(text, settings, reportDoubt);
    const runProgram = tracer.prepare?.(inputs[0], settings);
    settings.lastRun = await runProgram?.(programRunnerOf(build), UNWATCHED);
    await printLines(events(inputs));
  });
}
