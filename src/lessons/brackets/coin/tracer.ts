import { Analysis, asOnePosition } from '$lib/engines/game/game';
import { InputError } from '$lib/base/input-error';
import { plain } from '$lib/base/text';
import { GAME_OPTIONS, gameTracer, type GameOptions } from '$lib/engines/game/match';
import { NIM, NIM_PILE } from '../model/piles';

export type CoinOptions = GameOptions & { reveal: 'off' | 'on' };

const MOST = 10;
const squares = new Analysis(asOnePosition(NIM_PILE));

/** The coin at (−N, M) as its two distances, [N, M]. */
function readCoin(typed: string): number[][] {
  const text = plain(typed);
  const match = /^[\s("'[]*(?:[nx] ?= ?)?-?(\d+)[\s,;]+(?:[my] ?= ?)?(-?\d+)[\s)"'\]]*$/di.exec(
    text.length > 80 ? '' : text,
  );
  if (!match) throw new InputError('Type the coin’s square as two whole numbers, such as (-5, 3).');
  const distances = [1, 2].map((part) => {
    const [at, end] = match.indices?.[part] ?? [0, 0];
    const distance = Number(match[part]);
    if (distance >= 0 && distance <= MOST) return distance;
    const message = `The coin starts left of the origin and above it, and the limit is ${MOST} squares each way.`;
    throw new InputError(message, { at, length: end - at });
  });
  return [distances];
}

export default gameTracer<number[], number[], CoinOptions>(
  { read: readCoin, describe: ([left, up]) => `Coin at (${left ? '−' : ''}${left}, ${up})` },
  // Values come from the moves, by mex: that they agree with Nim's is what the chapter finds out.
  { ...NIM, value: (square) => squares.valueOf(square) },
  (distances) => distances,
  { ...GAME_OPTIONS, reveal: { initial: 'off', values: ['off', 'on'], displayOnly: true } },
);
