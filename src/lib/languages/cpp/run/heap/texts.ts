/** Writes out a program's values. */
import { range } from '../../../../base/numbers';
import { bitAt, placeOf, type Place } from './value-types';
import type { Memory } from './memory';

export const NULL_TEXT = 'nullptr';
const MOST_DEPTH = 4;
const MOST_BYTES = 1000;

const isPrintable = (code: number) => code >= 32 && code < 127;

/** A `char` that is no letter, digit or sign is a small number. */
export const characterText = (code: number) =>
  isPrintable(code) ? `'${String.fromCharCode(code)}'` : undefined;

export class Texts {
  /** The names of the nodes that pointers have led to, by address. */
  readonly nodes = new Map<number, { label: string; place: Place }>();
  readonly #labelCounts = new Map<string, number>();

  constructor(private readonly memory: Memory) {}

  /** A class with one field, such as an integer modulo a prime, stands for that field. */
  unwrapped(place: Place): Place {
    if (place.type.kind !== 'record') return place;
    const fields = this.memory.fieldsOf(place);
    return fields.length === 1 && !fields[0].type.hasCells ? this.unwrapped(fields[0]) : place;
  }

  /** A node is called by its `val`, as LeetCode's are, and no two have one name. */
  labelOf(place: Place): string {
    const known = this.nodes.get(place.address);
    if (known) return known.label;
    const isInMemory = place.address + place.type.size <= this.memory.view.byteLength;
    const fields = place.type.kind === 'record' && isInMemory ? this.memory.fieldsOf(place) : [];
    const held = fields.find(
      ({ name, type }) => /^(val|data|key)/.test(name) && type.kind === 'signed',
    );
    const name = held ? `node(${this.textOf(held, 1)})` : 'node';
    const count = (this.#labelCounts.get(name) ?? 0) + 1;
    const label = held && count === 1 ? name : `${name}#${count}`;
    this.#labelCounts.set(name, count);
    this.nodes.set(place.address, { label, place });
    return label;
  }

  /** The first cells of a list, or elements of a set. */
  elementsOf(place: Place, most: number): Place[] {
    const { memory } = this;
    const { kind, element } = place.type;
    if (kind === 'set')
      return memory
        .itemsOf(place)
        .slice(0, most)
        .map(([, address]) => placeOf(address, element));
    const base = memory.baseOf(place);
    return range(0, Math.min(most, memory.lengthOf(place)) - 1).map((index) => {
      if (kind === 'bit-vector' || kind === 'bitset') return bitAt(base, index);
      return placeOf(
        kind === 'deque' ? memory.locate(place, index) : base + index * element.size,
        element,
      );
    });
  }

  /** A bitset is written as the set of the positions of its ones. */
  #onesOf({ address, type }: Place, most: number): string[] {
    const ones: string[] = [];
    const bytes = this.memory.bytesAt(address, type.size);
    for (let at = 0; at < bytes.length && ones.length <= most; at += 1)
      for (let bit = 0; bytes[at] >> bit; bit += 1)
        if ((bytes[at] >> bit) & 1) ones.push(String(8 * at + bit));
    return ones;
  }

  /** One more than `most` items show that there are more. */
  #itemTexts(place: Place, most: number, depth: number): string[] {
    const { type } = place;
    const inner = (item: Place) => this.textOf(item, Math.ceil(most / 4), depth + 1);
    if (type.kind === 'bitset') return this.#onesOf(place, most);
    if (type.kind === 'record') return this.memory.fieldsOf(place).map(inner);
    if (type.kind !== 'dict') return this.elementsOf(place, most + 1).map(inner);
    return this.memory
      .itemsOf(place)
      .slice(0, most + 1)
      .map(
        ([key, value]) =>
          `${inner(placeOf(key, type.key))}: ${inner(placeOf(value, type.element))}`,
      );
  }

  #pointerText(place: Place): string {
    const target = this.memory.targetOf(place);
    if (target.address === 0) return NULL_TEXT;
    if (target.type.kind === 'record') return this.labelOf(target);
    const isText = target.type.kind === 'character' && target.address < this.memory.view.byteLength;
    return isText ? JSON.stringify(this.memory.textAt(target.address, MOST_BYTES)) : '[…]';
  }

  /** A container shows at most `most` items, and those inside it fewer. */
  textOf(whole: Place, most: number, depth = 0): string {
    const { memory } = this;
    const place = this.unwrapped(whole);
    const { kind, size } = place.type;
    switch (kind) {
      case 'opaque':
        return '{…}';
      case 'signed':
      case 'unsigned':
        return BigInt(memory.integerAt(place.address, size, kind === 'signed')).toString();
      case 'truth':
      case 'bit-reference':
        return String(memory.truthAt(place));
      case 'character': {
        const code = memory.view.getInt8(place.address);
        return characterText(code) ?? String(code);
      }
      case 'floating':
        return String(memory.floatAt(place.address, size));
      case 'text':
        return JSON.stringify(memory.stringAt(place));
      case 'pointer':
        return this.#pointerText(place);
    }
    const items = depth < MOST_DEPTH ? this.#itemTexts(place, most, depth) : ['…'];
    const shown = items.length > most && kind !== 'record' ? [...items.slice(0, most), '…'] : items;
    const isInBraces = ['record', 'bitset', 'dict', 'set'].includes(kind);
    return isInBraces ? `{${shown.join(', ')}}` : `[${shown.join(', ')}]`;
  }
}
