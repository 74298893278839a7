/** The steps of a program's game: each position's value, the row, and the winner, whom one can play. */
import type { Tracer } from '../trace/tracer';
import { xorOf } from '../engines/game/game';
import {
  GAME_OPTIONS,
  gameFrame,
  playGame,
  sideBySide,
  winningMoves,
  type GameFrame,
  type GameOptions,
} from '../engines/game/match';
import type { Language } from './language';
import {
  programTracerParts,
  type Example,
  type ProgramOptions,
  type Submission,
} from './submission';
import { solveGame, type SolvedGame } from './solved-game';

export interface GameTrace extends SolvedGame {
  grundy: number;
  /** What each winning move from the start leaves of the whole game. */
  winning: number[][];
  /** The game against the opponent, as far as it has been played. */
  match: GameFrame<number[]>;
}

export type GameMoment =
  | { type: 'graph-built' | 'row-extended' | 'winner-found' }
  | { type: 'position-valued'; index: number };

export interface ProgramGameFrame {
  trace: GameTrace;
  moment: GameMoment;
  /** How many positions have their values. */
  valued: number;
}

export type ProgramGameOptions = ProgramOptions & GameOptions;
export type GameTracer = Tracer<Submission, GameTrace, ProgramGameFrame, ProgramGameOptions>;

export const rulesOf = ({ positions }: SolvedGame) =>
  sideBySide<number>({ moves: (index) => positions[index].moves });

/** The value of each move from a position. */
export const reachedFrom = ({ positions, values }: SolvedGame, index: number) =>
  positions[index].moves.map((parts) => xorOf(parts.map((part) => values[part])));

const lastOf = ({ positions, row }: GameTrace) => positions.length + (row ? 2 : 1);

function frameAt(trace: GameTrace, step: number): ProgramGameFrame {
  const valued = Math.min(step, trace.positions.length);
  if (step > 0 && step === valued)
    return { trace, valued, moment: { type: 'position-valued', index: step - 1 } };
  const type = step === 0 ? 'graph-built' : step < lastOf(trace) ? 'row-extended' : 'winner-found';
  return { trace, valued, moment: { type } };
}

function fieldsOf({ trace, moment }: ProgramGameFrame): object {
  const { positions, values, row, period, grundy, winning } = trace;
  if (moment.type === 'position-valued') {
    const { index } = moment;
    const reached = reachedFrom(trace, index);
    return { position: positions[index].name, reached, value: values[index] };
  }
  if (moment.type === 'graph-built') return { positions: positions.length };
  if (moment.type === 'row-extended') return { row, apparentPeriod: period ?? null };
  const winningMoves = winning.map((parts) => parts.map((part) => positions[part].name));
  return { grundy, winner: grundy ? 'first' : 'second', winningMoves };
}

function timeline(trace: GameTrace) {
  const { positions, row } = trace;
  const last = lastOf(trace);
  function nameOf(step: number) {
    const { moment } = frameAt(trace, step);
    if (moment.type === 'position-valued') return `value-${positions[moment.index].key}`;
    return { 'graph-built': undefined, 'row-extended': 'row', 'winner-found': 'winner' }[
      moment.type
    ];
  }
  function stepOf(name: string) {
    const index = positions.findIndex(({ key }) => `value-${key}` === name);
    if (index >= 0) return index + 1;
    return name === 'winner' ? last : name === 'row' && row ? last - 1 : undefined;
  }
  const landmarks = [
    ...(row ? [{ step: last - 1, label: 'Row' }] : []),
    { step: last, label: 'Play' },
  ];
  return { last, grains: [], landmarks, nameOf, stepOf };
}

/** The tracer of any game that a program states by its `moves`. */
export function programGameTracer(
  language: Language,
  examples: Record<string, Example>,
): GameTracer {
  const { options, shared, resultOf } = programTracerParts({
    language,
    kind: 'game',
    examples,
    readResult: solveGame,
  });
  return {
    ...shared,
    options: { ...options, ...GAME_OPTIONS },
    record(submission, settings) {
      const game = resultOf(submission, settings);
      const rules = rulesOf(game);
      const { start } = game;
      return {
        ...game,
        grundy: rules.value(start),
        winning: winningMoves(rules, start).map((move) => rules.after(start, move)),
        match: gameFrame(rules, [...playGame(rules, start, settings)]),
      };
    },
    timeline,
    frameAt,
    *events(trace) {
      for (let step = 0; step <= lastOf(trace); step += 1) {
        const frame = frameAt(trace, step);
        yield { type: frame.moment.type, ...fieldsOf(frame) };
      }
    },
    result: ({ grundy }) => grundy,
  };
}
