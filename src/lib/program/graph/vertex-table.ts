/** Sorts a table's cells by vertex. A slot is one of the values that each vertex has. */
import { memoize } from '../../base/memoize';
import { firstIndex } from '../../trace/timeline';
import { cellAt } from '../layout/axes';
import { NEVER, type Grid } from '../layout/grid';
import type { ProgramTrace } from '../layout/trace';
import { ABSENT_OBJECT, ObjectKind, type IndexPart } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { indexOf } from '../replay/values';
import type { Network } from './network';

/** A cell, by its offset in a pass. */
export interface IndexedCell {
  offset: number;
  index: IndexPart[];
}

export interface VertexTable {
  trace: ProgramTrace;
  grid: Grid;
  /** Which index is the vertex. */
  axis: number;
  /** Each slot as the program would write it, such as `dp[v][0]`. */
  slotNames: string[];
  /** By slot: the offset of each vertex's cell. */
  offsets: Map<number, number>[];
  /** By offset. */
  spots: Map<number, { vertex: number; slot: number }>;
}

/** More values than this do not fit on a vertex. */
export const MOST_VALUES = 6;

/** Whether each place shows what the program holds now, and not a row that it has dropped. */
export const isOneBuffer = ({ passes }: Grid) =>
  !passes || passes.passes.every(({ buffer }) => buffer === passes.passes[0].buffer);

/** The first place of the pass that the program is in at a time. */
export function passStartAt({ passes, arrangement }: Grid, time: number): number {
  if (!passes) return 0;
  const next = firstIndex(passes.passes.length, (pass) => passes.passes[pass].shownFrom > time);
  return Math.max(0, next - 1) * arrangement.size;
}

function indexedCell(run: Run, { arrangement }: Grid, offset: number): IndexedCell | undefined {
  const cell = cellAt(arrangement, offset);
  return cell && { offset, index: indexOf(run, cell.containers[0], cell.key) };
}

/** The cells that ever hold a value that matters. */
export function usedCellsIn(run: Run, grid: Grid): IndexedCell[] {
  const { filledAt, arrangement } = grid;
  const isUsed = new Uint8Array(arrangement.size);
  for (let place = 0; place < filledAt.length; place += 1)
    if (filledAt[place] < NEVER) isUsed[place % arrangement.size] = 1;
  const cells: IndexedCell[] = [];
  for (let offset = 0; offset < arrangement.size; offset += 1) {
    const cell = isUsed[offset] ? indexedCell(run, grid, offset) : undefined;
    if (cell) cells.push(cell);
  }
  return cells;
}

/** Whether an index differs between vertices but never on one, as the parent in `f(v, parent)` does. */
function followsFromVertex(cells: IndexedCell[], vertexAxis: number, axis: number): boolean {
  const byVertex = new Map<IndexPart, IndexPart>();
  for (const { index } of cells) {
    if ((byVertex.get(index[vertexAxis]) ?? index[axis]) !== index[axis]) return false;
    byVertex.set(index[vertexAxis], index[axis]);
  }
  return new Set(byVertex.values()).size > 1;
}

/** `index` has a name or a value for each index. */
function nameOfSlot(run: Run, grid: Grid, { offset }: IndexedCell, index: IndexPart[]): string {
  const { name } = run.tables[grid.table];
  const { containers: [container] = [NONE] } = cellAt(grid.arrangement, offset) ?? {};
  const { isCache, depth } = run.containers[container];
  if (isCache) return `${name}(${index.join(', ')})`;
  const keys = [...index.slice(0, depth), index.slice(depth).join(', ')];
  return name + keys.map((key) => `[${key}]`).join('');
}

/** How the language writes its value for nothing, if the run had that value. */
const textOfNothing = memoize(({ objects: { kinds, texts } }: Run) =>
  texts.find((_, object) => object !== ABSENT_OBJECT && kinds[object] === ObjectKind.nothing),
);

/**
 * Nothing, if a vertex has too many values. `used` are the table's used cells. An index of theirs that
 * is on no edge is added to the network, as a vertex of its own, unless it stands for a missing node.
 */
export function vertexTableOf(
  trace: ProgramTrace,
  grid: Grid,
  used: IndexedCell[],
  axis: number,
  network: Network,
): VertexTable | undefined {
  const { run } = trace;
  const axes = [...(used[0]?.index.keys() ?? [])];
  if (axis >= axes.length || !isOneBuffer(grid)) return undefined;
  const slotAxes = axes.filter((other) => other !== axis && !followsFromVertex(used, axis, other));
  const isSameSlot = (one: IndexedCell, other: IndexedCell) =>
    slotAxes.every((at) => one.index[at] === other.index[at]);
  /** A cell of each slot. */
  const samples: IndexedCell[] = [];
  for (const cell of used) {
    if (!samples.some((sample) => isSameSlot(sample, cell))) samples.push(cell);
    if (samples.length > MOST_VALUES) return undefined;
  }
  const indexOfSlot = ({ index }: IndexedCell) =>
    index.map((part, at) => (slotAxes.includes(at) ? part : at === axis ? 'v' : '…'));
  const nameOf = (sample: IndexedCell) => nameOfSlot(run, grid, sample, indexOfSlot(sample));
  samples.sort((one, other) => nameOf(one).localeCompare(nameOf(other), 'en', { numeric: true }));

  const offsets = samples.map(() => new Map<number, number>());
  const spots: VertexTable['spots'] = new Map();
  function put(cell: IndexedCell, vertex?: number): void {
    const slot = samples.findIndex((sample) => isSameSlot(sample, cell));
    if (vertex === undefined || slot === NONE) return;
    offsets[slot].set(vertex, cell.offset);
    spots.set(cell.offset, { vertex, slot });
  }
  for (const cell of used) {
    const index = cell.index[axis];
    put(cell, index === textOfNothing(run) ? network.vertexOf(index) : network.add(index));
  }
  // A cell that nothing uses still holds its first value.
  const { size } = grid.arrangement;
  const isDense = slotAxes.length === axes.length - 1 && size <= MOST_VALUES * used.length;
  for (let offset = 0; isDense && offset < size; offset += 1) {
    const cell = spots.has(offset) ? undefined : indexedCell(run, grid, offset);
    if (cell) put(cell, network.vertexOf(cell.index[axis]));
  }
  return { trace, grid, axis, slotNames: samples.map(nameOf), offsets, spots };
}
