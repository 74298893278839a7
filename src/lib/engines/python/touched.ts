/** The part of a table that a run used, which is all that is drawn. */
import type { Touched } from './axes';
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

export function touchedBy(
  { ledger, fall, strips, tableOf }: Run,
  table: number,
  each: (visit: (entry: number) => void) => void,
) {
  const touched: Touched = {
    strips: new Set(),
    keys: new Set(),
    cells() {
      const cells: [number, number][] = [];
      each((entry) => cells.push([ledger.strips[entry], ledger.keys[entry]]));
      return cells;
    },
  };
  let [low, high, strip] = [Infinity, -Infinity, NONE];
  each((entry) => {
    if (ledger.strips[entry] !== strip) touched.strips.add((strip = ledger.strips[entry]));
    touched.keys.add(ledger.keys[entry]);
    if (tagAt(ledger, entry) !== Tag.range) return;
    [low, high] = [Math.min(low, ledger.keys[entry]), Math.max(high, ledger.values[entry] - 1)];
  });
  // A read that falls off is shown against the table's true edge.
  if (fall && tableOf[fall.strip] === table && !strips[fall.strip].isDict) {
    const rows = strips.flatMap(({ parent }, at) => (parent === fall.strip ? [at] : []));
    const { length, hasRows } = strips[fall.strip];
    for (const one of hasRows ? rows.slice(-1) : [fall.strip]) touched.strips.add(one);
    if (!hasRows && length > 0)
      [low, high] = [Math.min(low, Math.max(0, length - 12)), Math.max(high, length - 1)];
  }
  if (high - low < MOST_RANGE) for (let key = low; key <= high; key += 1) touched.keys.add(key);
  return touched;
}
