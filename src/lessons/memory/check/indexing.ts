/** How a student's table is indexed, worked out from what its cells read and hold. */
import { range, sum } from '$lib/base/numbers';
import {
  cellCount,
  freshIn,
  indexOf,
  possibleFrom,
  stateAt,
  unknownIn,
  type State,
} from '../model/recurrence';
import { solveTable } from '../model/solve-table';
import { isNear, neededFor } from './mistakes';
import { isPrinted } from './problem';
import type { Store, Touch } from './stores';

/** What an index may count. */
const MEASURES = {
  cards: ({ cards }) => cards,
  pairs: ({ cards }) => cards / 2,
  known: ({ known }) => known,
  unknown: unknownIn,
  'new cards': freshIn,
  'new pairs': (state) => freshIn(state) / 2,
  'cards taken': ({ cards }, deck) => deck - cards,
  'pairs taken': ({ cards }, deck) => (deck - cards) / 2,
} satisfies Record<string, (state: State, deck: number) => number>;

type Measure = keyof typeof MEASURES;

interface Coordinate {
  /** Which of the cell's indices holds it; or else it is the row, of a table that reuses its rows. */
  source: number | 'row';
  measure: Measure;
  /** What is added to the measure. */
  offset: number;
}
export type Indexing = [Coordinate, Coordinate];

/** A table that a program filled for a deck, and the answer that it printed. */
export interface Filled {
  writes: Store[];
  deck: number;
  printed: { deck: number; text: string };
}

const ROW_MEASURES: Measure[] = ['pairs', 'new pairs', 'unknown'];
/** An index may leave room for K − 1. The first rows are base cases, which are not worked out. */
const INDEX_OFFSETS = [0, 1];
const ROW_OFFSETS = [0, -1, -2];
/** The states of this deck are enough to tell the indexings apart. */
const MOST_COMPARED = 12;
/** A state scores up to 1 for its reads, and 1 for its value. */
const LEAST_MEAN_SCORE = 0.6;
const ANSWER_SCORE = 2;
/** The share of right values that it takes to believe in rows which count anything but pairs. */
const LEAST_RIGHT_SHARE = 1 / 3;

function along({ measure, offset }: Coordinate, state: State, deck: number): number {
  const count: (state: State, deck: number) => number = MEASURES[measure];
  return count(state, deck) + offset;
}

/** Two that only differ by a factor cannot tell the states apart. */
function areIndependent(indexing: Indexing): boolean {
  const [one, other] = indexing.map((coordinate) => {
    const at = (cards: number, known: number) => along(coordinate, { cards, known }, 0);
    return [at(6, 0) - at(4, 0), at(4, 1) - at(4, 0)];
  });
  return one[0] * other[1] !== one[1] * other[0];
}

function coordinatesOf(source: Coordinate['source']): Coordinate[] {
  const measures = source === 'row' ? ROW_MEASURES : (Object.keys(MEASURES) as Measure[]);
  const offsets = source === 'row' ? ROW_OFFSETS : INDEX_OFFSETS;
  return offsets.flatMap((offset) => measures.map((measure) => ({ source, measure, offset })));
}

function indexingsFor(writes: Store[]): Indexing[] {
  const varying = range(0, (writes.at(-1)?.index.length ?? 0) - 1).filter((axis) =>
    writes.some(({ index }) => index[axis] !== writes[0].index[axis]),
  );
  const hasRows = varying.length <= 2 && writes.some(({ row }) => row !== undefined);
  const sources: Coordinate['source'][][] = [
    ...(varying.length === 2 ? [varying] : []),
    ...(hasRows ? varying.map((axis) => ['row' as const, axis]) : []),
  ];
  return sources
    .flatMap(([first, second]) =>
      coordinatesOf(first).flatMap((one) =>
        coordinatesOf(second).map((other): Indexing => [one, other]),
      ),
    )
    .filter(areIndependent);
}

export const reusesRows = ([first]: Indexing) => first.source === 'row';

/** Whether a cell has a state's indices. Where rows are reused, other states have the same. */
export const isAt = (indexing: Indexing, deck: number, { index }: Touch, state: State) =>
  indexing.every((one) => one.source === 'row' || index[one.source] === along(one, state, deck));

const placeOfWrite = (indexing: Indexing, { index, row }: Store) =>
  indexing.map(({ source }) => (source === 'row' ? row : index[source])).join();
const placeOfState = (indexing: Indexing, deck: number, state: State) =>
  indexing.map((one) => along(one, state, deck)).join();

const lastWrites = (indexing: Indexing, writes: Store[]) =>
  new Map(writes.map((write) => [placeOfWrite(indexing, write), write]));

/** Gives the write that settled each state. `deck` is the one that the program was run on. */
export function writesBy(indexing: Indexing, writes: Store[], deck: number) {
  const last = lastWrites(indexing, writes);
  return (state: State) => last.get(placeOfState(indexing, deck, state));
}

/** Rows that are counted wrongly, or that come in another order, have cells that are no state's. */
function hasOnlyStates(indexing: Indexing, { writes, deck }: Filled): boolean {
  const states = range(1, cellCount(2 * MOST_COMPARED) - 1).map(stateAt);
  const places = new Set(states.map((state) => placeOfState(indexing, deck, state)));
  const isFirst = ({ row = Infinity, index }: Store) =>
    row < 3 && index.every((part) => part <= MOST_COMPARED / 2);
  return writes
    .filter((write) => isFirst(write) && write.reads.length > 0)
    .every((write) => places.has(placeOfWrite(indexing, write)));
}

/** Nothing unless one of the usual ways fits, and fits better than any other. */
export function recognise(filled: Filled): Indexing | undefined {
  const { deck, printed } = filled;
  const compared = Math.min(deck, MOST_COMPARED);
  const { values } = solveTable(compared);
  const states = neededFor(compared).filter(({ cards }) => cards > 0);
  const nexts = states.map((state) => possibleFrom(state).map(({ next }) => next));
  const lookups = new Map<string, Map<string, Store>>();

  const scored = indexingsFor(filled.writes).map((indexing) => {
    const sources = indexing.map(({ source }) => source).join();
    const last = lookups.get(sources) ?? lastWrites(indexing, filled.writes);
    lookups.set(sources, last);
    const writeOf = (state: State) => last.get(placeOfState(indexing, deck, state));
    const readShares = states.map((state, at) => {
      const reads = writeOf(state)?.reads ?? [];
      const read = nexts[at].filter((next) => reads.some((one) => isAt(indexing, deck, one, next)));
      return read.length / nexts[at].length;
    });
    const right = states.filter((state) =>
      isNear(writeOf(state)?.value ?? NaN, values[indexOf(state)]),
    ).length;
    const answer = writeOf({ cards: printed.deck, known: 0 });
    const holdsAnswer = answer && isPrinted(printed.text, answer.value);
    const score = sum(readShares) + right + (holdsAnswer ? ANSWER_SCORE : 0);
    return { indexing, score, right, cells: states.map((state) => writeOf(state)?.entry).join() };
  });
  const areRowsSure = (indexing: Indexing, right: number) =>
    hasOnlyStates(indexing, filled) &&
    (indexing[0].measure === 'pairs' || right >= LEAST_RIGHT_SHARE * states.length);
  const [best, ...rest] = scored
    .filter(({ score }) => score >= LEAST_MEAN_SCORE * states.length)
    .filter(({ indexing, right }) => !reusesRows(indexing) || areRowsSure(indexing, right))
    .sort((one, other) => other.score - one.score);
  const isTied = rest.some(({ score, cells }) => score === best.score && cells !== best.cells);
  return isTied ? undefined : best?.indexing;
}
