/** An impartial game, stated by its moves. Two players take turns, and whoever cannot move loses. */
import { grouped } from '../../base/numbers';
import { InputError } from '../../base/input-error';

export interface Game<Position> {
  /** What each move leaves: independent parts, which are played side by side from then on. */
  moves(position: Position): Iterable<Position[]>;
  /** Tells positions apart, and names them in links. It is `String`, unless given. */
  keyOf?(position: Position): string;
  /** What the reader is shown. It is the key, unless given. */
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

export const distinct = (values: number[]) =>
  [...new Set(values)].sort((one, other) => one - other);

export interface GameNode<Position> {
  position: Position;
  /** For each move that leaves something else than the others: its parts, by their place in the graph. */
  moves: number[][];
  value: number;
}

const MOST_POSITIONS = 100_000;
const LONGEST_CYCLE_SHOWN = 10;

/** A game's Grundy values: mex over a position's moves, and xor over a move's parts. It keeps what it finds. */
export class Analysis<Position> {
  readonly #solved = new Map<string, { position: Position; moves: Position[][]; value: number }>();

  constructor(readonly game: Game<Position>) {}

  keyOf(position: Position): string {
    return this.game.keyOf?.(position) ?? String(position);
  }

  nameOf(position: Position): string {
    return this.game.nameOf?.(position) ?? this.keyOf(position);
  }

  /** `path` is the play that has led to `again`, and has met it before. */
  #endless(path: Position[], again: Position): InputError {
    const from = path.findIndex((one) => this.keyOf(one) === this.keyOf(again));
    const cycle = [...path.slice(from), again].map((one) => this.nameOf(one));
    if (cycle.length > LONGEST_CYCLE_SHOWN) cycle.splice(5, cycle.length - 8, '…');
    return new InputError(
      `This game can go on for ever: ${cycle.join(' → ')}. Every move must bring the end nearer.`,
    );
  }

  /** Depth first, on a stack of its own, as a game may last longer than calls can nest. */
  #solve(start: Position) {
    const open = new Map<string, { position: Position; moves: Position[][] }>();
    for (const stack = [start]; stack.length > 0;) {
      const position = stack[stack.length - 1];
      const key = this.keyOf(position);
      const moves = open.get(key)?.moves;
      if (moves || this.#solved.has(key)) {
        if (moves)
          this.#solved.set(key, {
            position,
            moves,
            value: mex(moves.map((parts) => this.valueOf(...parts))),
          });
        open.delete(key);
        stack.pop();
        continue;
      }
      const found = [...this.game.moves(position)];
      open.set(key, { position, moves: found });
      if (open.size + this.#solved.size > MOST_POSITIONS)
        throw new InputError(
          `This game has more than the limit of ${grouped(MOST_POSITIONS)} positions.`,
        );
      for (const part of found.flatMap((parts) => parts)) {
        if (open.has(this.keyOf(part)))
          throw this.#endless(
            Array.from(open.values(), (one) => one.position),
            part,
          );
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

  /** What the moves that win leave. */
  winningMoves(position: Position): Position[][] {
    return this.#entryOf(position).moves.filter((parts) => this.valueOf(...parts) === 0);
  }

  /** Every position that can be reached, each after all that it leads to. An `order` must keep that so. */
  graphFrom(
    start: Position,
    order?: (one: Position, other: Position) => number,
  ): GameNode<Position>[] {
    const reached = new Map([[this.keyOf(start), start]]);
    for (const position of reached.values())
      for (const parts of this.#entryOf(position).moves)
        for (const part of parts) reached.set(this.keyOf(part), part);
    const entries = [...this.#solved].filter(([key]) => reached.has(key));
    if (order) entries.sort(([, one], [, other]) => order(one.position, other.position));
    const places = new Map(entries.map(([key], place) => [key, place]));
    return entries.map(([, { position, moves, value }]) => {
      const placed = moves.map((parts) =>
        parts.map((part) => places.get(this.keyOf(part)) ?? 0).sort((one, other) => one - other),
      );
      return {
        position,
        value,
        moves: [...new Map(placed.map((parts) => [parts.join(), parts])).values()],
      };
    });
  }
}

/** Parts side by side as one position, so that its value comes from mex alone, with no xor. */
export const asOne = <Position>(game: Game<Position>): Game<Position[]> => ({
  *moves(parts) {
    for (const [place, part] of parts.entries())
      for (const left of game.moves(part)) yield [parts.toSpliced(place, 1, ...left)];
  },
  keyOf: (parts) => parts.map(game.keyOf ?? String).join(' '),
});
