/** Makes a failing input as small as it will go. */
import { Shrinker } from '../check/shrinker';
import { counted } from '../trace/numbers';
import type { Failed, Judge } from './judge';
import { bySize, type InputSource, type TestInput } from './sources/source';

const MOST_RUNS = 20_000;
const MOST_MS = 20_000;
/** So many candidates are tried at a time, or fewer if together they would have more items than this. */
const WIDTH = 32;
const MOST_ITEMS_AT_A_TIME = 5000;
/** Making an input takes about a millisecond for so many items. */
const ITEMS_PER_MS = 300;

/** A failure of time is left as it is, since each try would take the whole limit. */
export async function shrink(
  judge: Judge,
  source: InputSource,
  start: Failed,
  onprogress: (doing: string) => void = () => {},
) {
  if (start.kind === 'time' || start.input.seed === undefined) return { failed: start };
  const passed = new Set<string>();
  const rules = {
    only: start.kind,
    isAlone: start.kind !== 'wrong' && start.kind !== 'right-crash',
  };

  const shrinker: Shrinker<unknown, Failed> = new Shrinker(start, {
    get width() {
      const fitting = Math.floor(MOST_ITEMS_AT_A_TIME / shrinker.best.input.size[0]);
      return Math.max(1, Math.min(WIDTH, fitting));
    },
    mostRuns: MOST_RUNS,
    mostMs: MOST_MS,
    async try(seeds, best) {
      onprogress(
        `Shrinking a failing input. It now has ${counted(best.input.size[0], 'number or letter', 'numbers and letters')}.`,
      );
      const made = await source.make(seeds);
      const isNew = (input: TestInput | undefined, at: number): input is TestInput =>
        !!input &&
        bySize(input, best.input) < 0 &&
        !passed.has(input.text) &&
        made.findIndex((other) => other?.text === input.text) === at;
      const verdicts = await judge.try(made.filter(isNew), rules);
      for (const { input } of verdicts.done) passed.add(input.text);
      const { failed } = verdicts;
      const ms = verdicts.ms + (seeds.length * best.input.size[0]) / ITEMS_PER_MS;
      return { passed: failed ? made.indexOf(failed.input) : seeds.length, failed, ms };
    },
  });
  await source.reduce(shrinker as Parameters<InputSource['reduce']>[0]);
  const { best, isSpent } = shrinker;
  const confirmed = best === start ? start : await judge.again(best);
  return { failed: confirmed ?? start, mayBeSmaller: isSpent || !confirmed };
}
