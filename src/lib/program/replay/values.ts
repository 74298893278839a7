/** A program's values and cells, as text. */
import { roundedToFit } from '../../base/short-numbers';
import { partsOf, pathOf, type KeyContext } from './data/keys';
import { Kind, ObjectKind, type IndexPart, type Notation } from '../log/contract';
import { kindAt, type RawValue } from './data/dataflow';
import type { Run } from './run';

/** An initial value of at least this size is a sentinel, which stands for "not reached". */
export const SMALLEST_SENTINEL = 1e5;

export interface Value {
  /** As the program's language would print it. A fraction is written as 1/3. */
  text: string;
  /** The value as a number, or `NaN` if it is none. */
  number: number;
  kind: number;
  /** What kind of object it is, if it is one. */
  objectKind?: number;
  /** The value is not in the table: it is a default, or what a base case returned. */
  isUnstored?: boolean;
}

function floatText(notation: Notation, value: number): string {
  if (Number.isNaN(value)) return notation.notANumber;
  if (!Number.isFinite(value)) return value > 0 ? notation.infinity : `-${notation.infinity}`;
  if (Math.abs(value) >= 1e16) return value.toExponential();
  return Number.isInteger(value) ? value.toFixed(0) + notation.wholeFloatEnding : String(value);
}

export const numberOf = ({ objects }: Run, kind: number, value: number) =>
  kind === Kind.object ? (objects.numbers[value] ?? NaN) : value;

/** The text of anything but an object. */
export function numberText(notation: Notation, { kind, value }: RawValue): string {
  if (kind === Kind.boolean) return value ? notation.true : notation.false;
  const isWhole = kind === Kind.integer && Number.isInteger(value);
  return isWhole ? BigInt(value).toString() : floatText(notation, value);
}

export function valueOf(run: Run, kind: number, value: number): Value {
  const number = numberOf(run, kind, value);
  if (kind !== Kind.object)
    return { kind, number, text: numberText(run.notation, { kind, value }) };
  const { texts, kinds } = run.objects;
  return { kind, number, text: texts[value] ?? '?', objectKind: kinds[value] };
}

export const valueAt = (run: Run, entry: number) =>
  valueOf(run, kindAt(run.dataflow, entry), run.dataflow.values[entry]);

/** As `valueAt`, with every digit of an integer that is too long to keep as text. */
export function exactValueAt(run: Run, entry: number): Value {
  const value = valueAt(run, entry);
  const hex =
    value.kind === Kind.object ? run.hugeIntegers.get(run.dataflow.values[entry]) : undefined;
  if (!hex) return value;
  const sign = hex.startsWith('-') ? '-' : '';
  return {
    ...value,
    objectKind: ObjectKind.other,
    text: sign + BigInt(`0x${hex.slice(sign.length)}`).toString(),
  };
}

export const isInteger = ({ text }: Value) => /^-?\d+$/.test(text);

/** A value for JSON: a number or a truth value where that loses nothing, and otherwise the text. */
export function plainValue({
  text,
  number,
  kind,
  objectKind,
}: Value): number | boolean | string | null {
  if (kind === Kind.boolean) return number !== 0;
  if (kind === Kind.object) return objectKind === ObjectKind.nothing ? null : text;
  return Number.isFinite(number) && (kind === Kind.float || Number.isSafeInteger(number))
    ? number
    : text;
}

/** A value's text in at most `room` characters, if rounding or cutting can make it fit. */
export function shortValue({ text, number, kind }: Value, room: number): string {
  if (text.length <= room) return text;
  if (kind === Kind.boolean) return text[0];
  if (!Number.isFinite(number)) return `${text.slice(0, Math.max(1, room - 1))}…`;
  return roundedToFit(text, number, room);
}

const SENTENCE_ROOM = 20;
const FLOAT_ROOM = 6;
const DIGITS_AT_AN_END = 8;

/**
 * A value's text for a sentence or a line of working. A term of a sum needs `extraDigits` beyond
 * those of its result. A long integer keeps both ends, as rounding would hide what was added to it.
 */
export function sentenceText(value: Value, extraDigits = 0): string {
  const { text, kind } = value;
  if (isInteger(value) && text.length > SENTENCE_ROOM)
    return `${text.slice(0, DIGITS_AT_AN_END)}…${text.slice(-DIGITS_AT_AN_END)}`;
  const room = Number.isNaN(value.number) ? 2 * SENTENCE_ROOM : SENTENCE_ROOM;
  return shortValue(value, kind === Kind.float ? FLOAT_ROOM + extraDigits : room);
}

/** A cell's indices, as the program would give them. */
export const indexOf = (run: KeyContext, container: number, key: number): IndexPart[] => [
  ...pathOf(run, container).flat(),
  ...partsOf(run, container, key),
];

/**
 * The name of a container's table at a site. The name written there is used unless it is a row's.
 */
function rootName(run: Run, container: number, site?: number): string {
  const { root, depth } = run.containers[container];
  const { name = '', depth: writtenDepth = 0 } = run.sites[site ?? -1] ?? {};
  const { names } = run.containers[root];
  if (writtenDepth === depth + 1 && names.includes(name)) return name;
  const table = run.tables[run.tableOf[container]];
  return (table?.roots.length === 1 ? table.name : names[0]) ?? 'table';
}

/**
 * Names a cell as `dp[3][5]`, `memo[3, 5]` or `f(3, 5)`. `last` replaces the last key, as for a
 * slice.
 */
export function cellName(
  run: Run,
  container: number,
  key: number,
  site?: number,
  last = partsOf(run, container, key).join(', '),
): string {
  const name = rootName(run, container, site);
  if (run.containers[container].isCache) return `${name}(${last === '()' ? '' : last})`;
  const keys = [...pathOf(run, container).map((parts) => parts.join(', ')), last];
  return name + keys.map((text) => `[${text}]`).join('');
}
