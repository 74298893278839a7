/** Finds the part of a table that a run used, which is all that is drawn. */

import { FIRST_OBJECT_KEY } from '../log/contract';
import { isWriteEntry, NONE, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import type { Writes } from './writes';

export interface UsedCells {
  /** Both sets are in the order of first writing, which is also the order of ticks that are no numbers. */
  containers: Set<number>;
  keys: Set<number>;
  /** Each cell, as its container and its key. */
  cells(): Iterable<[number, number]>;
}

/**
 * The entries that put a cell in the picture: reads and writes up to the last step, and `extra`.
 * Most reads are left out, as a write has put their cell there already.
 */
export function shownEntries(
  run: Run,
  table: number,
  { shown, setupSites }: Writes,
  extra: number[],
): number[] {
  const { dataflow, tableOf } = run;
  const { containers, links } = dataflow;
  const entries: number[] = [];
  const last = shown.at(-1) ?? NONE;
  const hasSetup = setupSites.size > 0;
  const isOfWrittenCell = (read: number) =>
    isWriteEntry(dataflow, links[read]) && containers[links[read]] === containers[read];
  for (let entry = 0; entry <= last; entry += 1) {
    const tag = tagAt(dataflow, entry);
    const isCell =
      tag === Tag.range ||
      (tag === Tag.read && (hasSetup || !isOfWrittenCell(entry))) ||
      (tag === Tag.write && !(hasSetup && setupSites.has(dataflow.sites[entry])));
    if (isCell && tableOf[containers[entry]] === table) entries.push(entry);
  }
  // The last cell may go on to turn candidates away, which writes nothing.
  const guards = run.sites[dataflow.sites[last]]?.guards ?? [];
  for (let entry = last + 1; guards.length > 0 && entry < dataflow.flags.length; entry += 1) {
    const isOfTable = tagAt(dataflow, entry) === Tag.read && tableOf[containers[entry]] === table;
    if (isOfTable && guards.includes(run.sites[dataflow.sites[entry]].statement))
      entries.push(entry);
  }
  for (const entry of extra) if (tableOf[containers[entry]] === table) entries.push(entry);
  return entries;
}

/** At most this many cells of a range are drawn for that range's sake. */
export const MOST_RANGE = 2000;
/** If the run ended by reading past a list's end, this many of the list's last cells are drawn. */
const CELLS_BEFORE_EDGE = 12;

/**
 * Orders the keys and rows that are texts or objects: initial ones first, and then as they were
 * written.
 */
function inOrderWritten(
  { dataflow, containers, initial }: Run,
  used: UsedCells,
  writes: number[],
): UsedCells {
  const isObject = (key: number) => key >= FIRST_OBJECT_KEY;
  const rows = [...used.containers];
  if (![...used.keys].some(isObject) && !rows.some((row) => isObject(containers[row].key)))
    return used;
  const initialKeys = rows.flatMap((row) => {
    const { from = 0, to = 0 } = (containers[row].isDict && containers[row].initial) || {};
    return [...initial.keys.subarray(from, to)];
  });
  const writtenRows = new Set(writes.map((write) => dataflow.containers[write]));
  const keys = [...initialKeys, ...writes.map((write) => dataflow.keys[write]), ...used.keys];
  return {
    ...used,
    containers: new Set(
      [...rows.filter((row) => !writtenRows.has(row)), ...writtenRows].filter((row) =>
        used.containers.has(row),
      ),
    ),
    keys: new Set(keys.filter((key) => used.keys.has(key))),
  };
}

/** `extraCells` are cells that must be in the picture too. */
export function usedCellsOf(
  run: Run,
  table: number,
  writes: Writes,
  entries: number[],
  extraCells: { container: number; key: number }[],
) {
  const { dataflow, missingCell, containers, tableOf } = run;
  const used: UsedCells = {
    containers: new Set(),
    keys: new Set(),
    cells() {
      return [
        ...entries.map((entry): [number, number] => [
          dataflow.containers[entry],
          dataflow.keys[entry],
        ]),
        ...extraCells.map(({ container, key }): [number, number] => [container, key]),
      ];
    },
  };
  let low = Infinity;
  let high = -Infinity;
  let container = NONE;
  for (const entry of entries) {
    if (dataflow.containers[entry] !== container) {
      container = dataflow.containers[entry];
      used.containers.add(container);
    }
    used.keys.add(dataflow.keys[entry]);
    if (tagAt(dataflow, entry) !== Tag.range) continue;
    low = Math.min(low, dataflow.keys[entry]);
    high = Math.max(high, dataflow.values[entry] - 1);
  }
  for (const cell of extraCells) {
    used.containers.add(cell.container);
    used.keys.add(cell.key);
  }
  // A missing cell is shown beside the table's true edge, so that edge must be in the picture.
  if (
    missingCell &&
    tableOf[missingCell.container] === table &&
    !containers[missingCell.container].isDict
  ) {
    const lastRow = containers.findLastIndex(({ parent }) => parent === missingCell.container);
    const { length } = missingCell;
    const { hasRows } = containers[missingCell.container];
    if (!hasRows) used.containers.add(missingCell.container);
    else if (lastRow >= 0) used.containers.add(lastRow);
    if (!hasRows && length > 0) {
      low = Math.min(low, Math.max(0, length - CELLS_BEFORE_EDGE));
      high = Math.max(high, length - 1);
    }
  }
  if (high - low < MOST_RANGE) for (let key = low; key <= high; key += 1) used.keys.add(key);
  return inOrderWritten(run, used, writes.all);
}
