/** Reads an input by its description. */
import { wordsOf } from '../base/text';
import { rebuild } from './build';
import {
  isGraph,
  type Block,
  type Description,
  type Field,
  type Sequence,
} from './description/description';
import { namesIn, type Expression } from './description/expression';
import { Known } from './known';
import { FROM, lettersOf, textOf, TO, type Values } from './values';

const numberOf = (word = '') => (/^-?\d+(\.\d+)?$/.test(word) ? BigInt(word.replace('.', '')) : 0n);

/** Takes the lines as they come, and checks nothing. */
function looseValuesOf(description: Description, text: string): Values {
  const lines = text.trimEnd().split('\n').map(wordsOf).reverse();
  const known = new Known(description);
  const seen = new Set<string>();
  /** The values of each block that is being read. */
  const open = new Map<Block, Values>();

  function setNumber(name: string, value: bigint): void {
    const values = open.get(known.variable(name).blocks.at(-1) as Block) as Values;
    values[name] = known.set(name, value);
    seen.add(name);
  }

  /** A size that is not printed is that of what is there. */
  function sizeOf(size: Expression, found: number): number {
    if (size.kind === 'name' && !seen.has(size.name)) setNumber(size.name, BigInt(found));
    return namesIn(size).every((name) => seen.has(name)) ? known.sizeOf(size) : found;
  }

  function sequenceOf(field: Sequence, words: string[]): bigint[] {
    const letters = lettersOf(field);
    if (!letters) return words.splice(0, sizeOf(field.length, words.length)).map(numberOf);
    const marks = [...(words.shift() ?? '')];
    sizeOf(field.length, field.kind === 'brackets' ? marks.length >> 1 : marks.length);
    return marks.map((mark) => BigInt(letters.indexOf(mark)));
  }

  function readLine(fields: Field[], values: Values, hasEnds: boolean): void {
    const words = lines.pop() ?? [];
    if (hasEnds) for (const end of [FROM, TO]) values[end] = numberOf(words.shift());
    for (const field of fields)
      if (field.kind === 'number') setNumber(field.name, numberOf(words.shift()));
      else values[field.name] = sequenceOf(field, words);
  }

  function readBlock(block: Block, hasEnds: boolean): Values {
    const values: Values = {};
    open.set(block, values);
    for (const part of block.parts) {
      if (part.kind === 'fields') {
        readLine(part.fields, values, hasEnds);
        continue;
      }
      const length = sizeOf(part.length, lines.length);
      const turns: Values[] = [];
      while (turns.length < length && lines.length > 0)
        turns.push(readBlock(part.block, isGraph(part)));
      values[part.name] = turns;
    }
    for (const name of block.numbers) seen.delete(name);
    return values;
  }
  return readBlock(description.block, false);
}

/** Gives `undefined` if the text is not one of the description's inputs. */
export function readInput(description: Description, text: string): Values | undefined {
  const values = rebuild(description, looseValuesOf(description, text));
  const isSame =
    values && wordsOf(textOf(description, values)).join(' ') === wordsOf(text).join(' ');
  return isSame ? values : undefined;
}
