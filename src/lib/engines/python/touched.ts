/** The part of a table that a run used, which is all that is drawn. */
import type { Touched } from './axes';
import { FIRST_OBJECT_KEY } from './keys';
import { NONE, Tag, tagAt } from './ledger';
import type { Run } from './run';
import type { Writes } from './writes';

/** The entries that make a cell part of the picture: what is read on the way to a write, and the answer. */
export function shownEntries(run: Run, table: number, { shown, setUp }: Writes, extra: number[]) {
  const { ledger, tableOf } = run;
  return (visit: (entry: number) => void) => {
    for (let entry = 0; entry <= (shown.at(-1) ?? NONE); entry += 1) {
      const tag = tagAt(ledger, entry);
      const isCell =
        tag === Tag.read ||
        tag === Tag.range ||
        (tag === Tag.write && !setUp.has(ledger.sites[entry]));
      if (isCell && tableOf[ledger.strips[entry]] === table) visit(entry);
    }
    extra.filter((entry) => tableOf[ledger.strips[entry]] === table).forEach(visit);
  };
}

export const MOST_RANGE = 2000;

/** Texts and objects stand in the order of their first values: those given, then those written. */
function inOrderWritten(
  { ledger, strips, initial }: Run,
  touched: Touched,
  writes: number[],
): Touched {
  const isObject = (key: number) => key >= FIRST_OBJECT_KEY;
  const rows = [...touched.strips];
  if (![...touched.keys].some(isObject) && !rows.some((row) => isObject(strips[row].key)))
    return touched;
  const given = rows.flatMap((row) => {
    const { from = 0, to = 0 } = (strips[row].isDict && strips[row].initial) || {};
    return [...initial.keys.subarray(from, to)];
  });
  const writtenRows = new Set(writes.map((write) => ledger.strips[write]));
  const keys = [...given, ...writes.map((write) => ledger.keys[write]), ...touched.keys];
  return {
    ...touched,
    strips: new Set(
      [...rows.filter((row) => !writtenRows.has(row)), ...writtenRows].filter((row) =>
        touched.strips.has(row),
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
  more: { strip: number; key: number }[],
) {
  const { ledger, fall, strips, tableOf } = run;
  const touched: Touched = {
    strips: new Set(),
    keys: new Set(),
    cells() {
      const cells: [number, number][] = [];
      each((entry) => cells.push([ledger.strips[entry], ledger.keys[entry]]));
      return [...cells, ...more.map(({ strip, key }): [number, number] => [strip, key])];
    },
  };
  let low = Infinity;
  let high = -Infinity;
  let strip = NONE;
  each((entry) => {
    if (ledger.strips[entry] !== strip) touched.strips.add((strip = ledger.strips[entry]));
    touched.keys.add(ledger.keys[entry]);
    if (tagAt(ledger, entry) !== Tag.range) return;
    low = Math.min(low, ledger.keys[entry]);
    high = Math.max(high, ledger.values[entry] - 1);
  });
  for (const cell of more) {
    touched.strips.add(cell.strip);
    touched.keys.add(cell.key);
  }
  // A read that falls off is shown against the table's true edge.
  if (fall && tableOf[fall.strip] === table && !strips[fall.strip].isDict) {
    const rows = strips.flatMap(({ parent }, at) => (parent === fall.strip ? [at] : []));
    const { length } = fall;
    const { hasRows } = strips[fall.strip];
    for (const one of hasRows ? rows.slice(-1) : [fall.strip]) touched.strips.add(one);
    if (!hasRows && length > 0) {
      low = Math.min(low, Math.max(0, length - 12));
      high = Math.max(high, length - 1);
    }
  }
  if (high - low < MOST_RANGE) for (let key = low; key <= high; key += 1) touched.keys.add(key);
  return inOrderWritten(run, touched, writes.all);
}
