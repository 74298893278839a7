import { illegalMove } from '$lib/engines/game/match';
import { InputError } from '$lib/base/input-error';
import { grouped } from '$lib/base/numbers';
import { firstIndex, spacedLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { groupAfter, insideOf, ROOT, solveForest, textWithout, type Forest } from '../model/forest';
import { forestOf, isLong, stringReader, type Brackets } from '../model/read-strings';
import { passTargets, targetInside, winningPairs, type Targets } from '../model/targets';

/** `moves` holds the pairs deleted so far, each by its opening bracket's place at the time. */
export type MoveOptions = { working: 'off' | 'on'; moves: string };

/** With the working on, a group takes three steps in place of the last alone. */
const PHASES = ['level-read', 'others-found', 'target-passed'] as const;
const WORDS = { 'level-read': 'level', 'others-found': 'others', 'target-passed': 'pair' };

export type MoveEvent =
  | { type: 'values-found'; grundy: number }
  /** The group's level is worth `level` and must become `target`, so its `value` must be `wanted`. */
  | {
      type: (typeof PHASES)[number];
      open: number;
      value: number;
      level: number;
      target: number;
      wanted: number;
    }
  /** `first` holds where the first few winning moves open. */
  | { type: 'moves-found'; count: number; first: number[] };

export interface MoveTrace extends Targets {
  forest: Forest;
  winners: Int32Array;
  /** The steps that each group takes. */
  pace: number;
  /** The moves that led to this string. */
  played: number[];
}

export interface MoveFrame {
  forest: Forest;
  event: MoveEvent;
  /** The pair in hand, or `ROOT`. */
  pair: number;
  /** Targets have reached the visited pairs up to this one. */
  reached: number;
  played: number[];
}

const MOST_NAMED = 6;

/** The step at which a target reaches a pair, if one does. */
export function stepOfPair({ visited, pace }: MoveTrace, pair: number): number | undefined {
  const index = firstIndex(visited.length, (one) => visited[one] >= pair);
  return visited[index] === pair ? pace * (index + 1) : undefined;
}

function frameAt(trace: MoveTrace, step: number): MoveFrame {
  const { forest, visited, wanted, winners, pace, played } = trace;
  if (step === 0)
    return {
      forest,
      event: { type: 'values-found', grundy: forest.grundy },
      pair: ROOT,
      reached: ROOT,
      played,
    };
  if (step > pace * visited.length) {
    const first = [...winners.subarray(0, MOST_NAMED)].map((pair) => forest.open[pair] + 1);
    const event = { type: 'moves-found', count: winners.length, first } as const;
    return { forest, event, pair: winners[0] ?? ROOT, reached: forest.pairs, played };
  }
  const pair = visited[Math.floor((step - 1) / pace)];
  const type = PHASES[PHASES.length - pace + ((step - 1) % pace)];
  const parent = forest.parent[pair];
  const event: MoveEvent = {
    type,
    open: forest.open[pair] + 1,
    value: forest.value[pair],
    level: insideOf(forest, parent),
    target: targetInside(trace, parent),
    wanted: wanted[pair],
  };
  return { forest, event, pair, reached: type === 'target-passed' ? pair : pair - 1, played };
}

const MOST_MOVES = 200;

/** What is left of a forest after some moves. */
function afterMoves(start: Forest, moves: string[]): Forest {
  if (moves.length > MOST_MOVES)
    throw new InputError(
      `This game is over the limit of ${MOST_MOVES} moves. Enter the string again to start afresh.`,
    );
  return moves.reduce((forest, move, turn) => {
    const pair = forest.pairAt[Number(move) - 1];
    if (String(forest.open[pair] + 1) !== move || pair === undefined) throw illegalMove(turn, move);
    const kept = (_: number, other: number) => other < pair || other >= groupAfter(forest, pair);
    return { ...solveForest(textWithout(forest, pair)), vertices: forest.vertices?.filter(kept) };
  }, start);
}

const lastOf = ({ visited, pace }: MoveTrace) => pace * visited.length + 1;

export default {
  reader: stringReader(),
  options: {
    working: { initial: 'off', values: ['off', 'on'] },
    moves: { initial: '', perInput: true },
  },
  isHeavy: isLong,
  record(input, { options }) {
    const moves = options.moves.split('.').filter(Boolean);
    const forest = afterMoves(forestOf(input), moves);
    const targets = passTargets(forest);
    return {
      forest,
      ...targets,
      winners: winningPairs(forest, targets),
      pace: options.working === 'on' ? PHASES.length : 1,
      played: moves.map(Number),
    };
  },
  frameAt,
  timeline(trace) {
    const { forest, visited, wanted, winners, pace } = trace;
    function nameOf(step: number) {
      const { event } = frameAt(trace, step);
      return 'open' in event ? `${WORDS[event.type]}-${event.open}` : undefined;
    }
    return {
      last: lastOf(trace),
      grains: [{ name: 'winning move', stopsAt: (step) => wanted[visited[step / pace - 1]] === 0 }],
      ...spacedLandmarks(winners.length, (index) => ({
        step: stepOfPair(trace, winners[index]) ?? 0,
        label: `winning move at ${grouped(forest.open[winners[index]] + 1)}`,
      })),
      nameOf,
      stepOf(name) {
        const [word, open] = name.split('-');
        const step = stepOfPair(trace, forest.pairAt[Number(open) - 1] ?? ROOT);
        if (!step || nameOf(step) !== `pair-${open}` || name !== `${word}-${open}`)
          return undefined;
        // Without the working, a group's one step stands for all its moments.
        const early = Object.values(WORDS).reverse().indexOf(word);
        return early < 0 ? undefined : step - Math.min(early, pace - 1);
      },
    };
  },
  *events(trace) {
    for (let step = 0; step <= lastOf(trace); step += 1) yield frameAt(trace, step).event;
  },
} satisfies Tracer<Brackets, MoveTrace, MoveFrame, MoveOptions>;
