/** Sorts a table's cells by vertex. A slot is one of the values that each vertex has. */
import { firstIndex } from '../../trace/timeline';
import { cellAt } from '../layout/axes';
import { NEVER, type Grid } from '../layout/grid';
import type { ProgramTrace } from '../layout/trace';
import type { IndexPart } from '../log/contract';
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

/** The cells that ever hold a value that matters. With `isAll`, also the unused ones among them. */
export function cellsOf(run: Run, { arrangement, filledAt }: Grid, isAll = false): IndexedCell[] {
  const isUsed = new Uint8Array(arrangement.size).fill(isAll ? 1 : 0);
  for (let place = 0; place < filledAt.length; place += 1)
    if (filledAt[place] < NEVER) isUsed[place % arrangement.size] = 1;
  const cells: IndexedCell[] = [];
  for (let offset = 0; offset < arrangement.size; offset += 1) {
    const cell = isUsed[offset] ? cellAt(arrangement, offset) : undefined;
    if (cell) cells.push({ offset, index: indexOf(run, cell.containers[0], cell.key) });
  }
  return cells;
}

/** Whether an index differs between vertices but never on one, as the parent in `f(v, parent)` does. */
function followsFromVertex(cells: IndexedCell[], vertexAxis: number, axis: number): boolean {
  const byVertex = new Map(cells.map(({ index }) => [index[vertexAxis], index[axis]]));
  const isSettled = cells.every(({ index }) => byVertex.get(index[vertexAxis]) === index[axis]);
  return isSettled && new Set(byVertex.values()).size > 1;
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

/**
 * Nothing, if a vertex has too many values. An index that is on no edge is added to the network as a
 * vertex of its own. `symbol` names the vertex, where the table's own name for it should not.
 */
export function vertexTableOf(
  trace: ProgramTrace,
  axis: number,
  network: Network,
  symbol?: string,
): VertexTable | undefined {
  const { run, grid } = trace;
  if (!grid || !isOneBuffer(grid)) return undefined;
  const used = cellsOf(run, grid);
  const axes = [...(used[0]?.index.keys() ?? [])];
  if (axis >= axes.length) return undefined;
  const slotAxes = axes.filter((other) => other !== axis && !followsFromVertex(used, axis, other));
  const slotKeyOf = ({ index }: IndexedCell) => slotAxes.map((other) => index[other]).join();
  const samples = new Map(used.map((cell) => [slotKeyOf(cell), cell]));
  if (samples.size > MOST_VALUES) return undefined;

  const slotKeys = [...samples.keys()].sort((one, other) =>
    one.localeCompare(other, 'en', { numeric: true }),
  );
  const symbols = grid.arrangement.axes.flatMap((one) => one.symbol.split(', '));
  const symbolOf = (other: number) =>
    other === axis ? symbol || symbols[other] || 'v' : symbols[other] || '…';
  const slotNames = slotKeys.map((key) => {
    const sample = samples.get(key) ?? used[0];
    const index = sample.index.map((part, at) => (slotAxes.includes(at) ? part : symbolOf(at)));
    return nameOfSlot(run, grid, sample, index);
  });

  const offsets = slotKeys.map(() => new Map<number, number>());
  const spots: VertexTable['spots'] = new Map();
  const isDense =
    slotAxes.length === axes.length - 1 && grid.arrangement.size <= MOST_VALUES * used.length;
  for (const { index } of used) network.add(index[axis]);
  for (const cell of isDense ? cellsOf(run, grid, true) : used) {
    const vertex = network.vertexOf(cell.index[axis]);
    const slot = slotKeys.indexOf(slotKeyOf(cell));
    if (vertex === undefined || slot === NONE) continue;
    offsets[slot].set(vertex, cell.offset);
    spots.set(cell.offset, { vertex, slot });
  }
  return { trace, grid, axis, slotNames, offsets, spots };
}
