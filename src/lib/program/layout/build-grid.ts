/** Builds the grid of one table of a run. */
import type { CellAccess } from './answer';
import { arrange, cellAt } from './axes';
import { heldIn, NEVER, passAt, placeAt, placedAt, rowLength, valueIn, type Grid } from './grid';
import { Kind } from '../log/contract';
import { Flag, hasFlag, isRealWrite, kindAt, NONE, Tag, tagAt } from '../replay/dataflow';
import { findPasses } from './passes';
import type { Run } from '../replay/run';
import { MOST_RANGE, shownEntries, touchedBy } from './touched';
import { indexOf, LEAST_FAR, numberOf } from '../replay/values';
import type { Writes } from './writes';

const MOST_CELLS = 4_000_000;

/** The variables that a write indexes with; for a cache or a decorator, the function's parameters. */
function symbolsOf(run: Run, write: number): string[] {
  const { sites, dataflow, containers, calls } = run;
  const { names, isCache } = containers[dataflow.containers[write]];
  const { indices, rowSite } = sites[dataflow.sites[write]];
  const written =
    rowSite && hasFlag(dataflow, write, Flag.indirect) ? sites[rowSite].indices : indices;
  const count = indexOf(run, dataflow.containers[write], dataflow.keys[write]).length;
  if (!isCache && written.length >= count) return written;
  const called = isCache ? names[0] : calls.find(({ cell }) => cell === write)?.name;
  const parameters = sites.find(
    ({ role, name }) => role === 'enter' && name === called,
  )?.parameters;
  return parameters?.length === count ? parameters : [];
}

function leastFarValue(
  { containers, initial, dataflow }: Run,
  members: number[],
  writes: Writes,
): number {
  let least = Infinity;
  const weigh = (kind: number, value: number) => {
    if (kind !== Kind.object && Math.abs(value) >= LEAST_FAR)
      least = Math.min(least, Math.abs(value));
  };
  for (const { from, to } of members.flatMap((container) => containers[container].initial ?? []))
    for (let fact = from; fact < to; fact += 1) weigh(initial.kinds[fact], initial.values[fact]);
  for (const write of writes.setUp.size > 0 ? writes.all : [])
    if (writes.setUp.has(dataflow.sites[write]))
      weigh(kindAt(dataflow, write), dataflow.values[write]);
  return least;
}

/** Colours by value, leaving out the numbers from `far` up. */
function colourByValue(run: Run, grid: Grid, far: number): void {
  const { dataflow } = run;
  const { size } = grid.arrangement;
  const numbers = new Float64Array(grid.last.length).fill(NaN);
  let low = Infinity;
  let high = -Infinity;
  for (let place = 0; place < numbers.length; place += 1) {
    if (grid.filled[place] === NEVER) continue;
    const write = grid.last[place];
    const before = grid.passes?.passes[passAt(grid, place)].before ?? NONE;
    let number: number;
    if (write !== NONE) number = numberOf(run, kindAt(dataflow, write), dataflow.values[write]);
    else if (before !== NONE) number = numbers[before * size + (place % size)];
    else number = valueIn(run, grid, place, NEVER - 1)?.number ?? NaN;
    if (!(Math.abs(number) < far)) continue;
    numbers[place] = number;
    low = Math.min(low, number);
    high = Math.max(high, number);
  }
  for (let place = 0; place < numbers.length; place += 1)
    grid.heat[place] = (255 * (numbers[place] - low)) / (high - low || 1);
}

/** A cell that is read and never worked out is a base case, and counts as filled from the start. */
function fillBaseCases(
  run: Run,
  grid: Grid,
  writes: Writes,
  each: ReturnType<typeof shownEntries>,
) {
  const { dataflow } = run;
  function fill(entry: number, key?: number): number {
    const place = placeAt(run, grid, entry, key);
    if (place === NONE || grid.filled[place] < NEVER) return place;
    const shownFrom = grid.passes?.passes[passAt(grid, place)].shownFrom ?? 0;
    const isUnstored = hasFlag(dataflow, entry, Flag.unstored);
    const isLate =
      tagAt(dataflow, entry) === Tag.read &&
      dataflow.links[entry] !== NONE &&
      !isRealWrite(dataflow, dataflow.links[entry]);
    const made = Math.max(
      shownFrom,
      placedAt(run, dataflow.containers[entry]),
      isLate ? dataflow.links[entry] : 0,
    );
    grid.filled[place] = isUnstored ? entry : made;
    if (isUnstored && grid.last[place] === NONE) grid.unstored.set(place, entry);
    return place;
  }
  for (const { outcome, cell } of run.calls) if (outcome === 'base') fill(cell);
  let lastRange = NONE;
  let lastStop = 0;
  each((entry) => {
    const tag = tagAt(dataflow, entry);
    if (
      tag === Tag.read &&
      (writes.setUp.size > 0 || !isRealWrite(dataflow, dataflow.links[entry]))
    )
      fill(entry);
    if (tag !== Tag.range) return;
    const stop = Math.min(dataflow.values[entry], dataflow.keys[entry] + MOST_RANGE);
    const from = Math.max(
      dataflow.containers[entry] === lastRange ? lastStop : 0,
      dataflow.keys[entry],
    );
    for (let key = from; key < stop; key += 1) fill(entry, key);
    lastRange = dataflow.containers[entry];
    lastStop = stop;
  });
}

