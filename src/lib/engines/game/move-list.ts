/** Solves a game whose positions and moves come as lists, as those of a reader's program do. */
import { InputError } from '../../base/input-error';
import { Analysis } from './game';
import { numbersInNames, type Period, type SolvedGame } from './solved-game';

/** A position is an index into `names`. The lists may hold positions that the start cannot reach. */
export interface MoveList {
  names: string[];
  /** For each position, the parts that each of its moves leaves. */
  moves: number[][][];
  start: number[];
}

/** An extra position whose only move leaves the start, as a start may have several parts. */
const BEFORE_START = -1;
const LEAST_REPEATS = 3;

/** Values all that the start reaches. Throws an `InputError` if the game can go on for ever. */
export function analyseMoveList({ names, moves, start }: MoveList): Analysis<number> {
  const analysis = new Analysis<number>({
    moves: (position) => (position === BEFORE_START ? [start] : (moves[position] ?? [])),
    nameOf: (position) => names[position],
  });
  analysis.valueOf(BEFORE_START);
  return analysis;
}

/** The shortest period that the last third of a row has, three times over at least. */
export function apparentPeriod(row: number[]): Period | undefined {
  for (let length = 1; LEAST_REPEATS * length <= row.length; length += 1) {
    let start = row.length - length;
    while (start > 0 && row[start - 1] === row[start - 1 + length]) start -= 1;
    if (row.length - start >= Math.max(LEAST_REPEATS * length, row.length / 3))
      return { start, length };
  }
}

/** The values of 0, 1, 2 and so on, up to the first number that is not a position. */
function rowOf(analysis: Analysis<number>, numbers: number[][]): number[] {
  const positionsByNumber = new Map(numbers.map(([number], position) => [number, position]));
  const row: number[] = [];
  try {
    while (positionsByNumber.has(row.length))
      row.push(analysis.valueOf(positionsByNumber.get(row.length)!));
  } catch (error) {
    // The reader did not ask for the positions past the start, so a cycle there only ends the row.
    if (!(error instanceof InputError)) throw error;
  }
  return row;
}

/** Orders positions by their numbers, if every move leads to a position that is earlier in that order. */
function numericOrder({ moves }: MoveList, numbers: number[][]) {
  function compare(left: number, right: number): number {
    if (left === BEFORE_START) return 1;
    if (right === BEFORE_START) return -1;
    const [leftFirst, leftSecond = 0] = numbers[left];
    const [rightFirst, rightSecond = 0] = numbers[right];
    return leftFirst - rightFirst || leftSecond - rightSecond;
  }
  const allMovesLeadEarlier = moves.every((movesOfPosition, position) =>
    movesOfPosition.flat().every((part) => compare(part, position) < 0),
  );
  return allMovesLeadEarlier ? compare : undefined;
}

/** `analysis` is what `analyseMoveList` gave for the same list. */
export function solveMoveList(list: MoveList, analysis: Analysis<number>): SolvedGame {
  const allNumbers = numbersInNames(list.names);
  const graph = analysis.graphFrom(BEFORE_START, allNumbers && numericOrder(list, allNumbers));
  const nodes = graph.slice(0, -1);
  const [start] = graph[graph.length - 1].moves;
  const numbers = allNumbers && nodes.map(({ position }) => allNumbers[position]);
  const game = {
    positions: nodes.map(({ position, moves }, index) => ({
      key: numbers?.[index].join('-') ?? `${index}`,
      name: list.names[position],
      moves,
    })),
    values: nodes.map(({ value }) => value),
    start,
    numbers,
  };
  const row = allNumbers?.[0]?.length === 1 ? rowOf(analysis, allNumbers) : [];
  return row.length > 1 ? { ...game, row, period: apparentPeriod(row) } : game;
}
