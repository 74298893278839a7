/** Where a table's cells lie: only the part that was touched, with sparse keys closed up. */
import { group } from 'd3-array';
import { gcd } from '../../base/numbers';
import { partsOf, pathOf } from '../replay/keys';
import type { IndexPart, Notation } from '../log/contract';
import type { Run } from '../replay/run';

export interface Axis {
  /** The variable that the program indexes it with. */
  symbol: string;
  ticks: IndexPart[];
}

export interface Arrangement {
  axes: Axis[];
  /** How many cells one pass has. */
  size: number;
  /** A cell's place is its container's offset and its key's, added. */
  containerOffsets: Map<number, number>;
  keyOffsets: Map<number, number>;
  /** For keys too scattered for a grid: each cell's place in one long list. */
  listed?: Map<string, number>;
  /** The same the other way round. Where cells are listed, both are by the whole place. */
  containersAt: Map<number, number[]>;
  keysAt: Map<number, number>;
  /** How many places one container has. */
  containerSize: number;
}

export interface Touched {
  /** Each in the order of its first write, which is the order of any that are no numbers. */
  containers: Set<number>;
  keys: Set<number>;
  /** Each cell, as its container and its key. */
  cells(): Iterable<[number, number]>;
}

/** Numbers by size, and after them anything else as it came. */
function inOrder(parts: Set<IndexPart>, notation: Notation): IndexPart[] {
  const truthValues = [notation.false, notation.true];
  const numberIn = (part: IndexPart) =>
    truthValues.includes(`${part}`) ? truthValues.indexOf(`${part}`) : Number(part);
  const isNumber = (part: IndexPart) => !Number.isNaN(numberIn(part));
  const numbers = [...parts].filter(isNumber).sort((one, other) => numberIn(one) - numberIn(other));
  return [...numbers, ...[...parts].filter((part) => !isNumber(part))];
}

/** Whole numbers keep their gaps, unless those would be most of the axis. */
function ticksOf(used: Set<IndexPart>, isDict: boolean, notation: Notation): IndexPart[] {
  const sorted = inOrder(used, notation);
  if (!sorted.every((part) => typeof part === 'number') || sorted.length < 2) return sorted;
  const first = sorted[0];
  const last = sorted[sorted.length - 1];
  const stride = isDict ? sorted.reduce((common, part) => gcd(common, part - first), 0) : 1;
  const count = (last - first) / stride + 1;
  const most = isDict ? 2 * sorted.length + 2 : 4 * sorted.length + 32;
  return count > most ? sorted : Array.from({ length: count }, (_, at) => first + at * stride);
}

/** The axes of some things' parts, and each thing's offset. Those with other than `width` parts are left out. */
function measure(
  { notation }: Run,
  things: Map<number, IndexPart[]>,
  width: number,
  isDict: boolean,
  unit: number,
) {
  const fitting = [...things].filter(([, parts]) => parts.length === width);
  const ticks = Array.from({ length: width }, (_, axis) =>
    ticksOf(new Set(fitting.map(([, parts]) => parts[axis])), isDict, notation),
  );
  const turns = ticks.map((all) => new Map(all.map((part, turn) => [part, turn])));
  const offsetOf = (parts: IndexPart[]) =>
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
  sample: [container: number, key: number];
  symbols: string[];
  /** How many leading indices only pick a pass's original. */
  skipped: number;
  mostCells: number;
  /** All of the table's containers, touched or not. */
  members: number[];
}

export function arrange(run: Run, touched: Touched, settings: Settings): Arrangement {
  const { containers } = run;
  const { sample, symbols, skipped, mostCells, members } = settings;
  const pathParts = (container: number) => pathOf(run, container).slice(skipped).flat();
  const keyParts = (key: number) => partsOf(run, sample[0], key);
  const byKey = new Map([...touched.keys].map((key) => [key, keyParts(key)]));
  const byContainer = new Map(
    [...touched.containers].map((container) => [container, pathParts(container)]),
  );
  const containerWidth = pathParts(sample[0]).length;
  const keyWidth = keyParts(sample[1]).length;
  const { isDict, root } = containers[sample[0]];
  const inner = measure(run, byKey, keyWidth, isDict, 1);
  const outer = measure(run, byContainer, containerWidth, containers[root].isDict, inner.size);

  if (outer.size > mostCells) {
    const cells = new Map<string, string>();
    for (const [container, key] of touched.cells())
      if (cells.size < mostCells)
        cells.set(`${container} ${key}`, [...pathParts(container), ...keyParts(key)].join(', '));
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
      containerOffsets: new Map(),
      keyOffsets: new Map(),
      listed,
      containersAt: new Map(
        byPlace.map(({ place, own }) => [place, own.map(([container]) => container)]),
      ),
      keysAt: new Map(byPlace.map(({ place, own }) => [place, own[0][1]])),
      containerSize: ticks.length,
    };
  }
  // A list's cells that lie between touched ones are shown too.
  if (!isDict) for (const key of inner.ticks[0]) if (typeof key === 'number') byKey.set(key, [key]);
  // So are the keys that a dict began with, where the axes have room for them.
  for (const { initial: { from = 0, to = 0 } = {} } of isDict
    ? members.map((one) => containers[one])
    : [])
    for (const key of run.initial.keys.subarray(from, to)) byKey.set(key, keyParts(key));
  const offsets = (things: [number, IndexPart[]][], width: number, { offsetOf }: typeof inner) =>
    new Map(
      things
        .filter(([, parts]) => parts.length === width)
        .map(([thing, parts]): [number, number] => [thing, offsetOf(parts)])
        .filter(([, offset]) => !Number.isNaN(offset)),
    );
  const ticks = [...outer.ticks, ...inner.ticks];
  const named = symbols.slice(-ticks.length);
  const containerOffsets = offsets(
    members.map((container) => [container, pathParts(container)]),
    containerWidth,
    outer,
  );
  const keyOffsets = offsets([...byKey], keyWidth, inner);
  return {
    axes: ticks.map((all, axis) => ({
      symbol: (named.length === ticks.length && named[axis]) || '',
      ticks: all,
    })),
    size: outer.size,
    containerOffsets,
    keyOffsets,
    containersAt: inverted(containerOffsets),
    keysAt: new Map([...keyOffsets].map(([key, offset]) => [offset, key])),
    containerSize: inner.size,
  };
}

/** The containers that have stood at a place within a pass, and its key in them. */
export function cellAt(
  { listed, containersAt, keysAt, containerSize }: Arrangement,
  offset: number,
) {
  const keyOffset = offset % containerSize;
  const containers = containersAt.get(listed ? offset : offset - keyOffset);
  const key = keysAt.get(keyOffset);
  return containers && key !== undefined ? { containers, key } : undefined;
}

/** A cell's place within a pass, or `NaN`. */
export const offsetIn = (
  { listed, containerOffsets, keyOffsets }: Arrangement,
  container: number,
  key: number,
) =>
  listed
    ? (listed.get(`${container} ${key}`) ?? NaN)
    : (containerOffsets.get(container) ?? NaN) + (keyOffsets.get(key) ?? NaN);
