/** The two commands that run a solver. */
import { listed } from '$lib/trace/numbers';
import { MOST_SEED } from '$lib/trace/random';
import { placeRefusal, quote, Refusal } from '$lib/trace/refusal';
import { DEFAULT_SEED, initialOptions, type ReportDoubt, type Tracer } from '$lib/trace/tracer';
import judges from 'catalogue:judges';
import tasks from 'catalogue:tasks';
import tracers from 'catalogue:tracers';
import { printLines, readText } from './streams';
import { wholeFlag, WrongCall } from './usage';

const idOf = (name: string) => name.toLowerCase().replace(/\/$/, '');

function find<Found>(known: Map<string, Found>, name: string, noun: string): Found {
  const found = known.get(idOf(name));
  if (found) return found;
  throw new WrongCall(`There is no ${noun} “${name}”. Choose ${listed([...known.keys()], 'or')}.`);
}

/** Runs `use`, and gives any refusal its place in the text. */
async function placing(text: string, file: string | undefined, use: () => Promise<void>) {
  try {
    await use();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message } = placeRefusal(error, text);
    throw new Refusal(file && file !== '-' ? `${file}: ${message}` : message);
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

export async function trace(
  scene: string,
  file: string | undefined,
  flags: { seed?: string; set?: string[] },
) {
  const tracer = find(tracers, scene, 'scene');
  const settings = {
    seed: flags.seed === undefined ? DEFAULT_SEED : wholeFlag('--seed', flags.seed, MOST_SEED),
    options: optionsOf(tracer, flags.set ?? []),
  };
  // The seed alone draws a practice set.
  const text = tasks.has(idOf(scene)) ? '' : await readText(file);

  function* events() {
    for (const [index, input] of tracer.reader.read(text, settings, tellDoubt).entries()) {
      let step = 0;
      for (const event of tracer.events(tracer.record(input, settings, () => {}))) {
        yield { case: index + 1, step: step++, ...event };
      }
    }
  }
  await placing(text, file, () => printLines(events()));
}
