/** Builds the grid of one table of a run. */
import { arrange } from './axes';
import { NEVER, placeAt, rowLength, UNKNOWN, type Grid } from './grid';
import { kindAt, NONE, Tag, tagAt } from './ledger';
import { findPasses, holderOf } from './passes';
import type { Run } from './run';
import { MOST_RANGE, shownEntries, touchedBy } from './touched';
import { numberOf } from './values';
import type { Writes } from './writes';

const MOST_CELLS = 4_000_000;

/** The variables that the commonest write indexes with; for a cache, the function's parameters. */
function symbolsOf(run: Run, write: number): string[] {
  const { indices, role } = run.sites[run.ledger.sites[write]];
  if (role === 'write') return indices;
  const { names } = run.strips[run.ledger.strips[write]];
  return run.sites.find((site) => site.role === 'enter' && site.name === names[0])?.into ?? [];
}

function fillFromStrip(run: Run, grid: Grid, strip: number, first: number): void {
  const { initial, length, isDict, born } = run.strips[strip];
  const { keys, kinds, values } = run.initial;
  const offset = grid.arrangement.stripOffsets.get(strip);
  if (!initial || offset === undefined) return;
  const set = (place: number, fact: number) => {
    grid.baseKinds[first + offset + place] = kinds[fact] & 3;
    grid.baseValues[first + offset + place] = values[fact];
  };
  const { keyOffsets } = grid.arrangement;
  for (let fact = initial.from; isDict && fact < initial.to; fact += 1)
    if (keyOffsets.has(keys[fact])) set(keyOffsets.get(keys[fact]) ?? 0, fact);
  for (const [key, place] of isDict ? [] : keyOffsets)
    if (key >= 0 && key < length) set(place, initial.from + (initial.isFill ? 0 : key));
  const row = Math.floor((first + offset) / rowLength(grid));
  grid.born[row] = Math.max(grid.born[row], born - 1);
}

/** Colours by value, leaving out the large numbers that stand for "not reached". */
function warm(run: Run, grid: Grid): void {
  const { ledger } = run;
  const numbers = grid.baseValues.map((base, place) => {
    const write = grid.last[place];
    if (write === NONE) return numberOf(run, grid.baseKinds[place], base);
    return numberOf(run, kindAt(ledger, write), ledger.values[write]);
  });
  const far = grid.baseValues.reduce(
    (least, value) => (Math.abs(value) >= 1e5 ? Math.min(least, Math.abs(value)) : least),
    Infinity,
  );
  let [low, high] = [Infinity, -Infinity];
  const counts = (place: number) =>
    grid.filled[place] < NEVER && Math.abs(numbers[place]) < (grid.passes ? 1e15 : far / 2);
  for (let place = 0; place < numbers.length; place += 1) {
    if (!counts(place)) continue;
    low = Math.min(low, numbers[place]);
    high = Math.max(high, numbers[place]);
  }
  for (let place = 0; place < numbers.length; place += 1)
    if (counts(place)) grid.warmth[place] = (255 * (numbers[place] - low)) / (high - low || 1);
}

