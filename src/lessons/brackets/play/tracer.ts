import { range } from '$lib/base/numbers';
import { grundyOf, sizeOf, solveForest, textWithout } from '../model/forest';
import { GAME_OPTIONS, gameTracer, type GameRules } from '$lib/engines/game/match';
import { stringReader, textOf } from '../model/read-strings';

export interface Board {
  text: string;
  /** The number that each remaining pair had at the start. */
  pairs: number[];
}

export const boardOf = (text: string): Board => ({ text, pairs: range(0, text.length / 2 - 1) });

/** A move is the place in the string as it stands, from 1, of the deleted pair's opening bracket. */
export const BRACKET_GAME: GameRules<Board> = {
  moves: ({ text }) => Array.from(solveForest(text).open, (at) => String(at + 1)),
  after({ text, pairs }, move) {
    const forest = solveForest(text);
    const pair = forest.pairAt[Number(move) - 1];
    return { text: textWithout(forest, pair), pairs: pairs.toSpliced(pair, sizeOf(forest, pair)) };
  },
  value: ({ text }) => grundyOf(text),
};

export default gameTracer(
  stringReader({ pairs: 100, why: 'for a game played by hand' }),
  BRACKET_GAME,
  (input) => boardOf(textOf(input)),
  GAME_OPTIONS,
);
