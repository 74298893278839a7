/** Arranges a table's cells on axes. Only the part that was used is kept, and sparse keys are closed up. */
import { group } from 'd3-array';
import { gcd } from '../../base/numbers';
import type { IndexPart, Notation } from '../log/contract';
import { partsOf, pathOf } from '../replay/data/keys';
import type { Run } from '../replay/run';
import type { UsedCells } from './used-cells';

export interface Axis {
  /** The variable with which the program indexes this axis. */
  symbol: string;
  ticks: IndexPart[];
}

/** Where each cell lies within one pass. That position is the cell's offset. */
export interface Arrangement {
  axes: Axis[];
  /** How many cells one pass has. */
  size: number;
  /** A cell's offset is the sum of its container's offset and its key's. */
  containerOffsets: Map<number, number>;
  keyOffsets: Map<number, number>;
  /** If the keys are too scattered for a grid, the cells lie in one list, and this has each one's offset. */
  listOffsets?: Map<string, number>;
  /** The containers and the key at each offset. In a list, both are by the cell's whole offset. */
  containersAt: Map<number, number[]>;
  keysAt: Map<number, number>;
  /** How many cells one container has. */
  containerSize: number;
}

interface ArrangeOptions {
  /** A cell of the usual shape, and the variables that index it. */
  sample: [container: number, key: number];
  symbols: string[];
  /** How many leading indices only pick the buffer of a pass. */
  skippedIndices: number;
  mostCells: number;
  /** All of the table's containers that hold cells, used or not. */
  members: number[];
}

/** The indices that lead to a container, and those that a key stands for. */
interface IndexReader {
  ofContainer: (container: number) => IndexPart[];
  ofKey: (key: number) => IndexPart[];
}

/** The axes that either the containers or the keys lie on. */
interface AxisGroup {
  ticks: IndexPart[][];
  size: number;
  /** Gives `NaN` for indices that are not on these axes. */
  offsetOf: (indices: IndexPart[]) => number;
}

/** Numbers come first, by size. Anything else follows in the order in which it came. */
function inOrder(parts: Set<IndexPart>, notation: Notation): IndexPart[] {
  const truthValues = [notation.false, notation.true];
  const numberIn = (part: IndexPart) =>
    truthValues.includes(`${part}`) ? truthValues.indexOf(`${part}`) : Number(part);
  const isNumber = (part: IndexPart) => !Number.isNaN(numberIn(part));
  const numbers = [...parts]
    .filter(isNumber)
    .sort((left, right) => numberIn(left) - numberIn(right));
  return [...numbers, ...[...parts].filter((part) => !isNumber(part))];
}

/** An axis keeps its gaps if it then has at most this many ticks for each used one, and some spare. */
const DICT_GAPS = { factor: 2, spare: 2 };
const LIST_GAPS = { factor: 4, spare: 32 };

/** Whole numbers keep their gaps, unless those would be most of the axis. */
function ticksOf(used: Set<IndexPart>, isDict: boolean, notation: Notation): IndexPart[] {
  const sorted = inOrder(used, notation);
  if (!sorted.every((part) => typeof part === 'number') || sorted.length < 2) return sorted;
  const first = sorted[0];
  const last = sorted[sorted.length - 1];
  const stride = isDict ? sorted.reduce((common, part) => gcd(common, part - first), 0) : 1;
  const count = (last - first) / stride + 1;
  const { factor, spare } = isDict ? DICT_GAPS : LIST_GAPS;
  if (count > factor * sorted.length + spare) return sorted;
  return Array.from({ length: count }, (_, at) => first + at * stride);
}

/** Makes `width` axes for the lists of indices that have that length. Neighbours are `stride` apart. */
function axisGroupOf(
  { notation }: Run,
  indexLists: IndexPart[][],
  width: number,
  isDict: boolean,
  stride: number,
): AxisGroup {
  const fitting = indexLists.filter((indices) => indices.length === width);
  const ticks = Array.from({ length: width }, (_, axis) =>
    ticksOf(new Set(fitting.map((indices) => indices[axis])), isDict, notation),
  );
  const positions = ticks.map(
    (ofAxis) => new Map(ofAxis.map((tick, position) => [tick, position])),
  );
  function offsetOf(indices: IndexPart[]): number {
    if (indices.length !== width) return NaN;
    let offset = 0;
    for (let axis = 0; axis < width; axis += 1)
      offset = offset * ticks[axis].length + (positions[axis].get(indices[axis]) ?? NaN);
    return offset * stride;
  }
  const size = ticks.reduce((cells, { length }) => cells * length, stride);
  return { ticks, size, offsetOf };
}

/** The offset of each container or key that lies on the axes. */
function offsetsOn(
  { offsetOf }: AxisGroup,
  indexLists: Iterable<[number, IndexPart[]]>,
): Map<number, number> {
  const offsets = new Map<number, number>();
  for (const [item, indices] of indexLists) {
    const offset = offsetOf(indices);
    if (!Number.isNaN(offset)) offsets.set(item, offset);
  }
  return offsets;
}