/** A first row or column that is never written holds base cases, even those that no cell reads. */
function fillBorders(run: Run, grid: Grid): void {
  const { last, filled, arrangement } = grid;
  const columns = rowLength(grid);
  const firstRow = Array.from({ length: columns }, (_, at) => at);
  const firstColumn = Array.from({ length: last.length / columns }, (_, at) => at * columns);
  for (const places of [firstRow, firstColumn]) {
    if (!places.every((place) => last[place] === NONE && heldIn(run, grid, place, NEVER - 1)))
      continue;
    for (const place of places) {
      const [container = 0] = cellAt(arrangement, place)?.containers ?? [];
      filled[place] = Math.min(filled[place], Math.max(0, placedAt(run, container)));
    }
  }
}

/** The answer may be the default of a key that its row never had. */
function fillDefaultAnswer(run: Run, grid: Grid, { entry, key, container }: CellAccess): void {
  const place = placeAt(run, grid, entry, key, container);
  const isMissing = place !== NONE && !valueIn(run, grid, place, NEVER - 1);
  if (!isMissing || tagAt(run.dataflow, entry) !== Tag.read) return;
  grid.unstored.set(place, entry);
  grid.filled[place] = entry;
}

/** What a pass does not write, it has from the pass before. */
function fillCarried({ passes, arrangement: { size }, last, filled }: Grid): void {
  for (const [pass, { before, shownFrom }] of passes?.passes.entries() ?? [])
    for (let offset = 0; before !== NONE && offset < size; offset += 1) {
      const place = pass * size + offset;
      if (last[place] === NONE && filled[before * size + offset] < NEVER) filled[place] = shownFrom;
    }
}

/** `extra` are further entries, and `answer` a cell, that must be in the picture. */
export function layOut(
  run: Run,
  table: number,
  writes: Writes,
  extra: number[],
  answer?: CellAccess,
): Grid | undefined {
  const { dataflow, containers, tableOf } = run;
  const each = shownEntries(run, table, writes, extra);
  const touched = touchedBy(run, table, writes, each, answer ? [answer] : []);
  const [typical] = [writes.dependent, writes.all].flatMap((some) =>
    some.slice(some.length >> 1, (some.length >> 1) + 1),
  );
  const [firstContainer] = touched.containers;
  const [firstKey = 0] = touched.keys;
  if (firstContainer === undefined) return undefined;
  touched.keys.add(firstKey);
  const mostPasses = MOST_CELLS / touched.keys.size;
  const passes = findPasses(run, table, writes, mostPasses);
  const members = containers.flatMap(({ hasRows }, container) =>
    tableOf[container] === table && !hasRows ? [container] : [],
  );
  const count = passes?.passes.length ?? 1;
  const arrangement = arrange(run, touched, {
    sample:
      typical === undefined
        ? [firstContainer, firstKey]
        : [dataflow.containers[typical], dataflow.keys[typical]],
    symbols: typical === undefined ? [] : symbolsOf(run, typical),
    skipped: Number(!!passes?.isAlternating),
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
    last: new Int32Array(cells).fill(NONE),
    filled: new Int32Array(cells).fill(NEVER),
    heat: new Uint8Array(cells),
  };
  for (const write of writes.all) {
    const place = writes.mirrored.has(write) ? NONE : placeAt(run, grid, write);
    if (place === NONE) continue;
    grid.last[place] = write;
    if (!writes.setUp.has(dataflow.sites[write]))
      grid.filled[place] = Math.min(grid.filled[place], write);
  }
  fillBaseCases(run, grid, writes, each);
  fillCarried(grid);
  if (answer) fillDefaultAnswer(run, grid, answer);
  if (!passes && axes.length === 2) fillBorders(run, grid);
  colourByValue(run, grid, passes ? 1e15 : leastFarValue(run, members, writes) / 2);
  return grid;
}
