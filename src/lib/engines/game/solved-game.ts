/** A game with the value of every position, whether a lesson stated it or a reader's program did. */
import { xorOf } from './game';
import { sideBySide } from './match';

export interface GamePosition {
  /** Names the position in links and in the ids of questions. */
  key: string;
  name: string;
  /** For each move, the indices of the parts that it leaves. */
  moves: number[][];
}

export interface Period {
  start: number;
  length: number;
}

export interface SolvedGame {
  /** The positions that the start can reach, each after all that it leads to. */
  positions: GamePosition[];
  /** The Grundy value of each position. */
  values: number[];
  /** The indices of the parts that the game starts with. */
  start: number[];
  /** The whole numbers that each position consists of, if all are one number or all are pairs. */
  numbers?: number[][];
  /** For a game on whole numbers, the values of 0, 1, 2 and so on, also past the start. */
  row?: number[];
  period?: Period;
}

/** The value of each move from a position. */
export const reachedFrom = ({ positions, values }: SolvedGame, index: number) =>
  positions[index].moves.map((parts) => xorOf(parts.map((part) => values[part])));

/** The rules for playing the game, in which a part is the index of a position. */
export const rulesOf = ({ positions }: SolvedGame) =>
  sideBySide<number>({ moves: (index) => positions[index].moves });

const ONE_NUMBER = /^\d{1,9}$/;
const PAIR_OF_NUMBERS = /^\(\d{1,9}, \d{1,9}\)$/;

/** The whole numbers that each name consists of, if all are one number or all are pairs. */
export function numbersInNames(names: string[]): number[][] | undefined {
  const allMatch = (pattern: RegExp) => names.every((name) => pattern.test(name));
  if (!allMatch(ONE_NUMBER) && !allMatch(PAIR_OF_NUMBERS)) return undefined;
  return names.map((name) => (name.match(/\d+/g) ?? []).map(Number));
}