const inverted = <Item>(offsets: Map<Item, number>): Map<number, Item[]> =>
  new Map(group(offsets.keys(), (item) => offsets.get(item) ?? NaN));

/** Puts the used cells on one axis, where each tick is all the indices of a cell. */
function arrangeAsList(
  used: UsedCells,
  indices: IndexReader,
  { symbols, mostCells }: ArrangeOptions,
): Arrangement {
  const labels = new Map<string, string>();
  for (const [container, key] of used.cells())
    if (labels.size < mostCells)
      labels.set(
        `${container} ${key}`,
        [...indices.ofContainer(container), ...indices.ofKey(key)].join(', '),
      );
  const ticks = [...new Set(labels.values())];
  const positions = new Map(ticks.map((label, position) => [label, position]));
  const listOffsets = new Map(
    [...labels].map(([cell, label]) => [cell, positions.get(label) ?? 0]),
  );
  const containersAt = new Map<number, number[]>();
  const keysAt = new Map<number, number>();
  for (const [offset, names] of inverted(listOffsets)) {
    const cells = names.map((name) => name.split(' ').map(Number));
    const containers = cells.map(([container]) => container);
    const [, key] = cells[0];
    containersAt.set(offset, containers);
    keysAt.set(offset, key);
  }
  return {
    axes: [{ symbol: symbols.join(', '), ticks }],
    size: ticks.length,
    containerOffsets: new Map(),
    keyOffsets: new Map(),
    listOffsets,
    containersAt,
    keysAt,
    containerSize: ticks.length,
  };
}

/** Besides the used keys, a list shows those between them, and a dict those that it began with. */
function* unusedKeys(
  run: Run,
  isDict: boolean,
  keyAxes: AxisGroup,
  members: number[],
): Generator<number> {
  if (!isDict) {
    yield* keyAxes.ticks[0].filter((tick) => typeof tick === 'number');
    return;
  }
  for (const member of members) {
    const { from = 0, to = 0 } = run.containers[member].initial ?? {};
    yield* run.initial.keys.subarray(from, to);
  }
}

/** The last symbols name the axes. If there are too few symbols, no axis has a name. */
function namedAxes(ticksByAxis: IndexPart[][], symbols: string[]): Axis[] {
  const names = symbols.slice(-ticksByAxis.length);
  const hasNames = names.length === ticksByAxis.length;
  return ticksByAxis.map((ticks, axis) => ({ symbol: hasNames ? names[axis] : '', ticks }));
}

export function arrange(run: Run, used: UsedCells, options: ArrangeOptions): Arrangement {
  const { sample, symbols, skippedIndices, mostCells, members } = options;
  const [sampleContainer, sampleKey] = sample;
  const { isDict, root } = run.containers[sampleContainer];
  const ofContainer = (container: number) => pathOf(run, container).slice(skippedIndices).flat();
  const ofKey = (key: number) => partsOf(run, sampleContainer, key);
  const byKey = new Map([...used.keys].map((key) => [key, ofKey(key)]));
  const keyAxes = axisGroupOf(run, [...byKey.values()], ofKey(sampleKey).length, isDict, 1);
  const containerAxes = axisGroupOf(
    run,
    [...used.containers].map(ofContainer),
    ofContainer(sampleContainer).length,
    run.containers[root].isDict,
    keyAxes.size,
  );
  if (containerAxes.size > mostCells) return arrangeAsList(used, { ofContainer, ofKey }, options);

  for (const key of unusedKeys(run, isDict, keyAxes, members))
    byKey.set(key, isDict ? ofKey(key) : [key]);
  const keyOffsets = offsetsOn(keyAxes, byKey);
  const containerOffsets = offsetsOn(
    containerAxes,
    members.map((container) => [container, ofContainer(container)]),
  );
  return {
    axes: namedAxes([...containerAxes.ticks, ...keyAxes.ticks], symbols),
    size: containerAxes.size,
    containerOffsets,
    keyOffsets,
    containersAt: inverted(containerOffsets),
    keysAt: new Map([...keyOffsets].map(([key, offset]) => [offset, key])),
    containerSize: keyAxes.size,
  };
}

/** The containers that have held the cell at an offset, and the cell's key in them. */
export function cellAt(
  { listOffsets, containersAt, keysAt, containerSize }: Arrangement,
  offset: number,
) {
  const keyOffset = offset % containerSize;
  const containers = containersAt.get(listOffsets ? offset : offset - keyOffset);
  const key = keysAt.get(keyOffset);
  return containers && key !== undefined ? { containers, key } : undefined;
}

/** A cell's offset, or `NaN` if the cell is not in the picture. */
export const offsetIn = (
  { listOffsets, containerOffsets, keyOffsets }: Arrangement,
  container: number,
  key: number,
) =>
  listOffsets
    ? (listOffsets.get(`${container} ${key}`) ?? NaN)
    : (containerOffsets.get(container) ?? NaN) + (keyOffsets.get(key) ?? NaN);
