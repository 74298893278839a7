/**
 * The dataflow holds the statements of a run that involve a table, in the order in which they ended.
 * A statement is a series of entries: the values that it used, and then its end, which has its own
 * value. A statement is known by the index of its end, and such an index also serves as a time.
 */
import { ABSENT_OBJECT, Kind } from '../../log/contract';

/** What an entry is. Code compares tags by size, so their order matters. */
export const Tag = {
  /** A value that came from no table. If it was read from a row, its link is that row's key. */
  value: 0,
  /** A read of a cell. Its link is the change that gave the cell this value. */
  read: 1,
  /** A read of the cells from the entry's key up to, but not including, its value. */
  range: 2,
  /** A variable, an element or a call's result. Its link is the statement that gave it. */
  link: 3,
  /** A link to the test of a branch that the statement is in. */
  guard: 4,
  /** A link to the test of an early exit that was not taken, or to a variable in a condition. */
  exit: 5,
  /**
   * The end of a statement. If its variable was also stored in a cell, its link is that write. A
   * quiet change, which makes no step, is a lone end with the cell and the link that a write has.
   */
  end: 6,
  /** An end that stores a cell. Its link is the previous change to that cell. */
  write: 7,
} as const;

export const NONE = -1;

// An entry's byte of `flags` has its kind in bits 0 and 1, its tag in bits 2 to 4, and then its `Flag`s.
export const KIND_MASK = 0b0000_0011;
const TAG_MASK = 0b0001_1100;
const TAG_SHIFT = 2;
const FLAG_MASK = 0b1110_0000;

export const Flag = {
  /** The cell was reached through a negative index that is not written as one. */
  fromEnd: 0b0010_0000,
  /** A read of a cell that the table does not hold: a default, or a base case. */
  unstored: 0b0100_0000,
  /** A write made by a method, or by a change inside what the cell holds. */
  indirect: 0b1000_0000,
} as const;

/** A number, a truth value, or an object. */
export interface RawValue {
  kind: number;
  value: number;
}

export interface Entry extends RawValue {
  site: number;
  tag: number;
  container: number;
  key: number;
  link: number;
  /** A sum of `Flag`s. */
  flags: number;
}

export interface Dataflow {
  sites: Uint16Array;
  /** The kind, the tag, and the `Flag`s. */
  flags: Uint8Array;
  values: Float64Array;
  containers: Int32Array;
  keys: Int32Array;
  links: Int32Array;
}

export const tagAt = ({ flags }: Dataflow, entry: number) => (flags[entry] & TAG_MASK) >> TAG_SHIFT;
export const kindAt = ({ flags }: Dataflow, entry: number) => flags[entry] & KIND_MASK;
export const hasFlag = ({ flags }: Dataflow, entry: number, flag: number) =>
  (flags[entry] & flag) > 0;
export const rawValueAt = (dataflow: Dataflow, entry: number): RawValue => ({
  kind: kindAt(dataflow, entry),
  value: dataflow.values[entry],
});
export const isFromTable = ({ tag }: Entry) => tag !== Tag.value;
export const isAbsent = ({ kind, value }: RawValue) =>
  kind === Kind.object && value === ABSENT_OBJECT;
export const isSameValue = (left: RawValue, right: RawValue) =>
  left.kind === right.kind && Object.is(left.value, right.value);
/** Whether a link leads to a write, and not to a quiet change or to nothing. */
export const isWriteEntry = (dataflow: Dataflow, entry: number) =>
  entry !== NONE && tagAt(dataflow, entry) === Tag.write;
export const isSameCell = ({ containers, keys }: Dataflow, left: number, right: number) =>
  containers[left] === containers[right] && keys[left] === keys[right];

export function retag({ flags }: Dataflow, entry: number, tag: number): void {
  flags[entry] = (flags[entry] & ~TAG_MASK) | (tag << TAG_SHIFT);
}

/** The first entry of the statement that an entry is in. */
export function startOf(dataflow: Dataflow, entry: number): number {
  while (entry > 0 && tagAt(dataflow, entry - 1) < Tag.end) entry -= 1;
  return entry;
}

export function entryAt(dataflow: Dataflow, index: number): Entry {
  return {
    site: dataflow.sites[index],
    tag: tagAt(dataflow, index),
    kind: kindAt(dataflow, index),
    value: dataflow.values[index],
    container: dataflow.containers[index],
    key: dataflow.keys[index],
    link: dataflow.links[index],
    flags: dataflow.flags[index] & FLAG_MASK,
  };
}

/** The last entry of the statement that an entry is in. */
export function endOf(dataflow: Dataflow, entry: number): number {
  while (entry < dataflow.flags.length - 1 && tagAt(dataflow, entry) < Tag.end) entry += 1;
  return entry;
}

const SPARE_ENTRIES = 16;
const GROWTH_FACTOR = 1.5;
/** Columns that are at least this full are not copied to free the rest. */
const WORTH_KEEPING_SHARE = 0.9;

export class DataflowWriter implements Dataflow {
  sites = new Uint16Array(0);
  flags = new Uint8Array(0);
  values = new Float64Array(0);
  containers = new Int32Array(0);
  keys = new Int32Array(0);
  links = new Int32Array(0);
  length = 0;

  constructor(expected: number) {
    this.#resize(expected + SPARE_ENTRIES);
  }

  #resize(size: number): void {
    function resized<Column extends Dataflow[keyof Dataflow]>(old: Column, column: Column): Column {
      column.set(old.subarray(0, size));
      return column;
    }
    this.sites = resized(this.sites, new Uint16Array(size));
    this.flags = resized(this.flags, new Uint8Array(size));
    this.values = resized(this.values, new Float64Array(size));
    this.containers = resized(this.containers, new Int32Array(size));
    this.keys = resized(this.keys, new Int32Array(size));
    this.links = resized(this.links, new Int32Array(size));
  }

  add(entry: Entry): number {
    const index = this.length;
    this.length += 1;
    if (index === this.sites.length) this.#resize(Math.ceil(GROWTH_FACTOR * index));
    this.sites[index] = entry.site;
    this.flags[index] = (entry.kind & KIND_MASK) | (entry.tag << TAG_SHIFT) | entry.flags;
    this.values[index] = entry.value;
    this.containers[index] = entry.container;
    this.keys[index] = entry.key;
    this.links[index] = entry.link;
    return index;
  }

  close(): Dataflow {
    const { length } = this;
    if (length < WORTH_KEEPING_SHARE * this.sites.length) this.#resize(length);
    return {
      sites: this.sites.subarray(0, length),
      flags: this.flags.subarray(0, length),
      values: this.values.subarray(0, length),
      containers: this.containers.subarray(0, length),
      keys: this.keys.subarray(0, length),
      links: this.links.subarray(0, length),
    };
  }
}
