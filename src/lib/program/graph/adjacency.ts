/** Reads a list or a dict of lists, sets or dicts as each vertex's neighbours. */
import { group } from 'd3-array';
import { memoize } from '../../base/memoize';
import type { IndexPart } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { Use } from '../replay/tables/usage';
import {
  contentsAt,
  indexOfKey,
  indexOfValue,
  isForgottenBy,
  itemsInText,
  originalOf,
  type Contents,
} from './contents';
import { shifted, type Edge, type Structure } from './structure';

/** Each item is a neighbour alone, or a neighbour with what is kept beside it. */
interface Row {
  vertex: IndexPart;
  /** The container that it is, or `NONE` if only its text is known. */
  original: number;
  items: IndexPart[][];
  everHeld: IndexPart[][];
  /** The program added its items one by one, or it is a set or a dict. */
  isGathered: boolean;
}

const MOST_ITEMS = 2_000_000;

/** By container: the containers that were seen in its cells. A map may add these with no record. */
export const placementsByParent = memoize((run: Run) =>
  group(run.usage.placements, ({ parent }) => parent),
);

const partsOfItem = (item: IndexPart) => itemsInText(item) ?? [item];

function rowInContainer(run: Run, vertex: IndexPart, original: number, time: number): Row {
  const { style, isDict } = run.containers[original];
  const itemsOf = (cells: Contents['cells']) =>
    cells.map(([key, value]) =>
      style.kind === 'dict'
        ? [indexOfKey(run, key), indexOfValue(run, value)]
        : partsOfItem(indexOfValue(run, value)),
    );
  const contents = contentsAt(run, original, time);
  const everHeld = itemsOf(contents.everHeld);
  const isIntact = contents.cells === contents.everHeld || isForgottenBy(run, original, time);
  return {
    vertex,
    original,
    items: isIntact ? everHeld : itemsOf(contents.cells),
    everHeld,
    isGathered: isDict || (run.usage.uses[original] & Use.changed) > 0,
  };
}

/** Nothing, if a cell holds something other than a row. */
function rowsOf(run: Run, root: number, time: number): Row[] | undefined {
  const held = new Map(contentsAt(run, root, time).cells);
  const rows: Row[] = [];
  let itemCount = 0;
  for (const [key, value] of held) {
    const vertex = indexOfKey(run, key);
    const original = originalOf(run, value);
    if (original === NONE) {
      const items = itemsInText(indexOfValue(run, value))?.map(partsOfItem);
      if (!items) return undefined;
      rows.push({ vertex, original, items, everHeld: items, isGathered: false });
    } else {
      itemCount += run.containers[original].length;
      if (itemCount > MOST_ITEMS) return undefined;
      rows.push(rowInContainer(run, vertex, original, time));
    }
  }
  if (!run.containers[root].style.addsKeys) return rows;
  for (const { key, child } of placementsByParent(run).get(root) ?? [])
    if (!held.has(key)) rows.push(rowInContainer(run, indexOfKey(run, key), child, time));
  return rows;
}

/** `part` is the position of the neighbour in an item. */
function edgesOf(rows: Row[], list: 'items' | 'everHeld', part: number): Edge[] {
  return rows.flatMap((row) =>
    row[list].map((item) => ({
      from: row.vertex,
      to: item[part],
      label: item.length === 2 ? item[1 - part] : undefined,
    })),
  );
}

export function* adjacencyIn(run: Run, root: number, time: number): Generator<Structure> {
  const rows = rowsOf(run, root, time) ?? [];
  const width = rows.find(({ everHeld }) => everHeld.length > 0)?.everHeld[0].length ?? 0;
  if (!rows.every(({ everHeld }) => everHeld.every(({ length }) => length === width))) return;
  const { isDict, length } = run.containers[root];
  const isRectangle = rows.every(({ items }) => items.length === rows[0].items.length);
  const isDoubtful = !isDict && isRectangle && !rows.some(({ isGathered }) => isGathered);
  const hasRow = ({ to }: Edge) =>
    isDict || (typeof to === 'number' && to >= 0 && to < Math.max(length, rows.length));
  const shared = {
    kind: 'adjacency' as const,
    root,
    rows: rows.map(({ original }) => original),
    isDoubtful,
  };
  const hasDicts = rows.some(({ original }) => run.containers[original]?.style.kind === 'dict');
  // A search may use up the edges that it follows, so those that were removed are tried too.
  const hasLostItems = rows.some(({ items, everHeld }) => items !== everHeld);
  for (const list of hasLostItems ? (['items', 'everHeld'] as const) : (['items'] as const))
    for (let part = 0; part < Math.min(width, hasDicts ? 1 : 2); part += 1) {
      const edges = edgesOf(rows, list, part);
      if (!edges.every(hasRow)) continue;
      yield { ...shared, part, edges };
      if (edges.some(({ from, to }) => from === 0 || to === 0)) continue;
      const fromZero = edges.map((edge) => ({
        ...edge,
        from: shifted(edge.from, -1),
        to: shifted(edge.to, -1),
      }));
      yield { ...shared, part, edges: fromZero };
    }
}
