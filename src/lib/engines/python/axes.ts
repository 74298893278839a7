/** Where a table's cells lie: only the part that was touched, with sparse keys closed up. */
import { group } from 'd3-array';
import { gcd } from '../../trace/numbers';
import { partsOf, pathOf } from './keys';
import type { Part } from './reply';
import type { Run } from './run';

export interface Axis {
  /** The variable that the program indexes it with. */
  symbol: string;
  ticks: Part[];
}

export interface Arrangement {
  axes: Axis[];
  /** How many cells one pass has. */
  size: number;
  /** A cell's place is its strip's offset and its key's, added. */
  stripOffsets: Map<number, number>;
  keyOffsets: Map<number, number>;
  /** For keys too scattered for a grid: each cell's place in one long list. */
  listed?: Map<string, number>;
  /** The same the other way round. Where cells are listed, both are by the whole place. */
  stripsAt: Map<number, number[]>;
  keysAt: Map<number, number>;
  /** How many places one strip has. */
  stripSize: number;
}

export interface Touched {
  /** Each in the order of its first write, which is the order of any that are no numbers. */
  strips: Set<number>;
  keys: Set<number>;
  /** Each cell, as its strip and its key. */
  cells(): Iterable<[number, number]>;
}

const numberIn = (part: Part) => Number({ False: 0, True: 1 }[part] ?? part);

/** Numbers by size, and after them anything else as it came. */
function inOrder(parts: Set<Part>): Part[] {
  const isNumber = (part: Part) => !Number.isNaN(numberIn(part));
  const numbers = [...parts].filter(isNumber).sort((one, other) => numberIn(one) - numberIn(other));
  return [...numbers, ...[...parts].filter((part) => !isNumber(part))];
}

/** Whole numbers keep their gaps, unless those would be most of the axis. */
function ticksOf(used: Set<Part>, isDict: boolean): Part[] {
  const sorted = inOrder(used);
  if (!sorted.every((part) => typeof part === 'number') || sorted.length < 2) return sorted;
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const stride = isDict ? sorted.reduce((common, part) => gcd(common, part - first), 0) : 1;
  const count = (last - first) / stride + 1;
  const most = isDict ? 2 * sorted.length + 2 : 4 * sorted.length + 32;
  return count > most ? sorted : Array.from({ length: count }, (_, at) => first + at * stride);
}

/** The axes of some things' parts, and each thing's offset. Those with other than `width` parts are left out. */
function measure(things: Map<number, Part[]>, width: number, isDict: boolean, unit: number) {
  const fitting = [...things].filter(([, parts]) => parts.length === width);
  const ticks = Array.from({ length: width }, (_, axis) =>
    ticksOf(new Set(fitting.map(([, parts]) => parts[axis])), isDict),
  );
  const turns = ticks.map((all) => new Map(all.map((part, turn) => [part, turn])));
  const offsetOf = (parts: Part[]) =>
    parts.reduce<number>(
      (offset, part, axis) => offset * ticks[axis].length + (turns[axis].get(part) ?? NaN),
      0,
    ) * unit;
  const size = ticks.reduce((cells, { length }) => cells * length, unit);
  return { ticks, size, offsetOf };
}

const inverted = <Thing>(offsets: Map<Thing, number>): Map<number, Thing[]> =>
  new Map(group(offsets.keys(), (thing) => offsets.get(thing) ?? NaN));

interface Settings {
  /** A cell of the usual shape, and the variables that index it. */
  sample: [strip: number, key: number];
  symbols: string[];
  /** How many leading indices only pick a pass's container. */
  skipped: number;
  mostCells: number;
  /** All of the table's strips, touched or not. */
  members: number[];
}

