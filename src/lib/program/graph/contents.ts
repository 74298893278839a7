/** What a container or a tuple held, in the form in which it could name vertices. */
import { itemsInBrackets } from '../../base/text';
import { FIRST_OBJECT_KEY, Kind, type IndexPart } from '../log/contract';
import { containerOfValue } from '../replay/data/containers';
import { isAbsent, NONE, rawValueAt, type RawValue } from '../replay/data/dataflow';
import { keyText } from '../replay/data/keys';
import type { Run } from '../replay/run';
import { valueOf } from '../replay/values';

export interface Contents {
  /** Each cell's key and value. */
  cells: [key: number, value: RawValue][];
  /** The same, with every value that a cell has ever held. It is `cells` itself if none was lost. */
  everHeld: Contents['cells'];
}

/** A longer list of one repeated value names no vertices worth drawing. */
const LONGEST_FILL = 1_000_000;

function initialCells({ containers, initial }: Run, original: number): Contents['cells'] {
  const { length, initial: { from = 0, to = 0, isFill = false } = {} } = containers[original];
  const count = isFill ? Math.min(length, LONGEST_FILL) : to - from;
  return Array.from({ length: count }, (_, at) => {
    const cell = isFill ? from : from + at;
    const value = { kind: initial.kinds[cell], value: initial.values[cell] };
    return [isFill ? at : initial.keys[cell], value];
  });
}

/** What a container holds at a time. */
export function contentsAt(run: Run, original: number, time: number): Contents {
  const { dataflow, history } = run;
  const everHeld = initialCells(run, original);
  const changes = history.entries[original]?.filter((change) => change <= time) ?? [];
  // A list of neighbours usually starts empty and only grows, so none of its cells is replaced.
  const mayLose = everHeld.length > 0 || changes.some((change) => dataflow.links[change] !== NONE);
  const held = mayLose && changes.length > 0 ? new Map(everHeld) : undefined;
  for (const change of changes) {
    const key = dataflow.keys[change];
    const value = rawValueAt(dataflow, change);
    if (isAbsent(value)) held?.delete(key);
    else {
      held?.set(key, value);
      everHeld.push([key, value]);
    }
  }
  return { cells: held && held.size < everHeld.length ? [...held] : everHeld, everHeld };
}

export const isForgottenBy = ({ history }: Run, original: number, time: number) =>
  (history.forgotten.get(original)?.[0] ?? Infinity) <= time;

/** Whether a container is given a value after one time, and by another. */
export const isFedBetween = (
  { dataflow, history }: Run,
  original: number,
  from: number,
  to: number,
) =>
  !!history.entries[original]?.some(
    (change) => change > from && change <= to && !isAbsent(rawValueAt(dataflow, change)),
  );

/** A text as an index: a number if it spells a whole one. */
export const indexOfText = (text: string): IndexPart =>
  /^-?\d{1,15}$/.test(text) ? Number(text) : text;

export const indexOfKey = (run: Run, key: number): IndexPart =>
  key < FIRST_OBJECT_KEY ? key : keyText(run, key);

export const indexOfValue = (run: Run, { kind, value }: RawValue): IndexPart =>
  kind === Kind.integer ? value : indexOfText(valueOf(run, kind, value).text);

/** The items of a text such as `(3, 5)`, `[(1, 2), 3]` or `[i][j]`, unless it is no list or is cut short. */
export function itemsInText(text: IndexPart): IndexPart[] | undefined {
  if (typeof text === 'number' || text.includes('…')) return undefined;
  // An empty container may be written with its class's name.
  if (!/^[([{]/.test(text)) return /^\w+\(\)$/.test(text) ? [] : undefined;
  return itemsInBrackets(text).map(indexOfText);
}

/** The original that a value is, if the log has that container. */
export function originalOf(run: Run, { kind, value }: RawValue): number {
  const container = containerOfValue(run, kind, value);
  return container === NONE ? NONE : run.containers[container].original;
}
