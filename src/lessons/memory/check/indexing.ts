/** How a student's table is indexed, worked out from what its cells read and hold. */
import { readsAt } from '$lib/engines/python/frames';
import { NEVER, valueIn, type Grid } from '$lib/engines/python/grid';
import { NONE } from '$lib/engines/python/ledger';
import type { ProgramTrace } from '$lib/engines/python/trace';
import { freshIn, indexOf, possibleFrom, unknownIn, type State } from '../model/recurrence';
import { solveTable } from '../model/solve-table';
import { isNear, neededFor } from './mistakes';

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
export type Indexing = [Measure, Measure];

const NAMES = Object.keys(MEASURES) as Measure[];
/** Two that only differ by a factor cannot tell the states apart. */
const areIndependent = (indexing: Indexing) => {
  const [one, other] = indexing.map((name) => {
    const measure: (state: State, deck: number) => number = MEASURES[name];
    const base = measure({ cards: 4, known: 0 }, 0);
    return [measure({ cards: 6, known: 0 }, 0) - base, measure({ cards: 4, known: 1 }, 0) - base];
  });
  return one[0] * other[1] !== one[1] * other[0];
};
const INDEXINGS = NAMES.flatMap((one) => NAMES.map((other): Indexing => [one, other])).filter(
  areIndependent,
);

/** Gives a state's place in their table, or `NONE` if they have no such cell. */
export function placesIn(grid: Grid, indexing: Indexing, deck: number): (state: State) => number {
  const turns = grid.axes.map(
    ({ ticks }) => new Map(ticks.map((tick, turn) => [Number(tick), turn])),
  );
  return (state) => {
    const [row, column] = indexing.map(
      (name, axis) => turns[axis].get(MEASURES[name](state, deck)) ?? NaN,
    );
    const place = row * grid.axes[1].ticks.length + column;
    return grid.filled[place] < NEVER ? place : NONE;
  };
}

/** Nothing if none of the usual ways fits. The trace is of a deck large enough to tell them apart. */
export function recognise(trace: ProgramTrace, deck: number): Indexing | undefined {
  const { run, grid } = trace;
  if (grid?.axes.length !== 2 || grid.passes) return undefined;
  const { values } = solveTable(deck);
  const states = neededFor(deck).filter(({ cards }) => cards > 0);
  const scored = INDEXINGS.map((indexing) => {
    const placeOf = placesIn(grid, indexing, deck);
    let score = 0;
    for (const state of states.filter((one) => placeOf(one) !== NONE)) {
      const place = placeOf(state);
      const reads =
        grid.last[place] === NONE
          ? []
          : readsAt(trace, grid, grid.last[place]).map((read) => read.place);
      const nexts = possibleFrom(state).map(({ next }) => placeOf(next));
      score += Number(
        reads.some((read) => read !== place && nexts.includes(read)) &&
          reads.every((read) => read === place || nexts.includes(read)),
      );
      score += Number(
        isNear(valueIn(run, grid, place, NEVER - 1)?.number ?? NaN, values[indexOf(state)]),
      );
    }
    return { indexing, score };
  });
  const [best] = scored.sort((one, other) => other.score - one.score);
  return best.score >= 0.6 * states.length ? best.indexing : undefined;
}
