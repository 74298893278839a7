import { grouped } from '$lib/base/numbers';
import { firstIndex, spacedLandmarks, type Timeline } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import {
  depthOf,
  groupAfter,
  groupsIn,
  insideOf,
  opensAt,
  ROOT,
  winnerOf,
  type Forest,
} from '../model/forest';
import { forestOf, isLong, stringReader, type Brackets } from '../model/read-strings';

/** Positions count from 1. The whole string stands as a pair from 0 to one past its end. */
interface Place {
  open: number;
  close: number;
}

export type PeelEvent =
  | { type: 'string-read'; pairs: number }
  | ({ type: 'pair-matched'; depth: number } & Place)
  | ({ type: 'pair-peeled' | 'pile-made' | 'piles-lined-up' } & Place)
  | ({ type: 'bits-cancelled' | 'piles-merged'; xor: number } & Place)
  | ({ type: 'coin-dropped'; value: number } & Place)
  | { type: 'winner-found'; grundy: number; winner: string };

export interface PeelTrace {
  forest: Forest;
  /** By position, and one past the end: the first step that the bracket gives rise to. */
  firstStep: Int32Array;
}

export interface PeelFrame {
  forest: Forest;
  event: PeelEvent;
  /** The pair in hand, or `ROOT`. */
  pair: number;
  /** How many brackets the peeling has dealt with. */
  done: number;
}

/** A closing bracket's steps. One group inside needs only the last, and an empty pair none. */
const CLOSING = ['piles-lined-up', 'bits-cancelled', 'piles-merged', 'coin-dropped'] as const;
const WORDS: Partial<Record<PeelEvent['type'], string>> = {
  'pair-matched': 'match',
  'pair-peeled': 'peel',
  'pile-made': 'pile',
  'piles-lined-up': 'binary',
  'bits-cancelled': 'cancel',
  'piles-merged': 'merge',
  'coin-dropped': 'pile',
};

function record(input: Brackets): PeelTrace {
  const forest = forestOf(input);
  const { pairs, open, close } = forest;
  // Each bracket's own number of steps is written after it, and these are then added up.
  const firstStep = new Int32Array(2 * pairs + 1);
  for (let pair = 0; pair < pairs; pair += 1) {
    const hasGroups = Number(close[pair] > open[pair] + 1);
    const hasSeveral = Number(pair + 1 < pairs && close[pair + 1] < close[pair] - 1);
    firstStep[open[pair] + 1] = 1;
    firstStep[close[pair] + 1] = hasGroups + hasSeveral * (CLOSING.length - 1);
  }
  firstStep[0] = pairs + 1;
  for (let at = 0; at < 2 * pairs; at += 1) firstStep[at + 1] += firstStep[at];
  return { forest, firstStep };
}

const lastStep = ({ forest, firstStep }: PeelTrace) =>
  firstStep[2 * forest.pairs] + (groupsIn(forest, ROOT, 2).length > 1 ? 2 : 0);

function frameAt(trace: PeelTrace, step: number): PeelFrame {
  const { forest, firstStep } = trace;
  const { pairs, grundy } = forest;
  const frame = (pair: number, done: number, event: PeelEvent) => ({ forest, event, pair, done });
  const placeOf = (pair: number) => ({
    open: forest.open[pair] + 1,
    close: forest.close[pair] + 1,
  });

  if (step === 0) return frame(ROOT, 0, { type: 'string-read', pairs });
  if (step <= pairs) {
    return frame(step - 1, 0, {
      type: 'pair-matched',
      ...placeOf(step - 1),
      depth: depthOf(forest, step - 1),
    });
  }
  const at = firstIndex(firstStep.length, (index) => firstStep[index] > step) - 1;
  if (step === lastStep(trace))
    return frame(ROOT, at, { type: 'winner-found', grundy, winner: winnerOf(grundy) });

  const isTop = at === 2 * pairs;
  const pair = isTop ? ROOT : forest.pairAt[at];
  const place = isTop ? { open: 0, close: at + 1 } : placeOf(pair);
  if (!isTop && opensAt(forest, at)) {
    const isEmpty = place.close === place.open + 1;
    return frame(pair, at + (isEmpty ? 2 : 1), {
      type: isEmpty ? 'pile-made' : 'pair-peeled',
      ...place,
    });
  }
  const type = CLOSING[isTop ? step - firstStep[at] : CLOSING.length - (firstStep[at + 1] - step)];
  const xor = insideOf(forest, pair);
  if (type === 'coin-dropped') return frame(pair, at + 1, { type, ...place, value: xor + 1 });
  return frame(pair, at, type === 'piles-lined-up' ? { type, ...place } : { type, ...place, xor });
}

function timeline(trace: PeelTrace): Timeline {
  const { forest, firstStep } = trace;
  const last = lastStep(trace);
  function nameOf(step: number) {
    const { event } = frameAt(trace, step);
    return 'open' in event ? `${WORDS[event.type]}-${event.open || 'top'}` : undefined;
  }
  const isPile = (step: number) =>
    step > forest.pairs && WORDS[frameAt(trace, step).event.type] === 'pile';
  const groups = groupsIn(forest, ROOT, 10);
  const areAll =
    groups.length === 0 || groupAfter(forest, groups[groups.length - 1]) === forest.pairs;
  const starts = areAll ? groups.map((group) => forest.open[group]) : [0];
  const matching = { step: 0, label: 'matching the pairs' };
  const peeling = spacedLandmarks(starts.length, (index) => ({
    step: firstStep[starts[index]],
    label: `peeling from bracket ${grouped(starts[index] + 1)}`,
  }));
  const winner = { step: firstStep[2 * forest.pairs], label: 'the winner' };
  return {
    last,
    grains: [{ name: 'pile', stopsAt: (step) => step === forest.pairs || isPile(step) }],
    landmarks: [matching, ...peeling.landmarks, winner],
    labelAt: (step) =>
      step >= winner.step ? winner.label : (peeling.labelAt?.(step) ?? matching.label),
    nameOf,
    stepOf(name) {
      const [, position] = name.match(/^[a-z]+-(\d+|top)$/) ?? [];
      const pair = forest.pairAt[Number(position) - 1] ?? ROOT;
      const end = firstStep[pair === ROOT ? 2 * forest.pairs : forest.close[pair]];
      const candidates = [
        pair + 1,
        firstStep[forest.open[pair]] ?? 0,
        end,
        end + 1,
        end + 2,
        end + 3,
      ];
      return candidates.find((step) => step <= last && nameOf(step) === name);
    },
  };
}

export default {
  reader: stringReader(),
  isHeavy: isLong,
  record,
  timeline,
  frameAt,
  *events(trace) {
    for (let step = 0, last = lastStep(trace); step <= last; step += 1)
      yield frameAt(trace, step).event;
  },
  result: ({ forest }) => forest.grundy,
} satisfies Tracer<Brackets, PeelTrace, PeelFrame>;
