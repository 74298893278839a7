/** Builds the grid of one table of a run. */
import { range } from '../../base/numbers';
import type { CellAccess } from './answer';
import { arrange, cellAt } from './axes';
import {
  contentIn,
  NEVER,
  passAt,
  placeAt,
  rowInsertedAt,
  rowLength,
  valueIn,
  type Grid,
} from './grid';
import { Flag, hasFlag, isWriteEntry, kindAt, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { findPasses } from './passes';
import type { Run } from '../replay/run';
import { findSkips, lastTestOf, noSkips } from './skips';
import { symbolsOf } from './symbols';
import { MOST_RANGE, shownEntries, usedCellsOf } from './used-cells';
import { SMALLEST_SENTINEL, numberOf } from '../replay/values';
import { middleOf, type Writes } from './writes';

const MOST_CELLS = 4_000_000;
const HOTTEST = 255;
const LONGEST_SHORT_LIST = 32;
/** In a table with passes, values from this size up get no colour. */
const COLOUR_LIMIT_WITH_PASSES = 1e15;

/** The smallest size of a sentinel among a table's initial and setup values, or `Infinity`. */
function smallestSentinelOf(run: Run, members: number[], writes: Writes): number {
  const { containers, initial, dataflow } = run;
  let least = Infinity;
  const consider = (kind: number, value: number) => {
    const size = Math.abs(numberOf(run, kind, value));
    if (size >= SMALLEST_SENTINEL) least = Math.min(least, size);
  };
  for (const { from, to } of members.flatMap((container) => containers[container].initial ?? []))
    for (let cell = from; cell < to; cell += 1) consider(initial.kinds[cell], initial.values[cell]);
  if (writes.setupSites.size === 0) return least;
  for (const write of writes.all)
    if (writes.setupSites.has(dataflow.sites[write]))
      consider(kindAt(dataflow, write), dataflow.values[write]);
  return least;
}

/** Sets each cell's heat from its last value. Values from the size `limit` up are left out. */
function colourByValue(run: Run, grid: Grid, limit: number): void {
  const { dataflow } = run;
  const { size } = grid.arrangement;
  const numbers = new Float64Array(grid.lastWrites.length).fill(NaN);
  let low = Infinity;
  let high = -Infinity;
  for (let place = 0; place < numbers.length; place += 1) {
    if (grid.filledAt[place] === NEVER) continue;
    const write = grid.lastWrites[place];
    const before = grid.passes?.passes[passAt(grid, place)].before ?? NONE;
    let number: number;
    if (write !== NONE) number = numberOf(run, kindAt(dataflow, write), dataflow.values[write]);
    else if (before !== NONE) number = numbers[before * size + (place % size)];
    else number = valueIn(run, grid, place, NEVER - 1)?.number ?? NaN;
    if (!(Math.abs(number) < limit)) continue;
    numbers[place] = number;
    low = Math.min(low, number);
    high = Math.max(high, number);
  }
  for (let place = 0; place < numbers.length; place += 1)
    grid.heat[place] = (HOTTEST * (numbers[place] - low)) / (high - low || 1);
}

/** A cell that is read and never worked out is a base case, and counts as filled from the start. */
function fillBaseCases(run: Run, grid: Grid, writes: Writes, entries: number[]) {
  const { dataflow } = run;
  function fill(entry: number, key?: number): number {
    const place = placeAt(run, grid, entry, key);
    if (place === NONE || grid.filledAt[place] < NEVER) return place;
    const shownFrom = grid.passes?.passes[passAt(grid, place)].shownFrom ?? 0;
    const isUnstored = hasFlag(dataflow, entry, Flag.unstored);
    const wasSetQuietly =
      tagAt(dataflow, entry) === Tag.read &&
      dataflow.links[entry] !== NONE &&
      !isWriteEntry(dataflow, dataflow.links[entry]);
    const readyAt = Math.max(
      shownFrom,
      rowInsertedAt(run, dataflow.containers[entry]),
      wasSetQuietly ? dataflow.links[entry] : 0,
    );
    grid.filledAt[place] = isUnstored ? entry : readyAt;
    if (isUnstored && grid.lastWrites[place] === NONE) grid.unstored.set(place, entry);
    return place;
  }
  for (const { outcome, cell } of run.calls) if (outcome === 'base') fill(cell);
  let lastRange = NONE;
  let lastStop = 0;
  for (const entry of entries) {
    const tag = tagAt(dataflow, entry);
    if (
      tag === Tag.read &&
      (writes.setupSites.size > 0 || !isWriteEntry(dataflow, dataflow.links[entry]))
    )
      fill(entry);
    if (tag !== Tag.range) continue;
    const stop = Math.min(dataflow.values[entry], dataflow.keys[entry] + MOST_RANGE);
    const from = Math.max(
      dataflow.containers[entry] === lastRange ? lastStop : 0,
      dataflow.keys[entry],
    );
    for (let key = from; key < stop; key += 1) fill(entry, key);
    lastRange = dataflow.containers[entry];
    lastStop = stop;
  }
}

/** A first row or column that is never written holds base cases, if some of it is read. */
function fillBorders(run: Run, grid: Grid, { isPushing }: Writes): void {
  const skipped = new Set(isPushing ? [] : grid.skippedPlaces);
  const { lastWrites, filledAt, arrangement } = grid;
  const columns = rowLength(grid);
  const firstRow = Array.from({ length: columns }, (_, at) => at);
  const firstColumn = Array.from({ length: lastWrites.length / columns }, (_, at) => at * columns);
  for (const places of [firstRow, firstColumn]) {
    // Base cases that calls return are not in the table, whose cells there only say "not known yet".
    if (places.some((place) => grid.unstored.has(place))) continue;
    // The cells below a triangle's diagonal share only the corner with its base cases.
    if (places.slice(1).every((place) => filledAt[place] === NEVER)) continue;
    if (
      !places.every((place) => lastWrites[place] === NONE && contentIn(run, grid, place, NEVER - 1))
    )
      continue;
    for (const place of places) {
      const [container = 0] = cellAt(arrangement, place)?.containers ?? [];
      if (skipped.has(place)) continue;
      filledAt[place] = Math.min(filledAt[place], Math.max(0, rowInsertedAt(run, container)));
    }
  }
}

/** The answer may be the default of a key that its row never had. */
function fillDefaultAnswer(run: Run, grid: Grid, { entry, key, container }: CellAccess): void {
  const place = placeAt(run, grid, entry, key, container);
  const isMissing = place !== NONE && !valueIn(run, grid, place, NEVER - 1);
  if (!isMissing || tagAt(run.dataflow, entry) !== Tag.read) return;
  grid.unstored.set(place, entry);
  grid.filledAt[place] = entry;
}

/** A call that stores nothing may look at its cell, which is no base case for that. */
function emptyRelayed(run: Run, grid: Grid): void {
  for (const { outcome, cell } of run.calls) {
    const place = outcome === 'relayed' ? placeAt(run, grid, cell) : NONE;
    if (place !== NONE && !grid.unstored.has(place)) grid.filledAt[place] = NEVER;
  }
}

/** A skipped cell counts as filled once its last test is over, and is no base case for being read. */
function fillSkipped(run: Run, grid: Grid, { isPushing }: Writes): void {
  const { skips, filledAt } = grid;
  for (const [skip, key] of skips.keys.entries()) {
    const test = lastTestOf(skips, skip);
    const place = placeAt(run, grid, test, key, skips.containers[skip]);
    grid.skippedPlaces.push(place);
    if (place !== NONE && !isPushing) filledAt[place] = Math.min(filledAt[place], test);
  }
}

/** A cell that a pass does not write keeps its value from the pass before. */
function fillCarried({ passes, arrangement: { size }, lastWrites, filledAt }: Grid): void {
  for (const [pass, { before, shownFrom }] of passes?.passes.entries() ?? [])
    for (let offset = 0; before !== NONE && offset < size; offset += 1) {
      const place = pass * size + offset;
      if (lastWrites[place] === NONE && filledAt[before * size + offset] < NEVER)
        filledAt[place] = shownFrom;
    }
}

/** The cells of the calls that store nothing, which the program may never touch. */
const relayedCells = ({ calls, dataflow, tableOf }: Run, table: number) =>
  calls
    .filter(
      ({ outcome, cell }) => outcome === 'relayed' && tableOf[dataflow.containers[cell]] === table,
    )
    .map(({ cell }) => ({ container: dataflow.containers[cell], key: dataflow.keys[cell] }));

/** The answer's cell, and the others of a short list from which it was chosen. */
function cellsAround({ dataflow, containers }: Run, answer: CellAccess): CellAccess[] {
  const { entry, container } = answer;
  const isShortList =
    tagAt(dataflow, entry) === Tag.range &&
    containers[container].depth === 0 &&
    dataflow.values[entry] - dataflow.keys[entry] <= LONGEST_SHORT_LIST;
  if (!isShortList) return [answer];
  return range(dataflow.keys[entry], dataflow.values[entry] - 1).map((key) => ({ ...answer, key }));
}

/** The cells of the `extra` entries, and the `answer`, are always in the picture. */
export function layOut(
  run: Run,
  table: number,
  writes: Writes,
  extra: number[],
  answer?: CellAccess,
): Grid | undefined {
  const { dataflow, containers, tableOf } = run;
  const entries = shownEntries(run, table, writes, extra);
  const used = usedCellsOf(run, table, writes, entries, [
    ...(answer ? cellsAround(run, answer) : []),
    ...relayedCells(run, table),
  ]);
  const typical = middleOf(writes.dependent) ?? middleOf(writes.all);
  const [firstContainer] = used.containers;
  const [firstKey = 0] = used.keys;
  if (firstContainer === undefined) return undefined;
  used.keys.add(firstKey);
  const mostPasses = MOST_CELLS / used.keys.size;
  const passes = findPasses(run, table, writes, mostPasses);
  const skips = passes ? noSkips() : findSkips(run, table, writes);
  for (const container of skips.containers) used.containers.add(container);
  for (const key of skips.keys) used.keys.add(key);
  const members = [...containers.keys()].filter(
    (container) => tableOf[container] === table && !containers[container].hasRows,
  );
  const count = passes?.passes.length ?? 1;
  const arrangement = arrange(run, used, {
    sample:
      typical === undefined
        ? [firstContainer, firstKey]
        : [dataflow.containers[typical], dataflow.keys[typical]],
    symbols: typical === undefined ? [] : symbolsOf(run, typical),
    skippedIndices: passes?.isAlternating ? 1 : 0,
    mostCells: MOST_CELLS / count,
    members,
  });
  const passAxis = passes && {
    symbol: passes.symbol,
    ticks: passes.passes.map(({ label }) => label),
  };
  const axes = passAxis ? [passAxis, ...arrangement.axes] : arrangement.axes;
  const cells = count * arrangement.size;
  const grid: Grid = {
    table,
    axes,
    arrangement,
    passes,
    unstored: new Map(),
    lastWrites: new Int32Array(cells).fill(NONE),
    filledAt: new Int32Array(cells).fill(NEVER),
    heat: new Uint8Array(cells),
    skips,
    skippedPlaces: [],
  };
  for (const write of writes.all) {
    const place = writes.mirrored.has(write) ? NONE : placeAt(run, grid, write);
    if (place === NONE) continue;
    grid.lastWrites[place] = write;
    if (!writes.setupSites.has(dataflow.sites[write]))
      grid.filledAt[place] = Math.min(grid.filledAt[place], write);
  }
  fillSkipped(run, grid, writes);
  fillBaseCases(run, grid, writes, entries);
  emptyRelayed(run, grid);
  fillCarried(grid);
  if (answer) fillDefaultAnswer(run, grid, answer);
  if (!passes && axes.length === 2) fillBorders(run, grid, writes);
  // A sentinel stays far from the real values even when something is added to it or taken from it.
  const colourLimit = passes
    ? COLOUR_LIMIT_WITH_PASSES
    : smallestSentinelOf(run, members, writes) / 2;
  colourByValue(run, grid, colourLimit);
  return grid;
}
