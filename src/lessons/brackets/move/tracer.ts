import { grouped } from '$lib/trace/numbers';
import { firstIndex, someLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { insideOf, ROOT, type Forest } from '../model/forest';
import { forestOf, isLong, stringReader, type Brackets } from '../model/read-strings';
import { passTargets, targetInside, winningPairs, type Targets } from '../model/targets';

export type MoveEvent =
  | { type: 'values-found'; grundy: number }
  /** The group's level is worth `level` and must become `target`, so its `value` must be `wanted`. */
  | {
      type: 'target-passed';
      open: number;
      value: number;
      level: number;
      target: number;
      wanted: number;
    }
  /** `first` holds the first few winning moves' positions. */
  | { type: 'moves-found'; count: number; first: number[] };

export interface MoveTrace extends Targets {
  forest: Forest;
  winners: Int32Array;
}

export interface MoveFrame {
  forest: Forest;
  event: MoveEvent;
  /** The pair in hand, or `ROOT`. */
  pair: number;
  /** Targets have reached the visited pairs up to this one. */
  reached: number;
}

const MOST_NAMED = 6;

/** The step at which a target reaches a pair, if one does. */
export function stepOfPair({ visited }: Targets, pair: number): number | undefined {
  const index = firstIndex(visited.length, (one) => visited[one] >= pair);
  return visited[index] === pair ? index + 1 : undefined;
}

function frameAt(trace: MoveTrace, step: number): MoveFrame {
  const { forest, visited, wanted, winners } = trace;
  if (step === 0)
    return {
      forest,
      event: { type: 'values-found', grundy: forest.grundy },
      pair: ROOT,
      reached: ROOT,
    };
  if (step > visited.length) {
    const first = [...winners.subarray(0, MOST_NAMED)].map((pair) => forest.open[pair] + 1);
    const event = { type: 'moves-found', count: winners.length, first } as const;
    return { forest, event, pair: winners[0] ?? ROOT, reached: forest.pairs };
  }
  const pair = visited[step - 1];
  const parent = forest.parent[pair];
  const event: MoveEvent = {
    type: 'target-passed',
    open: forest.open[pair] + 1,
    value: forest.value[pair],
    level: insideOf(forest, parent),
    target: targetInside(trace, parent),
    wanted: wanted[pair],
  };
  return { forest, event, pair, reached: pair };
}

export default {
  reader: stringReader(),
  isHeavy: isLong,
  record(input) {
    const forest = forestOf(input);
    const targets = passTargets(forest);
    return { forest, ...targets, winners: winningPairs(forest, targets) };
  },
  frameAt,
  timeline(trace) {
    const { forest, visited, wanted, winners } = trace;
    const nameOf = (step: number) =>
      step >= 1 && step <= visited.length
        ? `pair-${forest.open[visited[step - 1]] + 1}`
        : undefined;
    return {
      last: visited.length + 1,
      grains: [{ name: 'winning move', stopsAt: (step) => wanted[visited[step - 1]] === 0 }],
      landmarks: someLandmarks(winners.length, (index) => ({
        step: stepOfPair(trace, winners[index]) ?? 0,
        label: `winning move at ${grouped(forest.open[winners[index]] + 1)}`,
      })),
      nameOf,
      stepOf(name) {
        const step = stepOfPair(trace, forest.pairAt[Number(name.split('-')[1]) - 1] ?? ROOT);
        return step && nameOf(step) === name ? step : undefined;
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= trace.visited.length + 1; step += 1)
      yield frameAt(trace, step).event;
  },
} satisfies Tracer<Brackets, MoveTrace, MoveFrame>;