/** `extra` are further entries whose cells must be in the picture. */
export function layOut(run: Run, table: number, writes: Writes, extra: number[]): Grid | undefined {
  const { ledger, strips, tableOf } = run;
  const each = shownEntries(run, table, writes, extra);
  const touched = touchedBy(run, table, each);
  const [typical] = [writes.dependent, writes.all].flatMap((some) =>
    some.slice(some.length >> 1, (some.length >> 1) + 1),
  );
  const [firstStrip, firstKey] = [[...touched.strips][0], [...touched.keys][0] ?? 0];
  if (firstStrip === undefined) return undefined;
  touched.keys.add(firstKey);
  let passes = findPasses(run, run.tables[table], writes.all, writes.dependent);
  if (passes && passes.passes.length * touched.keys.size > MOST_CELLS) passes = undefined;
  const members = strips.flatMap(({ hasRows }, strip) =>
    tableOf[strip] === table && !hasRows ? [strip] : [],
  );
  const count = passes?.passes.length ?? 1;
  const arrangement = arrange(run, touched, {
    sample:
      typical === undefined
        ? [firstStrip, firstKey]
        : [ledger.strips[typical], ledger.keys[typical]],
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
  const { size } = arrangement;
  const cells = count * size;
  const grid: Grid = {
    ...{ table, axes, arrangement, passes, returned: new Map() },
    last: new Int32Array(cells).fill(NONE),
    filled: new Int32Array(cells).fill(NEVER),
    born: new Int32Array(cells / rowLength({ axes })),
    baseKinds: new Uint8Array(cells).fill(UNKNOWN),
    baseValues: new Float64Array(cells),
    warmth: new Uint8Array(cells),
  };

  const byHolder = new Map<number, number[]>();
  for (const strip of members) {
    const holder = passes ? holderOf(run, strip, passes.isAlternating) : 0;
    if (!byHolder.has(holder)) byHolder.set(holder, []);
    byHolder.get(holder)?.push(strip);
  }
  for (const [pass, { holder, before, start }] of (
    passes?.passes ?? [{ holder: 0, before: NONE, start: 0 }]
  ).entries()) {
    if (before === NONE)
      for (const strip of byHolder.get(holder) ?? []) fillFromStrip(run, grid, strip, pass * size);
    const rows = grid.born.length / count;
    if (passes) grid.born.fill(start - 1, pass * rows, (pass + 1) * rows);
  }
  for (const write of writes.all.filter((one) => !writes.mirrored.has(one))) {
    const place = placeAt(run, grid, write);
    if (place === NONE) continue;
    grid.last[place] = write;
    if (!writes.setUp.has(ledger.sites[write]))
      grid.filled[place] = Math.min(grid.filled[place], write);
    // A list that was made whole was first seen with these values already in it.
    if (run.sites[ledger.sites[write]].role === 'item' && ledger.links[write] === NONE)
      grid.baseKinds[place] = UNKNOWN;
  }
  const showBase = (entry: number, key?: number) => {
    const place = placeAt(run, grid, entry, key);
    if (place === NONE || grid.filled[place] < NEVER) return place;
    grid.filled[place] = grid.born[Math.floor(place / rowLength(grid))];
    return place;
  };
  let [lastRange, lastStop] = [NONE, 0];
  each((entry) => {
    const tag = tagAt(ledger, entry);
    if (tag === Tag.range) {
      const stop = Math.min(ledger.values[entry], ledger.keys[entry] + MOST_RANGE);
      const from =
        ledger.strips[entry] === lastRange
          ? Math.max(lastStop, ledger.keys[entry])
          : ledger.keys[entry];
      for (let key = from; key < stop; key += 1) showBase(entry, key);
      [lastRange, lastStop] = [ledger.strips[entry], stop];
    }
    if (tag !== Tag.read || (ledger.links[entry] !== NONE && writes.setUp.size === 0)) return;
    const place = showBase(entry);
    if (place === NONE || grid.last[place] !== NONE) return;
    // A dict's default is known only once it is read.
    if (grid.baseKinds[place] === UNKNOWN && run.sites[ledger.sites[entry]].role !== 'call') {
      [grid.baseKinds[place], grid.baseValues[place]] = [
        kindAt(ledger, entry),
        ledger.values[entry],
      ];
    }
  });
  for (const { outcome, cell } of run.calls) {
    const place = outcome === 'base' ? placeAt(run, grid, cell) : NONE;
    if (place === NONE || grid.returned.has(place)) continue;
    grid.returned.set(place, cell);
    grid.filled[place] = cell;
  }
  for (const [pass, { before }] of passes?.passes.entries() ?? [])
    if (before !== NONE) carryDown(run, grid, before, pass);
  if (!passes && axes.length === 2) showBorders(grid);
  warm(run, grid);
  return grid;
}

/** A first row or column that is never written holds base cases, even those that no cell reads. */
function showBorders(grid: Grid): void {
  const { last, filled, baseKinds, born } = grid;
  const columns = rowLength(grid);
  for (const [count, stride] of [
    [columns, 1],
    [born.length, columns],
  ]) {
    const places = Array.from({ length: count }, (_, at) => at * stride);
    const isBorder = places.every((place) => last[place] === NONE && baseKinds[place] !== UNKNOWN);
    for (const place of isBorder ? places : [])
      filled[place] = Math.min(filled[place], born[Math.floor(place / columns)]);
  }
}

function carryDown({ ledger }: Run, grid: Grid, before: number, pass: number): void {
  const { size } = grid.arrangement;
  const start = grid.passes?.passes[pass].start ?? 0;
  for (let offset = 0; offset < size; offset += 1) {
    const [from, to] = [before * size + offset, pass * size + offset];
    const write = grid.last[from];
    grid.baseKinds[to] = write === NONE ? grid.baseKinds[from] : kindAt(ledger, write);
    grid.baseValues[to] = write === NONE ? grid.baseValues[from] : ledger.values[write];
    if (grid.last[to] === NONE && grid.filled[from] < NEVER) grid.filled[to] = start - 1;
  }
}
