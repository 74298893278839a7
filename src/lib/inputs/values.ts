/** One input as its description sees it, and as a program reads it. */
import {
  isGraph,
  type Block,
  type Description,
  type Field,
  type Repeat,
  type Sequence,
} from './description/description';

/** What one turn of a block holds, by name. A string is the positions of its letters among those allowed. */
export interface Values {
  [name: string]: bigint | bigint[] | Values[];
}

/** The names of an edge's two ends. */
export const FROM = '#from';
export const TO = '#to';
/** In a string of brackets, an opening one. A closing one is 0. */
export const OPENING = 1n;

export const numberIn = (values: Values, name: string) => values[name] as bigint;
export const listIn = (values: Values, { name }: Sequence) => values[name] as bigint[];
export const turnsIn = (values: Values, { name }: Repeat) => values[name] as Values[];

/** The input with each of its numbers and letters changed, in a fixed order. */
export function withEachValue(
  values: Values,
  change: (value: bigint, name: string) => bigint,
): Values {
  const changed = (value: Values[string] | Values, name: string): unknown => {
    if (typeof value === 'bigint') return change(value, name);
    if (!Array.isArray(value)) return withEachValue(value, change);
    return value.map((item) => changed(item, name));
  };
  const entries = Object.entries(values).map(([name, value]) => [name, changed(value, name)]);
  return Object.fromEntries(entries);
}

/** Goes through each number and letter, in the order of `withEachValue`. */
export function visitValues(values: Values, visit: (value: bigint, name: string) => void): void {
  for (const name in values) {
    const value = values[name];
    if (typeof value === 'bigint') visit(value, name);
    else
      for (const item of value)
        if (typeof item === 'bigint') visit(item, name);
        else visitValues(item, visit);
  }
}

function numberText(value: bigint, places: number): string {
  if (places === 0) return `${value}`;
  const digits = `${value < 0n ? -value : value}`.padStart(places + 1, '0');
  return `${value < 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

export const lettersOf = (field: Field) => {
  if (field.kind === 'brackets') return [')', '('];
  return field.kind === 'string' ? field.letters : undefined;
};

export function textOf({ block: outermost, variables }: Description, all: Values): string {
  const lines: string[] = [];

  function fieldText(field: Field, values: Values): string {
    const places = variables.get(field.name)?.places ?? 0;
    if (field.kind === 'number') return numberText(numberIn(values, field.name), places);
    const letters = lettersOf(field);
    const items = listIn(values, field);
    return letters
      ? items.map((item) => letters[Number(item)]).join('')
      : items.map((item) => numberText(item, places)).join(' ');
  }

  function write({ parts }: Block, values: Values, ends: string[]): void {
    for (const part of parts) {
      if (part.kind === 'fields') {
        const words = [...ends, ...part.fields.map((field) => fieldText(field, values))];
        lines.push(words.filter(Boolean).join(' '));
        continue;
      }
      for (const turn of turnsIn(values, part))
        write(part.block, turn, isGraph(part) ? [`${turn[FROM]} ${turn[TO]}`] : []);
    }
  }
  write(outermost, all, []);
  return `${lines.join('\n')}\n`;
}
