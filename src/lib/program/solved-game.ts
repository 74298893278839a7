/** The game that a program's `moves` describes, solved by the game engine. */
import { ProgramError, InputError } from '../base/input-error';
import { Analysis } from '../engines/game/game';
import { numbersIn } from '../engines/game/numbers';
import type { GamePosition } from '../engines/game/tracer';
import { endingInWords, endingOf } from './ending';
import type { Program, RunRequest } from '../trace/program-run';
import { readLog, UNREADABLE } from './log/read-log';

export interface SolvedGame extends Program {
  /** Those that the start can reach, each after all that it leads to. */
  positions: GamePosition[];
  values: number[];
  /** The parts that the game starts with. */
  start: number[];
  /** By position, the whole numbers that it consists of, if all have one, or all have two. */
  numbers?: number[][];
  /** For a game on whole numbers: the values of 0, 1, 2 and so on, also past the start. */
  row?: number[];
  period?: Period;
}

export interface Period {
  start: number;
  length: number;
}

/** Stands before the start, so that a start of several parts is one position. */
const BEFORE = -1;
const LEAST_REPEATS = 3;

/** The shortest period that the last third of a row has, three times over at least. */
export function apparentPeriod(row: number[]): Period | undefined {
  for (let length = 1; LEAST_REPEATS * length <= row.length; length += 1) {
    let start = row.length - length;
    while (start > 0 && row[start - 1] === row[start - 1 + length]) start -= 1;
    if (row.length - start >= Math.max(LEAST_REPEATS * length, row.length / 3))
      return { start, length };
  }
}

function rowOf(analysis: Analysis<number>, numbers: number[][]) {
  const places = new Map(numbers.map(([number], place) => [number, place]));
  const row: number[] = [];
  try {
    for (let place; (place = places.get(row.length)) !== undefined;)
      row.push(analysis.valueOf(place));
  } catch (error) {
    // The reader did not ask for these, so a cycle among them only ends the row.
    if (!(error instanceof InputError)) throw error;
  }
  return row;
}

/** Throws an `InputError`. */
export function* solveGame(
  data: unknown,
  { language, source }: RunRequest,
): Generator<void, SolvedGame> {
  const log = readLog(data, language);
  const ending = endingOf(log);
  if (ending) throw new ProgramError(endingInWords({ ...ending, line: 0 }), ending.line);
  if (!log.head.game) throw new InputError(UNREADABLE);
  const { positions: names, moves, start } = log.head.game;
  if ([start, ...moves.flat()].some((parts) => parts.some((part) => part >= names.length)))
    throw new InputError(UNREADABLE);
  const analysis = new Analysis<number>({
    moves: (place) => (place === BEFORE ? [start] : (moves[place] ?? [])),
    nameOf: (place) => names[place],
  });
  // A cycle is told of first, as it is the likelier cause of too many positions.
  analysis.valueOf(BEFORE);
  if (moves.length < names.length)
    throw new InputError(
      'This game is over the limit of 20,000 positions or 500,000 moves. Start from a smaller position, and check that every game ends.',
    );
  yield;

  const all = numbersIn(names);
  const compare = (one: number, other: number) =>
    one === BEFORE || other === BEFORE
      ? Number(one === BEFORE) - Number(other === BEFORE)
      : all![one][0] - all![other][0] || all![one][1] - all![other][1] || 0;
  const isFalling =
    all && moves.every((own, place) => own.flat().every((part) => compare(part, place) < 0));
  const graph = analysis.graphFrom(BEFORE, isFalling ? compare : undefined);
  const reached = graph.slice(0, -1);
  const before = graph[graph.length - 1];
  const row = all?.[0]?.length === 1 ? rowOf(analysis, all) : [];
  const numbers = all && reached.map(({ position }) => all[position]);
  return {
    language,
    source,
    positions: reached.map(({ position, moves }, index) => ({
      key: numbers?.[index].join('-') ?? `${index}`,
      name: names[position],
      moves,
    })),
    values: reached.map(({ value }) => value),
    start: before.moves[0],
    numbers,
    ...(row.length > 1 && { row, period: apparentPeriod(row) }),
  };
}
