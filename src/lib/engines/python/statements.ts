/** Turns a run's events into the ledger's statements, and knows what gave each variable and cell its value. */
import type { Call } from './calls';
import { Kind, kindAt, LedgerWriter, NONE, retag, Tag, type Entry } from './ledger';
import type { Reply, Site } from './reply';
import type { Containers } from './strips';

/** A value that its statement has not yet used. */
export interface Waiting extends Entry {
  /** The base case that returned it. */
  base?: Call;
}

export interface Frame {
  waiting: Waiting[];
  /** The statement that gave each variable its value, and that of each test as it was last made. */
  variables?: Map<string, number>;
  tests?: Map<number, number>;
  /** By variable that keeps the best so far, as in `if d < best`: the tests that it has been through. */
  contests?: Map<string, number[]>;
  /** Its place in `calls`, or the nearest caller's. */
  call: number;
  isRecursive: boolean;
  /** The statement that holds the arguments, from which any parameter may have come. */
  given: number;
  parameters: string[];
  wrote: number;
  /** What its own calls have returned since it last wrote. */
  results: Waiting[];
  /** Its `return`, which is ended once it is known whether a cache stores it. */
  returning?: { event: number; waiting: Waiting[] };
}

/** A statement keeps this many links to a list's elements or a call's calls. */
export const MOST_LINKS = 1000;

export const newFrame = (call: number, isRecursive = false): Frame => ({
  waiting: [],
  call,
  isRecursive,
  given: NONE,
  parameters: [],
  wrote: NONE,
  results: [],
});
export const bind = (frame: Frame, name: string, statement: number) =>
  void (frame.variables ??= new Map()).set(name, statement);
export const isFromTable = ({ tag }: Entry) => tag !== Tag.value;

export class Statements {
  readonly ledger: LedgerWriter;
  readonly frames = [newFrame(NONE)];
  frame = this.frames[0];
  /** By strip, each cell's last write. */
  readonly written: (Map<number, number> | undefined)[] = [];

  readonly #sites: Site[];
  /** By site, the container that it met last, and that container's strip. */
  readonly #metBox: Float64Array;
  readonly #metStrip: Int32Array;

  constructor(
    private readonly reply: Reply,
    private readonly containers: Containers,
  ) {
    this.#sites = reply.head.sites;
    this.#metBox = new Float64Array(this.#sites.length).fill(NONE);
    this.#metStrip = new Int32Array(this.#sites.length);
    this.ledger = new LedgerWriter(reply.head.events);
  }

  stripAt(event: number): number {
    const site = Math.abs(this.reply.sites[event]);
    const box = this.reply.boxes[event];
    if (this.#metBox[site] !== box) {
      this.#metBox[site] = box;
      this.#metStrip[site] = this.containers.addresses.get(box) ?? NONE;
    }
    return this.#metStrip[site];
  }

  isTracked(strip: number): boolean {
    return strip !== NONE && this.containers.strips[strip].isTracked;
  }

  entry(event: number, tag: number, link = NONE, strip = NONE): Waiting {
    const { sites, kinds, values, keys } = this.reply;
    const site = sites[event];
    return {
      site: Math.abs(site),
      tag,
      kind: kinds[event],
      value: values[event],
      strip,
      key: keys[event],
      link,
      isFromEnd: site < 0,
      base: undefined,
    };
  }

  linked(event: number, link: number): Waiting {
    return this.entry(event, link === NONE ? Tag.value : Tag.link, link);
  }

  cellRead(event: number, strip: number): Waiting {
    const link = this.written[strip]?.get(this.reply.keys[event]) ?? NONE;
    return this.entry(event, Tag.read, link, strip);
  }

  holds(statement: number, { kind, value }: Pick<Entry, 'kind' | 'value'>): boolean {
    return (
      kindAt(this.ledger, statement) === kind && Object.is(this.ledger.values[statement], value)
    );
  }

  /** Loops and `with` bind variables unseen, so where there is an event its value must agree. */
  sourceOf(name: string, event?: number): number {
    const { variables, parameters, given } = this.frame;
    if (parameters.includes(name) && !variables?.has(name)) return given;
    const statement = variables?.get(name) ?? this.frames[0].variables?.get(name) ?? NONE;
    if (statement === NONE || event === undefined) return statement;
    const { takes, into } = this.#sites[this.ledger.sites[statement]];
    const isPart =
      into.length > 1 || takes === 'copy' || kindAt(this.ledger, statement) === Kind.object;
    const value = { kind: this.reply.kinds[event], value: this.reply.values[event] };
    return isPart || this.holds(statement, value) ? statement : NONE;
  }

  take(number: number): Waiting[] {
    const [frame, { takes, role }] = [this.frame, this.#sites[number]];
    const all = frame.waiting;
    const isOwn = ({ site }: Entry) => this.#sites[site].statement === number;
    if (takes === 'copy') return [...all];
    if (takes === 'all') frame.waiting = [];
    else if (role === 'item' || role === 'test')
      return all.splice(all.findLastIndex((one) => !isOwn(one)) + 1);
    else frame.waiting = all.filter((one) => !isOwn(one));
    return takes === 'all' ? all : all.filter(isOwn);
  }

  addConditions(waiting: Waiting[], number: number): void {
    const { guards, exits, watched } = this.#sites[number];
    if (guards.length + exits.length + watched.length === 0) return;
    const add = (tag: number, link = NONE) =>
      link !== NONE &&
      waiting.push({
        site: number,
        tag,
        kind: 0,
        value: 0,
        strip: NONE,
        key: 0,
        link,
        isFromEnd: false,
      });
    for (const test of guards) add(Tag.guard, this.frame.tests?.get(test));
    for (const test of exits) add(Tag.exit, this.frame.tests?.get(test));
    for (const name of watched) add(Tag.exit, this.sourceOf(name));
  }

  commit(waiting: Waiting[], end: Entry): number {
    for (const one of waiting) {
      const { hidden, role } = this.#sites[one.site];
      if (!isFromTable(one) && (hidden || role === 'item')) continue;
      const entry = this.ledger.add(one);
      if (one.base?.taken === NONE) one.base.taken = entry;
    }
    return this.ledger.add(end);
  }

  /** Ends a statement that stores no cell. It is kept only if a table has to do with it. */
  end(event: number, waiting = this.take(Math.abs(this.reply.sites[event]))): number {
    this.addConditions(waiting, Math.abs(this.reply.sites[event]));
    return waiting.some(isFromTable) ? this.commit(waiting, this.entry(event, Tag.end)) : NONE;
  }

  /** Makes a statement's end the write of a cell. */
  store(entry: number, strip: number, key: number): void {
    const { ledger } = this;
    const written = (this.written[strip] ??= new Map());
    retag(ledger, entry, Tag.write);
    ledger.strips[entry] = strip;
    ledger.keys[entry] = key;
    ledger.links[entry] = written.get(key) ?? NONE;
    written.set(key, entry);
  }

  writeCell(event: number, waiting: Waiting[], end: Entry, frame = this.frame): number {
    // A call that only decided a branch was read all the same.
    for (const result of frame.results.length > 0 ? frame.results.splice(0) : frame.results) {
      if (waiting.includes(result) || result.tag === Tag.value) continue;
      const link = this.commit([result], { ...result, tag: Tag.end, strip: NONE, link: NONE });
      waiting.push({ ...end, tag: Tag.exit, link });
    }
    const entry = this.commit(waiting, end);
    this.store(entry, this.stripAt(event), this.reply.keys[event]);
    return (frame.wrote = entry);
  }
}
