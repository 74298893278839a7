/** The steps of a solved game: each position's value, then any row, then the winner and the match. */
import { range } from '../../base/numbers';
import type { Timeline } from '../../trace/timeline';
import type { Settings } from '../../trace/tracer';
import { gameFrame, playGame, winningMoves, type GameFrame, type GameOptions } from './match';
import { reachedFrom, rulesOf, type GamePosition, type SolvedGame } from './solved-game';

export interface GrundyTrace extends SolvedGame {
  /** The value of the start. */
  grundy: number;
  /** What each winning move from the start leaves of the whole game. */
  winningMoves: number[][];
  /** The game against the opponent, as far as it has been played. */
  match: GameFrame<number[]>;
}

export type GrundyEvent =
  | { type: 'graph-built'; positions: GamePosition[] }
  /** `reached` has the value of each move. */
  | { type: 'position-valued'; index: number; key: string; reached: number[]; value: number }
  | { type: 'row-extended' }
  | { type: 'winner-found'; value: number; winningMoves: number[][] };

export interface GrundyFrame {
  trace: GrundyTrace;
  event: GrundyEvent;
  /** How many positions have their values. */
  valuedCount: number;
  /** The position that a question is about. */
  askedIndex?: number;
}

/** Finds the winner, and plays the moves that the link's options hold. */
export function traceGame<Game extends SolvedGame>(
  game: Game,
  settings: Settings<GameOptions>,
): Game & GrundyTrace {
  const rules = rulesOf(game);
  const { start } = game;
  return {
    ...game,
    grundy: rules.value(start),
    winningMoves: winningMoves(rules, start).map((move) => rules.after(start, move)),
    match: gameFrame(rules, [...playGame(rules, start, settings)]),
  };
}

/** The step at which a position gets its value. Step 0 shows the game with no values. */
export const stepOfPosition = (index: number) => index + 1;

const lastStep = ({ positions, row }: GrundyTrace) => positions.length + (row ? 2 : 1);

export function eventAt(trace: GrundyTrace, step: number): GrundyEvent {
  const { positions, values } = trace;
  if (step === 0) return { type: 'graph-built', positions };
  if (step <= positions.length) {
    const index = step - 1;
    const { key } = positions[index];
    const reached = reachedFrom(trace, index);
    return { type: 'position-valued', index, key, reached, value: values[index] };
  }
  if (step < lastStep(trace)) return { type: 'row-extended' };
  return { type: 'winner-found', value: trace.grundy, winningMoves: trace.winningMoves };
}

function timeline(trace: GrundyTrace): Timeline {
  const last = lastStep(trace);
  const moments = [undefined, ...trace.positions.map(({ key }) => `value-${key}`)];
  const landmarks = [];
  if (trace.row) {
    moments.push('row');
    landmarks.push({ step: last - 1, label: 'Row' });
  }
  moments.push('winner');
  landmarks.push({ step: last, label: 'Play' });
  return {
    last,
    grains: [],
    landmarks,
    nameOf: (step) => moments[step],
    stepOf: (name) => (moments.includes(name) ? moments.indexOf(name) : undefined),
  };
}

/** The parts of a tracer that read a `GrundyTrace`, whatever recorded it. */
export const GRUNDY_STEPS = {
  timeline,
  frameAt: (trace: GrundyTrace, step: number): GrundyFrame => ({
    trace,
    event: eventAt(trace, step),
    valuedCount: Math.min(step, trace.positions.length),
  }),
  events: (trace: GrundyTrace) => range(0, lastStep(trace)).map((step) => eventAt(trace, step)),
  result: ({ grundy }: GrundyTrace) => grundy,
};
