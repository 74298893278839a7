import { grouped } from '$lib/base/numbers';
import { spacedLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { depthAfter, opensAt, ROOT, solveForest, winnerOf, type Forest } from '../model/forest';
import { isLong, stringReader, textOf, type Brackets } from '../model/read-strings';

export type ScanOptions = { form: 'stack' | 'recursive' | 'oneline' };

export type ScanEvent =
  | { type: 'scan-started'; brackets: number }
  | { type: 'pair-opened'; position: number; depth: number }
  | {
      type: 'pair-closed';
      position: number;
      depth: number;
      value: number;
      before: number;
      after: number;
    }
  | { type: 'winner-found'; grundy: number; winner: string };

/** One entry of the stack. */
export interface Level {
  depth: number;
  /** The open pair that it belongs to, or `ROOT`. */
  pair: number;
  /** The xor of the groups finished on it so far. */
  running: number;
}

export interface ScanFrame {
  forest: Forest;
  event: ScanEvent;
  /** How many brackets have been read. */
  read: number;
  /** The top of the stack, innermost first. */
  levels: Level[];
  /** A question is about the next bracket, and the level around the newest. */
  isAsked?: boolean;
}

const MOST_LEVELS = 24;

/** The stack's top entry once `read` brackets have been read. */
export function levelAfter(forest: Forest, read: number): Level {
  if (read === 0) return { depth: 0, pair: ROOT, running: 0 };
  const pair = forest.pairAt[read - 1];
  const depth = depthAfter(forest, read);
  if (opensAt(forest, read - 1)) return { depth, pair, running: 0 };
  return { depth, pair: forest.parent[pair], running: forest.before[pair] ^ forest.value[pair] };
}

function eventAt(forest: Forest, step: number): ScanEvent {
  const { pairs, grundy, pairAt, value, before } = forest;
  if (step === 0) return { type: 'scan-started', brackets: 2 * pairs };
  if (step > 2 * pairs) return { type: 'winner-found', grundy, winner: winnerOf(grundy) };
  const { depth, running } = levelAfter(forest, step);
  if (opensAt(forest, step - 1)) return { type: 'pair-opened', position: step, depth };
  const pair = pairAt[step - 1];
  return {
    type: 'pair-closed',
    position: step,
    depth,
    value: value[pair],
    before: before[pair],
    after: running,
  };
}

function frameAt(forest: Forest, step: number): ScanFrame {
  const read = Math.min(step, 2 * forest.pairs);
  const levels = [levelAfter(forest, read)];
  for (
    let [{ pair }] = levels;
    pair !== ROOT && levels.length < MOST_LEVELS;
    pair = forest.parent[pair]
  ) {
    levels.push(levelAfter(forest, forest.open[pair]));
  }
  return { forest, event: eventAt(forest, step), read, levels };
}

export default {
  reader: stringReader(),
  options: {
    form: { initial: 'stack', values: ['stack', 'recursive', 'oneline'], displayOnly: true },
  },
  isHeavy: isLong,
  record: (input) => solveForest(textOf(input)),
  frameAt,
  timeline(forest) {
    const brackets = 2 * forest.pairs;
    const isBracket = (step: number) => step >= 1 && step <= brackets;
    const nameOf = (step: number) =>
      isBracket(step) ? `${opensAt(forest, step - 1) ? 'open' : 'close'}-${step}` : undefined;
    return {
      last: brackets + 1,
      grains: [
        { name: 'group', stopsAt: (step) => isBracket(step) && depthAfter(forest, step) === 0 },
      ],
      ...spacedLandmarks(brackets, (at) => ({
        step: at + 1,
        label: `from bracket ${grouped(at + 1)}`,
      })),
      nameOf,
      stepOf(name) {
        const step = Number(name.split('-')[1]);
        return Number.isInteger(step) && nameOf(step) === name ? step : undefined;
      },
    };
  },
  *events(forest) {
    for (let step = 0; step <= 2 * forest.pairs + 1; step += 1) yield eventAt(forest, step);
  },
  result: ({ grundy }) => grundy,
} satisfies Tracer<Brackets, Forest, ScanFrame, ScanOptions>;
