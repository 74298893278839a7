/** The part of a table that a run used, which is all that is drawn. */
import type { Touched } from './axes';
import { FIRST_OBJECT_KEY } from '../log/contract';
import { NONE, Tag, tagAt } from '../replay/dataflow';
import type { Run } from '../replay/run';
import type { Writes } from './writes';

/** The entries that make a cell part of the picture: what is read on the way to a write, and the answer. */
export function shownEntries(run: Run, table: number, { shown, setUp }: Writes, extra: number[]) {
  const { dataflow, tableOf } = run;
  return (visit: (entry: number) => void) => {
    for (let entry = 0; entry <= (shown.at(-1) ?? NONE); entry += 1) {
      const tag = tagAt(dataflow, entry);
      const isCell =
        tag === Tag.read ||
        tag === Tag.range ||
        (tag === Tag.write && !setUp.has(dataflow.sites[entry]));
      if (isCell && tableOf[dataflow.containers[entry]] === table) visit(entry);
    }
    extra.filter((entry) => tableOf[dataflow.containers[entry]] === table).forEach(visit);
  };
}

export const MOST_RANGE = 2000;

/** Texts and objects stand in the order of their first values: those given, then those written. */
function inOrderWritten(
  { dataflow, containers, initial }: Run,
  touched: Touched,
  writes: number[],
): Touched {
  const isObject = (key: number) => key >= FIRST_OBJECT_KEY;
  const rows = [...touched.containers];
  if (![...touched.keys].some(isObject) && !rows.some((row) => isObject(containers[row].key)))
    return touched;
  const given = rows.flatMap((row) => {
    const { from = 0, to = 0 } = (containers[row].isDict && containers[row].initial) || {};
    return [...initial.keys.subarray(from, to)];
  });
  const writtenRows = new Set(writes.map((write) => dataflow.containers[write]));
  const keys = [...given, ...writes.map((write) => dataflow.keys[write]), ...touched.keys];
  return {
    ...touched,
    containers: new Set(
      [...rows.filter((row) => !writtenRows.has(row)), ...writtenRows].filter((row) =>
        touched.containers.has(row),
      ),
    ),
    keys: new Set(keys.filter((key) => touched.keys.has(key))),
  };
}

/** `more` are cells that must be in the picture too. */
export function touchedBy(
  run: Run,
  table: number,
  writes: Writes,
  each: (visit: (entry: number) => void) => void,
  more: { container: number; key: number }[],
) {
  const { dataflow, missingCell, containers, tableOf } = run;
  const touched: Touched = {
    containers: new Set(),
    keys: new Set(),
    cells() {
      const cells: [number, number][] = [];
      each((entry) => cells.push([dataflow.containers[entry], dataflow.keys[entry]]));
      return [...cells, ...more.map(({ container, key }): [number, number] => [container, key])];
    },
  };
  let low = Infinity;
  let high = -Infinity;
  let container = NONE;
  each((entry) => {
    if (dataflow.containers[entry] !== container)
      touched.containers.add((container = dataflow.containers[entry]));
    touched.keys.add(dataflow.keys[entry]);
    if (tagAt(dataflow, entry) !== Tag.range) return;
    low = Math.min(low, dataflow.keys[entry]);
    high = Math.max(high, dataflow.values[entry] - 1);
  });
  for (const cell of more) {
    touched.containers.add(cell.container);
    touched.keys.add(cell.key);
  }
  // A read that falls off is shown against the table's true edge.
  if (
    missingCell &&
    tableOf[missingCell.container] === table &&
    !containers[missingCell.container].isDict
  ) {
    const rows = containers.flatMap(({ parent }, at) =>
      parent === missingCell.container ? [at] : [],
    );
    const { length } = missingCell;
    const { hasRows } = containers[missingCell.container];
    for (const one of hasRows ? rows.slice(-1) : [missingCell.container])
      touched.containers.add(one);
    if (!hasRows && length > 0) {
      low = Math.min(low, Math.max(0, length - 12));
      high = Math.max(high, length - 1);
    }
  }
  if (high - low < MOST_RANGE) for (let key = low; key <= high; key += 1) touched.keys.add(key);
  return inOrderWritten(run, touched, writes.all);
}
