import { InputError } from '../../base/input-error';
import { smallTracer } from '../../trace/small-tracer';
import type { Reader } from '../../trace/tracer';
import { Analysis, xorOf, type Game } from './game';

/** A position in the graph. Each move is the places of the parts that it leaves. */
export interface GamePosition {
  key: string;
  name: string;
  moves: number[][];
}

export type GrundyEvent =
  | { type: 'graph-built'; positions: GamePosition[] }
  /** `reached` has the value of each move. */
  | { type: 'position-valued'; index: number; key: string; reached: number[]; value: number }
  | { type: 'winner-found'; value: number; winningMoves: number[][] };

export interface GrundyFrame {
  event: GrundyEvent;
  /** Each after all that it leads to, so the start is the last. */
  positions: GamePosition[];
  /** The values so far, by position. */
  values: number[];
  /** The position that a question is about. */
  asked?: number;
}

export interface GameStatement<Position> extends Game<Position> {
  start: Position;
}

const MOST_POSITIONS = 24;

/** The tracer of a game whose positions are labelled with their Grundy values, one a step. */
export const grundyTracer = <Input, Position>(
  reader: Reader<Input>,
  gameOf: (input: Input) => GameStatement<Position>,
) =>
  smallTracer<Input, GrundyEvent, GrundyFrame>({
    reader,
    *solve(input) {
      const game = gameOf(input);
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
      const valueOf = (parts: number[]) => xorOf(parts.map((part) => graph[part].value));
      yield { type: 'graph-built', positions };
      for (const [index, { moves, value }] of graph.entries())
        yield {
          type: 'position-valued',
          index,
          key: positions[index].key,
          reached: moves.map(valueOf),
          value,
        };
      const { moves, value } = graph[graph.length - 1];
      yield {
        type: 'winner-found',
        value,
        winningMoves: moves.filter((parts) => valueOf(parts) === 0),
      };
    },
    fold: (past) => ({
      event: past[past.length - 1],
      positions: past.find((event) => event.type === 'graph-built')?.positions ?? [],
      values: past.filter((event) => event.type === 'position-valued').map(({ value }) => value),
    }),
    moment: (event) =>
      event.type === 'position-valued'
        ? `value-${event.key}`
        : event.type === 'winner-found'
          ? 'winner'
          : undefined,
  });
