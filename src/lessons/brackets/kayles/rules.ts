/** Kayles: a move knocks down one pin or two neighbours, and leaves a row on either side. */
import type { Game } from '$lib/engines/game/game';
import type { Turn } from '$lib/engines/game/match';
import { range, sum } from '$lib/base/numbers';

export const KAYLES: Game<number> = {
  moves: (pins) =>
    [1, 2].flatMap((take) => range(0, pins - take).map((left) => [left, pins - take - left])),
};

/** Rows of pins, each pin by its number from 1. A pin keeps its number all through the game. */
export type Alley = number[][];

export const alleyOf = (rows: number[]): Alley =>
  rows.map((pins, row) => range(1, pins).map((pin) => sum(rows.slice(0, row)) + pin));

/** A move names a row, from 1, and the pins left on either side, as in `1-3_6`. */
export function knock(alley: Alley, move: string): { fallen: number[]; alley: Alley } {
  const [row, left, right] = move.split(/[-_]/).map(Number);
  const pins = alley[row - 1];
  const end = pins.length - right;
  return {
    fallen: pins.slice(left, end),
    alley: alley.toSpliced(row - 1, 1, pins.slice(0, left), pins.slice(end)),
  };
}

/** What stands after some turns, and what each of them knocked down. */
export function replay(rows: number[], turns: Turn<number[]>[]) {
  let alley = alleyOf(rows);
  const knocked = turns.map(({ move }) => {
    const after = knock(alley, move);
    alley = after.alley;
    return after.fallen;
  });
  return { alley, knocked };
}
