import { illegalMove } from '$lib/engines/game/match';
import { InputError } from '$lib/base/input-error';
import { grouped } from '$lib/base/numbers';
import { firstIndex, spacedLandmarks } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import { groupAfter, insideOf, ROOT, solveForest, textWithout, type Forest } from '../model/forest';
import { forestOf, isLong, stringReader, type Brackets } from '../model/read-strings';
import { passTargets, targetInside, winningPairs, type Targets } from '../model/targets';
import { MOMENT_WORDS, phasesOf, type Phase, type Working } from './phases';

/** `moves` holds the pairs deleted so far, each by its opening bracket's place at the time. */
export type MoveOptions = { working: Working; moves: string };

/** The group's level is worth `level` and must become `target`, so its `value` must be `wanted`. */
export interface GroupEvent extends Phase {
  open: number;
  value: number;
  level: number;
  target: number;
  wanted: number;
}

export type MoveEvent =
  | { type: 'values-found'; grundy: number }
  | GroupEvent
  /** `first` holds where the first few winning moves open. */
  | { type: 'moves-found'; count: number; first: number[] };

export interface MoveTrace extends Targets {
  forest: Forest;
  winners: Int32Array;
  working: Working;
  /** For each visited pair in turn, its first step; and then the last step of all. */
  firstStep: Int32Array;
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

/** Where a pair stands among the visited ones, if a target reaches it. */
export function visitOf({ visited }: MoveTrace, pair: number): number | undefined {
  const visit = firstIndex(visited.length, (one) => visited[one] >= pair);
  return visited[visit] === pair ? visit : undefined;
}

const lastOf = ({ firstStep }: MoveTrace) => firstStep[firstStep.length - 1];
const phasesAt = ({ forest, wanted, working }: MoveTrace, pair: number) =>
  phasesOf(forest, pair, wanted[pair], working);
const passingIn = (phases: Phase[]) => phases.findIndex(({ type }) => type === 'target-passed');
const momentOf = ({ type, block }: Phase, open: number) =>
  `${MOMENT_WORDS[type]}-${open}${block ? `-${block}` : ''}`;

/** A step that this amount of working leaves out is stood for by the one that gives the target. */
function stepOfMoment(trace: MoveTrace, name: string): number | undefined {
  const { forest, wanted, firstStep } = trace;
  const open = Number(name.split('-')[1]);
  const pair = forest.pairAt[open - 1] ?? ROOT;
  const visit = visitOf(trace, pair);
  if (visit === undefined || forest.open[pair] + 1 !== open) return undefined;
  const isNamed = (phase: Phase) => momentOf(phase, open) === name;
  const phases = phasesAt(trace, pair);
  if (phases.some(isNamed)) return firstStep[visit] + phases.findIndex(isNamed);
  const isKnown = (['on', 'full'] as const).some((working) =>
    phasesOf(forest, pair, wanted[pair], working).some(isNamed),
  );
  return isKnown ? firstStep[visit] + passingIn(phases) : undefined;
}

function frameAt(trace: MoveTrace, step: number): MoveFrame {
  const { forest, visited, wanted, winners, firstStep, played } = trace;
  if (step === 0)
    return {
      forest,
      event: { type: 'values-found', grundy: forest.grundy },
      pair: ROOT,
      reached: ROOT,
      played,
    };
  if (step >= lastOf(trace)) {
    const first = [...winners.subarray(0, MOST_NAMED)].map((pair) => forest.open[pair] + 1);
    const event = { type: 'moves-found', count: winners.length, first } as const;
    return { forest, event, pair: winners[0] ?? ROOT, reached: forest.pairs, played };
  }
  const visit = firstIndex(visited.length, (one) => firstStep[one + 1] > step);
  const pair = visited[visit];
  const phases = phasesAt(trace, pair);
  const phase = step - firstStep[visit];
  const parent = forest.parent[pair];
  const event: MoveEvent = {
    ...phases[phase],
    open: forest.open[pair] + 1,
    value: forest.value[pair],
    level: insideOf(forest, parent),
    target: targetInside(trace, parent),
    wanted: wanted[pair],
  };
  return { forest, event, pair, reached: phase >= passingIn(phases) ? pair : pair - 1, played };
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

export default {
  reader: stringReader(),
  options: {
    working: { initial: 'off', values: ['off', 'on', 'full'] },
    moves: { initial: '', perInput: true },
  },
  isHeavy: isLong,
  record(input, { options }) {
    const moves = options.moves.split('.').filter(Boolean);
    const forest = afterMoves(forestOf(input), moves);
    const targets = passTargets(forest);
    const firstStep = new Int32Array(targets.visited.length + 1);
    firstStep[0] = 1;
    targets.visited.forEach((pair, visit) => {
      const phases = phasesOf(forest, pair, targets.wanted[pair], options.working);
      firstStep[visit + 1] = firstStep[visit] + phases.length;
    });
    return {
      forest,
      ...targets,
      winners: winningPairs(forest, targets),
      working: options.working,
      firstStep,
      played: moves.map(Number),
    };
  },
  frameAt,
  timeline(trace) {
    const { forest, winners } = trace;
    function isWinAt(step: number) {
      const { event } = frameAt(trace, step);
      return event.type === 'target-passed' && event.wanted === 0;
    }
    return {
      last: lastOf(trace),
      grains: [{ name: 'winning move', stopsAt: isWinAt }],
      ...spacedLandmarks(winners.length, (index) => {
        const open = forest.open[winners[index]] + 1;
        return {
          step: stepOfMoment(trace, `pair-${open}`) ?? 0,
          label: `winning move at ${grouped(open)}`,
        };
      }),
      nameOf(step) {
        const { event } = frameAt(trace, step);
        return 'open' in event ? momentOf(event, event.open) : undefined;
      },
      stepOf: (name) => stepOfMoment(trace, name),
    };
  },
  *events(trace) {
    for (let step = 0; step <= lastOf(trace); step += 1) yield frameAt(trace, step).event;
  },
} satisfies Tracer<Brackets, MoveTrace, MoveFrame, MoveOptions>;
