import { ABSENT_OBJECT, Kind } from '../log/contract';

/**
 * The statements of a run that have to do with a table, in the order in which they ended. Each is a
 * run of entries: the values that it met, and last its own.
 */
export const Tag = {
  /** A value that came from no table. */
  value: 0,
  /** A cell. Its link is the write that it saw. */
  read: 1,
  /** The cells from its key up to its value. */
  range: 2,
  /** A variable, an element or a call's result. Its link is the statement that gave it. */
  link: 3,
  /** Links to the test of a branch that the statement is in. */
  guard: 4,
  /** Links to a test that did not turn the statement away. */
  exit: 5,
  /**
   * Its link is the write that stored its variable in a cell, if any did. A quiet change to a cell,
   * which is no step, is an end alone, with the cell and the link of a write.
   */
  end: 6,
  /** An end that stores a cell. Its link is that cell's change before. */
  write: 7,
} as const;

export const NONE = -1;

export const Flag = {
  /** It was reached through a negative index that is not written as one. */
  fromEnd: 32,
  /** A read of a cell that the table does not hold: a default, or a base case. */
  unstored: 64,
  /** A write made by a method, or by a change inside what the cell holds. */
  indirect: 128,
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

export const tagAt = ({ flags }: Dataflow, entry: number) => (flags[entry] >> 2) & 7;
export const kindAt = ({ flags }: Dataflow, entry: number) => flags[entry] & 3;
export const hasFlag = ({ flags }: Dataflow, entry: number, flag: number) =>
  (flags[entry] & flag) > 0;
export const rawValueAt = (dataflow: Dataflow, entry: number): RawValue => ({
  kind: kindAt(dataflow, entry),
  value: dataflow.values[entry],
});
export const isFromTable = ({ tag }: Entry) => tag !== Tag.value;
export const isAbsent = ({ kind, value }: RawValue) =>
  kind === Kind.object && value === ABSENT_OBJECT;
export const isSameValue = (one: RawValue, other: RawValue) =>
  one.kind === other.kind && Object.is(one.value, other.value);
export const isRealWrite = (dataflow: Dataflow, entry: number) =>
  entry !== NONE && tagAt(dataflow, entry) === Tag.write;
export const isSameCell = ({ containers, keys }: Dataflow, one: number, other: number) =>
  containers[one] === containers[other] && keys[one] === keys[other];

export function retag({ flags }: Dataflow, entry: number, tag: number): void {
  flags[entry] = (flags[entry] & ~28) | (tag << 2);
}

/** The first entry of the statement that an entry is in. */
export function startOf(dataflow: Dataflow, entry: number): number {
  while (entry > 0 && tagAt(dataflow, entry - 1) < Tag.end) entry -= 1;
  return entry;
}

export function entryAt(dataflow: Dataflow, at: number): Entry {
  return {
    site: dataflow.sites[at],
    tag: tagAt(dataflow, at),
    kind: kindAt(dataflow, at),
    value: dataflow.values[at],
    container: dataflow.containers[at],
    key: dataflow.keys[at],
    link: dataflow.links[at],
    flags: dataflow.flags[at] & ~31,
  };
}

export function endOf(dataflow: Dataflow, entry: number): number {
  while (entry < dataflow.flags.length - 1 && tagAt(dataflow, entry) < Tag.end) entry += 1;
  return entry;
}

export class DataflowWriter implements Dataflow {
  sites = new Uint16Array(0);
  flags = new Uint8Array(0);
  values = new Float64Array(0);
  containers = new Int32Array(0);
  keys = new Int32Array(0);
  links = new Int32Array(0);
  length = 0;

  constructor(expected: number) {
    this.#resize(expected + 16);
  }

  #resize(size: number): void {
    function resized<Column extends Dataflow[keyof Dataflow]>(old: Column, fresh: Column): Column {
      fresh.set(old.subarray(0, size));
      return fresh;
    }
    this.sites = resized(this.sites, new Uint16Array(size));
    this.flags = resized(this.flags, new Uint8Array(size));
    this.values = resized(this.values, new Float64Array(size));
    this.containers = resized(this.containers, new Int32Array(size));
    this.keys = resized(this.keys, new Int32Array(size));
    this.links = resized(this.links, new Int32Array(size));
  }

  add(entry: Entry): number {
    const at = this.length++;
    if (at === this.sites.length) this.#resize(Math.ceil(1.5 * at));
    this.sites[at] = entry.site;
    this.flags[at] = (entry.kind & 3) | (entry.tag << 2) | entry.flags;
    this.values[at] = entry.value;
    this.containers[at] = entry.container;
    this.keys[at] = entry.key;
    this.links[at] = entry.link;
    return at;
  }

  close(): Dataflow {
    this.#resize(this.length);
    const { sites, flags, values, containers, keys, links } = this;
    return { sites, flags, values, containers, keys, links };
  }
}
