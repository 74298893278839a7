/**
 * The form in which the script holds its examples' logs. It is chosen to compress well, as the
 * script has a limit on its gzipped size.
 */

const COLUMN_TYPES = { Int32Array, Uint32Array, Uint8Array, Float64Array };
type Column = InstanceType<(typeof COLUMN_TYPES)[keyof typeof COLUMN_TYPES]>;

/** A letter for each value. A small whole number is its own letter, and any other is listed. */
type CompactColumn = [type: keyof typeof COLUMN_TYPES, letters: string, listed: number[]];

export interface CompactLog {
  /** The head's JSON with a `#` for each number, and then those numbers by their keys. */
  head: [outline: string, numbers: Record<string, string>];
  columns: Record<string, CompactColumn>;
  rest: object;
}

const FIRST_LETTER = '#'.charCodeAt(0);
const OWN_LETTERS = 70;
const PAIR = /\[(0|-?[1-9]\d*),(0|-?[1-9]\d*)\]/g;
const NUMBERS = /"(\w+)":(-?\d+|\[[-\d,[\]]*\])/g;
const PLACE_OF_NUMBERS = /"(\w+)":#/g;

/** A game's thousands of moves, such as `[48,72],[49,71]`, become equal steps: `[48,72],[1,-1]`. */
function withPairSteps(json: string, isUndoing: boolean): string {
  let before = [0, 0];
  return json.replace(PAIR, (_, ...parts: string[]) => {
    const written = parts.slice(0, 2).map(Number);
    const changed = written.map((part, at) => (isUndoing ? part + before[at] : part - before[at]));
    before = isUndoing ? changed : written;
    return `[${changed}]`;
  });
}

function compactColumn(column: Column): CompactColumn {
  const isOwn = (value: number) => Object.is(value, value >>> 0) && value < OWN_LETTERS;
  const listed: number[] = [];
  const letters = Array.from(column, (value) => {
    if (!isOwn(value) && !listed.some((other) => Object.is(other, value))) listed.push(value);
    const code = isOwn(value)
      ? value
      : OWN_LETTERS + listed.findIndex((other) => Object.is(other, value));
    return String.fromCharCode(FIRST_LETTER + code);
  });
  return [column.constructor.name as CompactColumn[0], letters.join(''), listed];
}

function expandColumn([type, letters, listed]: CompactColumn): Column {
  const codes = letters.split('').map((letter) => letter.charCodeAt(0) - FIRST_LETTER);
  return new COLUMN_TYPES[type](
    codes.map((code) => (code < OWN_LETTERS ? code : listed[code - OWN_LETTERS])),
  );
}

export function expandLog({ head: [outline, numbers], columns, rest }: CompactLog): {
  head: string;
} {
  const waiting = new Map(
    Object.entries(numbers).map(([key, all]) => [key, all.split(' ').values()]),
  );
  const json = outline.replace(
    PLACE_OF_NUMBERS,
    (_, key: string) => `"${key}":${waiting.get(key)?.next().value}`,
  );
  const expanded = Object.entries(columns).map(([name, column]) => [name, expandColumn(column)]);
  return { head: withPairSteps(json, true), ...Object.fromEntries(expanded), ...rest };
}

/** Throws if the log would not come back as it is. */
export function compactLog({ head, ...fields }: { head: string }): CompactLog {
  const json = JSON.stringify(JSON.parse(head));
  const numbers = new Map<string, string>();
  const outline = withPairSteps(json, false).replace(NUMBERS, (_, key: string, written: string) => {
    numbers.set(key, numbers.has(key) ? `${numbers.get(key)} ${written}` : written);
    return `"${key}":#`;
  });
  const compact: CompactLog = {
    head: [outline, Object.fromEntries(numbers)],
    columns: {},
    rest: {},
  };
  for (const [name, field] of Object.entries(fields)) {
    if (ArrayBuffer.isView(field)) compact.columns[name] = compactColumn(field as Column);
    else Object.assign(compact.rest, { [name]: field });
  }
  if (expandLog(compact).head !== json)
    throw new Error('This log holds a pair of numbers too large to be stored as steps.');
  return compact;
}