export function arrange(run: Run, touched: Touched, settings: Settings): Arrangement {
  const { strips } = run;
  const { sample, symbols, skipped, mostCells, members } = settings;
  const pathParts = (strip: number) => pathOf(run, strip).slice(skipped).flat();
  const keyParts = (key: number) => partsOf(run, sample[0], key);
  const byKey = new Map([...touched.keys].map((key) => [key, keyParts(key)]));
  const byStrip = new Map([...touched.strips].map((strip) => [strip, pathParts(strip)]));
  const stripWidth = pathParts(sample[0]).length;
  const keyWidth = keyParts(sample[1]).length;
  const { isDict, root } = strips[sample[0]];
  const inner = measure(byKey, keyWidth, isDict, 1);
  const outer = measure(byStrip, stripWidth, strips[root].isDict, inner.size);

  if (outer.size > mostCells) {
    const cells = new Map<string, string>();
    for (const [strip, key] of touched.cells())
      if (cells.size < mostCells)
        cells.set(`${strip} ${key}`, [...pathParts(strip), ...keyParts(key)].join(', '));
    const ticks = [...new Set(cells.values())];
    const turns = new Map(ticks.map((label, turn) => [label, turn]));
    const listed = new Map([...cells].map(([cell, label]) => [cell, turns.get(label) ?? 0]));
    const byPlace = [...inverted(listed)].map(([place, same]) => ({
      place,
      own: same.map((cell) => cell.split(' ').map(Number)),
    }));
    return {
      axes: [{ symbol: symbols.join(', '), ticks }],
      size: ticks.length,
      stripOffsets: new Map(),
      keyOffsets: new Map(),
      listed,
      stripsAt: new Map(byPlace.map(({ place, own }) => [place, own.map(([strip]) => strip)])),
      keysAt: new Map(byPlace.map(({ place, own }) => [place, own[0][1]])),
      stripSize: ticks.length,
    };
  }
  // A list's cells that lie between touched ones are shown too.
  if (!isDict) for (const key of inner.ticks[0]) if (typeof key === 'number') byKey.set(key, [key]);
  // So are the keys that a dict began with, where the axes have room for them.
  for (const { initial: { from = 0, to = 0 } = {} } of isDict
    ? members.map((one) => strips[one])
    : [])
    for (const key of run.initial.keys.subarray(from, to)) byKey.set(key, keyParts(key));
  const offsets = (things: [number, Part[]][], width: number, { offsetOf }: typeof inner) =>
    new Map(
      things
        .filter(([, parts]) => parts.length === width)
        .map(([thing, parts]): [number, number] => [thing, offsetOf(parts)])
        .filter(([, offset]) => !Number.isNaN(offset)),
    );
  const ticks = [...outer.ticks, ...inner.ticks];
  const named = symbols.slice(-ticks.length);
  const stripOffsets = offsets(
    members.map((strip) => [strip, pathParts(strip)]),
    stripWidth,
    outer,
  );
  const keyOffsets = offsets([...byKey], keyWidth, inner);
  return {
    axes: ticks.map((all, axis) => ({
      symbol: (named.length === ticks.length && named[axis]) || '',
      ticks: all,
    })),
    size: outer.size,
    stripOffsets,
    keyOffsets,
    stripsAt: inverted(stripOffsets),
    keysAt: new Map([...keyOffsets].map(([key, offset]) => [offset, key])),
    stripSize: inner.size,
  };
}

/** The strips that have stood at a place within a pass, and its key in them. */
export function cellAt({ listed, stripsAt, keysAt, stripSize }: Arrangement, offset: number) {
  const keyOffset = offset % stripSize;
  const strips = stripsAt.get(listed ? offset : offset - keyOffset);
  const key = keysAt.get(keyOffset);
  return strips && key !== undefined ? { strips, key } : undefined;
}

/** A cell's place within a pass, or `NaN`. */
export const offsetIn = (
  { listed, stripOffsets, keyOffsets }: Arrangement,
  strip: number,
  key: number,
) =>
  listed
    ? (listed.get(`${strip} ${key}`) ?? NaN)
    : (stripOffsets.get(strip) ?? NaN) + (keyOffsets.get(key) ?? NaN);
