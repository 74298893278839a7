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

/** An object's value is a place in the run's texts. */
export const Kind = { integer: 0, float: 1, boolean: 2, object: 3 } as const;

export const NONE = -1;
/** The value of a cell that has been removed. It is the first of a run's objects. */
export const ABSENT = 0;

export const Flag = {
  /** It was reached through a negative index that is not written as one. */
  fromEnd: 32,
  /** A read of a cell that the table does not hold: a default, or a base case. */
  unstored: 64,
  /** A write made by a method, or by a change inside what the cell holds. */
  indirect: 128,
} as const;

/** A number, a truth value, or an object. */
export interface Held {
  kind: number;
  value: number;
}

export interface Entry extends Held {
  site: number;
  tag: number;
  strip: number;
  key: number;
  link: number;
  /** A sum of `Flag`s. */
  flags: number;
}

export interface Ledger {
  sites: Uint16Array;
  /** The kind, the tag, and the `Flag`s. */
  flags: Uint8Array;
  values: Float64Array;
  strips: Int32Array;
  keys: Int32Array;
  links: Int32Array;
}

export const tagAt = ({ flags }: Ledger, entry: number) => (flags[entry] >> 2) & 7;
export const kindAt = ({ flags }: Ledger, entry: number) => flags[entry] & 3;
export const hasFlag = ({ flags }: Ledger, entry: number, flag: number) =>
  (flags[entry] & flag) > 0;
export const heldBy = (ledger: Ledger, entry: number): Held => ({
  kind: kindAt(ledger, entry),
  value: ledger.values[entry],
});
export const isFromTable = ({ tag }: Entry) => tag !== Tag.value;
export const isAbsent = ({ kind, value }: Held) => kind === Kind.object && value === ABSENT;
export const isSameHeld = (one: Held, other: Held) =>
  one.kind === other.kind && Object.is(one.value, other.value);
export const isRealWrite = (ledger: Ledger, entry: number) =>
  entry !== NONE && tagAt(ledger, entry) === Tag.write;
export const isSameCell = ({ strips, keys }: Ledger, one: number, other: number) =>
  strips[one] === strips[other] && keys[one] === keys[other];

export function retag({ flags }: Ledger, entry: number, tag: number): void {
  flags[entry] = (flags[entry] & ~28) | (tag << 2);
}

/** The first entry of the statement that an entry is in. */
export function startOf(ledger: Ledger, entry: number): number {
  while (entry > 0 && tagAt(ledger, entry - 1) < Tag.end) entry -= 1;
  return entry;
}

export function entryAt(ledger: Ledger, at: number): Entry {
  return {
    site: ledger.sites[at],
    tag: tagAt(ledger, at),
    kind: kindAt(ledger, at),
    value: ledger.values[at],
    strip: ledger.strips[at],
    key: ledger.keys[at],
    link: ledger.links[at],
    flags: ledger.flags[at] & ~31,
  };
}

export function endOf(ledger: Ledger, entry: number): number {
  while (entry < ledger.flags.length - 1 && tagAt(ledger, entry) < Tag.end) entry += 1;
  return entry;
}

export class LedgerWriter implements Ledger {
  sites = new Uint16Array(0);
  flags = new Uint8Array(0);
  values = new Float64Array(0);
  strips = new Int32Array(0);
  keys = new Int32Array(0);
  links = new Int32Array(0);
  length = 0;

  constructor(expected: number) {
    this.#resize(expected + 16);
  }

  #resize(size: number): void {
    function resized<Column extends Ledger[keyof Ledger]>(old: Column, fresh: Column): Column {
      fresh.set(old.subarray(0, size));
      return fresh;
    }
    this.sites = resized(this.sites, new Uint16Array(size));
    this.flags = resized(this.flags, new Uint8Array(size));
    this.values = resized(this.values, new Float64Array(size));
    this.strips = resized(this.strips, new Int32Array(size));
    this.keys = resized(this.keys, new Int32Array(size));
    this.links = resized(this.links, new Int32Array(size));
  }

  add(entry: Entry): number {
    const at = this.length++;
    if (at === this.sites.length) this.#resize(Math.ceil(1.5 * at));
    this.sites[at] = entry.site;
    this.flags[at] = (entry.kind & 3) | (entry.tag << 2) | entry.flags;
    this.values[at] = entry.value;
    this.strips[at] = entry.strip;
    this.keys[at] = entry.key;
    this.links[at] = entry.link;
    return at;
  }

  close(): Ledger {
    this.#resize(this.length);
    const { sites, flags, values, strips, keys, links } = this;
    return { sites, flags, values, strips, keys, links };
  }
}
