/** A program's values and cells, as text. */
import { Kind, kindAt } from './ledger';
import type { Part } from './reply';
import type { Run } from './run';
import { partsOf, pathOf } from './strips';

export interface Value {
  /** As Python would print it, but a `Fraction` as 1/3. */
  text: string;
  /** `NaN` if it is no number. */
  number: number;
  kind: number;
}

function floatText(value: number): string {
  if (Number.isNaN(value)) return 'nan';
  if (!Number.isFinite(value)) return value > 0 ? 'inf' : '-inf';
  if (Math.abs(value) >= 1e16) return value.toExponential();
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

export const numberOf = ({ numbers }: Run, kind: number, value: number) =>
  kind === Kind.object ? (numbers[value] ?? NaN) : value;

export function valueOf(run: Run, kind: number, value: number): Value {
  const number = numberOf(run, kind, value);
  if (kind === Kind.object) return { kind, number, text: run.texts[value] ?? '?' };
  if (kind === Kind.boolean) return { kind, number, text: value ? 'True' : 'False' };
  const isWhole = kind === Kind.integer && Number.isInteger(value);
  return { kind, number, text: isWhole ? BigInt(value).toString() : floatText(value) };
}

export const valueAt = (run: Run, entry: number) =>
  valueOf(run, kindAt(run.ledger, entry), run.ledger.values[entry]);

/** For JSON: a number or a truth value where that loses nothing, and otherwise the text. */
export function plainValue({ text, number, kind }: Value): number | boolean | string | null {
  if (kind === Kind.boolean) return number !== 0;
  if (kind === Kind.object) return text === 'None' ? null : text;
  return Number.isFinite(number) && (kind === Kind.float || Number.isSafeInteger(number))
    ? number
    : text;
}

/** At most `room` characters, if rounding a number or cutting a text can do that. */
export function briefly({ text, number, kind }: Value, room: number): string {
  if (text.length <= room) return text;
  if (kind === Kind.boolean) return text[0];
  if (!Number.isFinite(number)) return `${text.slice(0, Math.max(1, room - 1))}…`;
  for (let digits = Math.min(room, 15); digits > 1; digits -= 1) {
    const rounded = Number(number.toPrecision(digits));
    const shorter = Math.abs(rounded) < 10 ** digits ? String(rounded) : rounded.toExponential();
    if (shorter.replace('+', '').length <= room) return shorter.replace('+', '');
  }
  return Number(number.toPrecision(1)).toExponential().replace('+', '');
}

const SENTENCE_ROOM = 20;
const FLOAT_ROOM = 6;

/** In a sentence or a line of working. What goes into a sum needs `more` digits than its result. */
export const spoken = (value: Value, more = 0) =>
  briefly(value, value.kind === Kind.float ? FLOAT_ROOM + more : SENTENCE_ROOM);

/** A cell's indices, as the program would give them. */
export const indexOf = ({ strips, keys }: Run, strip: number, key: number): Part[] =>
  [...pathOf(strips, strip), key].flatMap((one) => partsOf(keys, one));

/** What to call a strip at a site: by the name written there, unless that is only a row's. */
function rootName(run: Run, strip: number, site?: number): string {
  const { root, depth } = run.strips[strip];
  const { name = '', depth: written = 0 } = run.sites[site ?? -1] ?? {};
  const { names } = run.strips[root];
  if (written === depth + 1 && names.includes(name)) return name;
  return (
    (run.tables[run.tableOf[strip]]?.roots.length === 1
      ? run.tables[run.tableOf[strip]].name
      : names[0]) ?? 'table'
  );
}

/** Whether a strip is the cache of a function, whose cells are written as calls. */
export const isCache = ({ strips, sites }: Run, strip: number) =>
  strips[strip].isDict &&
  sites.some(({ role, name }) => role === 'enter' && name === strips[strip].names[0]);

/** `dp[3][5]`, `memo[3, 5]` or `f(3, 5)`. `last` stands in for the last key, as a slice does. */
export function cellName(
  run: Run,
  strip: number,
  key: number,
  site?: number,
  last?: string,
): string {
  const name = rootName(run, strip, site);
  const keys = [...pathOf(run.strips, strip), key].map((one) => partsOf(run.keys, one).join(', '));
  if (isCache(run, strip)) return `${name}(${keys[0]})`;
  return (
    name +
    keys
      .with(-1, last ?? keys[keys.length - 1])
      .map((one) => `[${one}]`)
      .join('')
  );
}
