import { InputError } from '../../base/input-error';
import type { Reader, Tracer } from '../../trace/tracer';
import { Analysis, type Game } from './game';
import { GAME_OPTIONS, type GameOptions } from './match';
import { numbersInNames, type SolvedGame } from './solved-game';
import { GRUNDY_STEPS, traceGame, type GrundyFrame, type GrundyTrace } from './steps';

export interface GameStatement<Position> extends Game<Position> {
  start: Position;
}

const MOST_POSITIONS = 24;

function solveStatement<Position>(game: GameStatement<Position>): SolvedGame {
  const analysis = new Analysis(game);
  const graph = analysis.graphFrom(game.start);
  if (graph.length > MOST_POSITIONS)
    throw new InputError(
      `This game has ${graph.length} positions, over the limit of ${MOST_POSITIONS} for a graph that can be read.`,
    );
  const positions = graph.map(({ position, moves }) => ({
    key: analysis.keyOf(position),
    name: analysis.nameOf(position),
    moves,
  }));
  // A name that starts with its key, such as "6 pins", counts as that number.
  const shortNames = positions.map(({ key, name }) => (name.startsWith(key) ? key : name));
  return {
    positions,
    values: graph.map(({ value }) => value),
    start: [positions.length - 1],
    numbers: numbersInNames(shortNames),
  };
}

/** The tracer of a stated game, whose positions get their Grundy values, one a step. */
export const grundyTracer = <Input, Position>(
  reader: Reader<Input>,
  gameOf: (input: Input) => GameStatement<Position>,
): Tracer<Input, GrundyTrace, GrundyFrame, GameOptions> => ({
  ...GRUNDY_STEPS,
  reader,
  options: GAME_OPTIONS,
  record: (input, settings) => traceGame(solveStatement(gameOf(input)), settings),
});
