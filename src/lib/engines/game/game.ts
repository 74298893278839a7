/** An impartial game, stated by its moves. Two players take turns, and whoever cannot move loses. */
import { grouped } from '../../base/numbers';
import { InputError } from '../../base/input-error';

export interface Game<Position> {
  /** What each move leaves: independent parts, which are played side by side from then on. */
  moves(position: Position): Iterable<Position[]>;
  /** Tells positions apart, and names them in links. The default is `String`. */
  keyOf?(position: Position): string;
  /** The name that the reader is shown. The default is the key. */
  nameOf?(position: Position): string;
}

export const xorOf = (values: number[]) => values.reduce((total, value) => total ^ value, 0);

/** The least whole number that is not among the values. */
export function mex(values: number[]): number {
  const taken = new Set(values);
  let least = 0;
  while (taken.has(least)) least += 1;
  return least;
}

const ascending = (left: number, right: number) => left - right;

/** Each value once, from the least up. */
export const distinct = (values: number[]) => [...new Set(values)].sort(ascending);

export interface GameNode<Position> {
  position: Position;
  /** The parts that each move leaves, as indices in the graph. Moves that leave the same count once. */
  moves: number[][];
  value: number;
}

interface PositionMoves<Position> {
  position: Position;
  moves: Position[][];
}

const MOST_POSITIONS = 100_000;
const LONGEST_CYCLE_SHOWN = 10;

/** A game's Grundy values: mex over a position's moves, and xor over a move's parts. Each is found once. */
export class Analysis<Position> {
  readonly #solved = new Map<string, PositionMoves<Position> & { value: number }>();

  constructor(readonly game: Game<Position>) {}

  keyOf(position: Position): string {
    return this.game.keyOf?.(position) ?? String(position);
  }

  nameOf(position: Position): string {
    return this.game.nameOf?.(position) ?? this.keyOf(position);
  }

  /** `path` holds the positions of a play that then comes back to `repeated`. */
  #endlessGameError(path: Position[], repeated: Position): InputError {
    const first = path.findIndex((position) => this.keyOf(position) === this.keyOf(repeated));
    const names = [...path.slice(first), repeated].map((position) => this.nameOf(position));
    const isLong = names.length > LONGEST_CYCLE_SHOWN;
    const shown = isLong ? [...names.slice(0, 5), '…', ...names.slice(-3)] : names;
    return new InputError(
      `This game can go on for ever: ${shown.join(' → ')}. Every move must bring the end nearer.`,
    );
  }

  /** Searches depth first with an explicit stack, as a game may last longer than calls can nest. */
  #solve(start: Position) {
    // The path holds the positions from the start to the current one, which wait for their moves' values.
    const path = new Map<string, PositionMoves<Position>>();
    const stack = [start];
    while (stack.length > 0) {
      const position = stack[stack.length - 1];
      const key = this.keyOf(position);
      const waitingMoves = path.get(key)?.moves;
      if (waitingMoves) {
        const value = mex(waitingMoves.map((parts) => this.valueOf(...parts)));
        this.#solved.set(key, { position, moves: waitingMoves, value });
        path.delete(key);
      }
      if (this.#solved.has(key)) {
        stack.pop();
        continue;
      }
      const moves = [...this.game.moves(position)];
      path.set(key, { position, moves });
      if (path.size + this.#solved.size > MOST_POSITIONS)
        throw new InputError(
          `This game has more than the limit of ${grouped(MOST_POSITIONS)} positions.`,
        );
      for (const part of moves.flatMap((parts) => parts)) {
        if (path.has(this.keyOf(part))) {
          const positions = Array.from(path.values(), (entry) => entry.position);
          throw this.#endlessGameError(positions, part);
        }
        stack.push(part);
      }
    }
  }

  #entryOf(position: Position) {
    const key = this.keyOf(position);
    if (!this.#solved.has(key)) this.#solve(position);
    return this.#solved.get(key)!;
  }

  /** The value of these parts side by side: 0 exactly when the player to move loses. */
  valueOf(...parts: Position[]): number {
    return xorOf(parts.map((part) => this.#entryOf(part).value));
  }

  /** The parts that each winning move leaves. */
  winningMoves(position: Position): Position[][] {
    return this.#entryOf(position).moves.filter((parts) => this.valueOf(...parts) === 0);
  }

  /** Every position that can be reached, each after all that it leads to. A given `order` must do the same. */
  graphFrom(
    start: Position,
    order?: (left: Position, right: Position) => number,
  ): GameNode<Position>[] {
    const reached = new Map([[this.keyOf(start), start]]);
    for (const position of reached.values())
      for (const parts of this.#entryOf(position).moves)
        for (const part of parts) reached.set(this.keyOf(part), part);
    const entries = [...this.#solved].filter(([key]) => reached.has(key));
    if (order) entries.sort(([, left], [, right]) => order(left.position, right.position));
    const indices = new Map(entries.map(([key], index) => [key, index]));
    const indicesOf = (parts: Position[]) =>
      parts.map((part) => indices.get(this.keyOf(part))!).sort(ascending);
    return entries.map(([, { position, moves, value }]) => {
      const distinctMoves = new Map(moves.map(indicesOf).map((parts) => [parts.join(), parts]));
      return { position, value, moves: [...distinctMoves.values()] };
    });
  }
}

/** Parts side by side as one position, so that its value comes from mex alone, with no xor. */
export const asOnePosition = <Position>(game: Game<Position>): Game<Position[]> => ({
  *moves(parts) {
    for (const [place, part] of parts.entries())
      for (const left of game.moves(part)) yield [parts.toSpliced(place, 1, ...left)];
  },
  keyOf: (parts) => parts.map(game.keyOf ?? String).join(' '),
});
