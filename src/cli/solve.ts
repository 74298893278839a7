/** The two commands that run a solver. */
import { DEFAULT_LANGUAGE, languageOfFile } from '$lib/languages';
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
import { pythonOf, NO_MONITOR } from './python';
import { printLines, readText } from './streams';
import { find, idOf, wholeFlag, WrongCall } from './usage';

/** Runs `use`, and gives any refusal its place in the text. */
async function placing(text: string, file: string | undefined, use: () => Promise<void>) {
  try {
    await use();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = placeRefusal(error, text);
    throw new InputError(file && file !== '-' ? `${file}: ${message}` : message);
  }
}

/** Says on standard error which of two readings was taken, and how to get the other. */
const tellDoubt: ReportDoubt = (message, fixes) => {
  const ways = fixes.map(({ label, text }) => {
    const start = text.split('\n', 3).slice(0, 2).map(quote).join(', ');
    const how = text.includes('\n') ? `lines such as ${start}` : start;
    return ` To ${label[0].toLowerCase()}${label.slice(1)}, write ${how}.`;
  });
  console.error(`chalktrace: ${message}${ways.join('')}`);
};

export async function solve(lesson: string, file: string | undefined, inFull: boolean) {
  const judge = find(judges, lesson, 'lesson');
  const text = await readText(file);
  const settings = { seed: DEFAULT_SEED, options: {} };
  await placing(text, file, () =>
    printLines(judge.answers(judge.reader.read(text, settings, tellDoubt), inFull)),
  );
}

function optionsOf(tracer: Tracer, pairs: string[]) {
  const rules = new Map(Object.entries(tracer.options ?? {}));
  const chosen = pairs.map((pair) => {
    const [, key, value] = pair.match(/^([^=]*)=(.*)$/s) ?? [];
    if (!key) throw new WrongCall(`--set takes KEY=VALUE, not “${pair}”.`);
    if (rules.size === 0) throw new WrongCall('This scene has no keys to set.');
    const { values } = find(rules, key, 'key');
    if (!values || values.includes(value)) return [key.toLowerCase(), value];
    throw new WrongCall(`${key} must be ${listed(values, 'or')}, not “${value}”.`);
  });
  return { ...initialOptions(tracer), ...Object.fromEntries(chosen) };
}

async function programOf(
  { prepare }: Tracer,
  { program: path, set = [] }: { program?: string; set?: string[] },
) {
  if (!prepare && path) throw new WrongCall('Only the lab’s scenes take --program.');
  if (prepare && !path && !set.some((pair) => /^(example|program)=/i.test(pair)))
    throw new WrongCall('This scene needs --program PATH, or --set example=NAME.');
  if (!path) return undefined;
  const language = languageOfFile(path) ?? DEFAULT_LANGUAGE;
  // An empty text would mean the example.
  return { program: language.sourceInFile(path, await readText(path)) || ' ' };
}

export async function trace(
  scene: string,
  file: string | undefined,
  flags: { seed?: string; set?: string[]; program?: string },
  build: string,
) {
  const tracer = find(tracers, scene, 'scene');
  const settings: Settings = {
    seed: flags.seed === undefined ? DEFAULT_SEED : wholeFlag('--seed', flags.seed, MOST_SEED),
    options: { ...optionsOf(tracer, flags.set ?? []), ...(await programOf(tracer, flags)) },
  };
  // The seed alone draws a practice set, and a program that is given a call may read nothing.
  const isUnread =
    tasks.has(idOf(scene)) || (!file && !!settings.options.call && process.stdin.isTTY);
  const given = isUnread ? '' : await readText(file);
  const text = given || (tracer.inputFor?.(settings.options) ?? '');

  function* events(inputs: unknown[]) {
    for (const [index, input] of inputs.entries()) {
      let step = 0;
      for (const event of tracer.events(tracer.record(input, settings, () => {}))) {
        yield { case: index + 1, step: step++, ...event };
      }
    }
  }
  await placing(text, flags.program ?? file, async () => {
    const inputs = tracer.reader.read(text, settings, tellDoubt);
    settings.lastRun = await tracer.prepare?.(inputs[0], settings)?.(pythonOf(build), NO_MONITOR);
    await printLines(events(inputs));
  });
}
