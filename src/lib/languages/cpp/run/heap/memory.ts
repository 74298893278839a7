/** Reads the running program's memory. Nothing here changes it. */
import { newType, placeOf, TYPE_KINDS, type Place, type ValueType } from './value-types';

export interface Field extends Place {
  /** It is empty for a part of a pair or a tuple. */
  name: string;
}

/** A key and a value of a dict, or an element of a set with no key, by their addresses. */
export type Item = [key: number, value: number];

const WORD = 4;
const WORDS_OF_TYPE = 8;
const LONGEST_NAME = 60;
/** A `long double` has a sign, 15 bits of exponent and 112 bits of fraction. */
const QUAD = { bias: 16383, mostExponent: 0x7fff };

function quadNumber(high: bigint, low: bigint): number {
  const exponent = Number((high >> 48n) & 0x7fffn);
  const sign = high >> 63n ? -1 : 1;
  const fraction = Number((BigInt.asUintN(48, high) << 64n) | low) / 2 ** 112;
  if (exponent === QUAD.mostExponent) return fraction ? NaN : sign * Infinity;
  return exponent === 0 ? 0 : sign * (1 + fraction) * 2 ** (exponent - QUAD.bias);
}

/** The shortest number that is this `float`, so that 0.1f shows as 0.1. */
function shortestFloat(value: number): number {
  for (let digits = 6; digits < 9; digits += 1) {
    const rounded = Number(value.toPrecision(digits));
    if (Math.fround(rounded) === value) return rounded;
  }
  return value;
}

export class Memory {
  /** The size of each block that the program has allocated, by its address. */
  readonly blocks = new Map<number, number>();
  /** The hooks `item` and `field` add to these, while a visit is under way. */
  visitedItems: Item[] = [];
  visitedFields: Field[] = [];

  readonly #names = new Map<number, string>();
  readonly #types = new Map<number, ValueType>();
  #memory = new WebAssembly.Memory({ initial: 0 });
  #functions = new WebAssembly.Table({ element: 'anyfunc', initial: 0 });
  #lineAddress = 0;
  #bytes = new Uint8Array();
  #view = new DataView(this.#bytes.buffer);

  attach({ exports }: WebAssembly.Instance): void {
    this.#memory = exports.memory as WebAssembly.Memory;
    this.#lineAddress = (exports.chalk_line as WebAssembly.Global).value;
    this.#functions = exports.__indirect_function_table as WebAssembly.Table;
  }

  /** Memory that grows leaves its earlier views empty. */
  get view(): DataView {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#memory.buffer);
      this.#view = new DataView(this.#memory.buffer);
    }
    return this.#view;
  }

  /** The line of the statement that is running. */
  get line(): number {
    return this.word(this.#lineAddress);
  }

  word(address: number): number {
    return this.view.getUint32(address, true);
  }

  bytesAt(address: number, length: number): Uint8Array {
    return new Uint8Array(this.view.buffer, address, length);
  }

  /** The text that ends at the first zero, or after `most` bytes. */
  textAt(address: number, most: number): string {
    const bytes = this.bytesAt(address, Math.min(most, this.view.byteLength - address));
    const end = bytes.indexOf(0);
    return new TextDecoder().decode(end < 0 ? bytes : bytes.subarray(0, end));
  }

  /** A short text that never changes. */
  nameAt(address: number): string {
    if (!this.#names.has(address)) this.#names.set(address, this.textAt(address, LONGEST_NAME));
    return this.#names.get(address) ?? '';
  }

  typeAt(address: number): ValueType {
    const known = this.#types.get(address);
    if (known) return known;
    const [kind, size, count, element, key, visit, length, locate] = new Uint32Array(
      this.view.buffer,
      address,
      WORDS_OF_TYPE,
    );
    const type = newType(TYPE_KINDS[kind], size, count, element ? this.typeAt(element) : undefined);
    Object.assign(type, { visit, length, locate, key: key ? this.typeAt(key) : type });
    this.#types.set(address, type);
    return type;
  }

  /** An integer is a `bigint` only if a double cannot hold it. */
  integerAt(address: number, size: number, isSigned: boolean): number | bigint {
    const { view } = this;
    if (size === 4) return isSigned ? view.getInt32(address, true) : view.getUint32(address, true);
    if (size === 1) return isSigned ? view.getInt8(address) : view.getUint8(address);
    if (size === 2) return isSigned ? view.getInt16(address, true) : view.getUint16(address, true);
    if (size === 8) {
      const high = isSigned ? view.getInt32(address + WORD, true) : this.word(address + WORD);
      if (Math.abs(high) < 2 ** 20) return high * 2 ** 32 + view.getUint32(address, true);
    }
    let bits = view.getBigUint64(address, true);
    if (size > 8) bits |= view.getBigUint64(address + 8, true) << 64n;
    const integer = isSigned ? BigInt.asIntN(8 * size, bits) : bits;
    return BigInt(Number(integer)) === integer ? Number(integer) : integer;
  }

  floatAt(address: number, size: number): number {
    const { view } = this;
    if (size === 4) return shortestFloat(view.getFloat32(address, true));
    if (size === 8) return view.getFloat64(address, true);
    return quadNumber(view.getBigUint64(address + 8, true), view.getBigUint64(address, true));
  }

  truthAt({ address, type, mask }: Place): boolean {
    if (type.kind !== 'bit-reference') return (this.view.getUint8(address) & (mask || 0xff)) !== 0;
    return (this.word(this.word(address)) & this.word(address + WORD)) !== 0;
  }

  /** Where the cells of a container begin, if they lie in one piece. Otherwise it is the container. */
  baseOf({ address, type: { kind } }: Place): number {
    return kind === 'vector' || kind === 'bit-vector' || kind === 'pointer'
      ? this.word(address)
      : address;
  }

  /** It is `Infinity` where nothing tells the length. */
  lengthOf({ address, type }: Place): number {
    switch (type.kind) {
      case 'vector':
        return (this.word(address + WORD) - this.word(address)) / type.element.size;
      case 'bit-vector':
        return this.word(address + WORD);
      case 'array':
      case 'bitset':
        return type.count;
      case 'pointer':
        return Math.floor((this.blocks.get(this.word(address)) ?? Infinity) / type.element.size);
      default:
        return type.length ? this.#functions.get(type.length)(address) : Infinity;
    }
  }

  /** The address of an item of a text or a deque. */
  locate({ address, type }: Place, index: number): number {
    return this.#functions.get(type.locate)(address, index);
  }

  stringAt(place: Place): string {
    const length = this.lengthOf(place);
    return length ? new TextDecoder().decode(this.bytesAt(this.locate(place, 0), length)) : '';
  }

  itemsOf({ address, type }: Place): Item[] {
    this.visitedItems = [];
    this.#functions.get(type.visit)(address);
    return this.visitedItems;
  }

  fieldsOf({ address, type }: Place): Field[] {
    this.visitedFields = [];
    this.#functions.get(type.visit)(address);
    return this.visitedFields;
  }

  /** What a pointer points at. */
  targetOf({ address, type }: Place): Place {
    return placeOf(this.word(address), type.element);
  }
}
