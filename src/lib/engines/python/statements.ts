/** Turns a run's events into the ledger's statements. */
import { CallFrames, type Waiting } from './call-frames';
import { Cells } from './cells';
import { ChangingTexts } from './changing-texts';
import { Holders } from './holders';
import {
  Flag,
  heldBy,
  isFromTable,
  isSameHeld,
  Kind,
  LedgerWriter,
  NONE,
  Tag,
  type Entry,
  type Held,
} from './ledger';
import type { Reply } from './reply';
import type { Site } from './site';
import { stripOfValue, type Containers } from './strips';
import { Tuples } from './tuples';
import { Ways } from './ways';

/** A statement keeps this many links to a list's elements or a call's calls. */
export const MOST_LINKS = 1000;

export class Statements {
  readonly sites: Site[];
  readonly ledger: LedgerWriter;
  readonly frames: CallFrames;
  readonly ways: Ways;
  readonly cells: Cells;
  readonly texts: ChangingTexts;
  readonly holders: Holders;
  readonly tuples = new Tuples(this);

  /** By site: whether its value is left out of the ledger unless it came from a table. */
  readonly #isUnseen: boolean[];

  constructor(
    readonly reply: Reply,
    readonly containers: Containers,
  ) {
    this.sites = reply.head.sites;
    this.ledger = new LedgerWriter(reply.head.events);
    this.frames = new CallFrames(reply.head.owners);
    this.ways = new Ways(reply, containers);
    this.cells = new Cells(containers, this.ledger);
    this.texts = new ChangingTexts(reply.head, containers, this.cells);
    this.holders = new Holders(containers, this.cells, this.texts);
    this.#isUnseen = this.sites.map(
      ({ hidden, role }) => role === 'item' || (hidden && role !== 'pick' && role !== 'gather'),
    );
  }

  isTracked(strip: number): boolean {
    return strip !== NONE && this.containers.strips[strip].isTracked;
  }

  /** An object as it is now. Of a table or a queue that is in no cell, no text is made. */
  #objectNow(value: number, isInCell: boolean): number {
    if (!this.texts.changes({ kind: Kind.object, value })) return value;
    const own = this.containers.strips[stripOfValue(this.containers, Kind.object, value)];
    return !own || own.isValue || isInCell ? this.texts.stateOf(value).object : value;
  }

  entry(event: number, tag: number, link = NONE, strip = NONE): Waiting {
    const { sites, kinds, values, keys } = this.reply;
    const kind = kinds[event];
    return {
      site: Math.abs(sites[event]),
      tag,
      kind,
      value:
        kind === Kind.object
          ? this.#objectNow(values[event], this.isTracked(strip))
          : values[event],
      strip,
      key: keys[event],
      link,
      flags: 0,
      base: undefined,
    };
  }

  linked(event: number, link: number): Waiting {
    return this.entry(event, link === NONE ? Tag.value : Tag.link, link);
  }

  /** `Flag.fromEnd`, or 0. */
  wrapping(event: number): number {
    const site = this.reply.sites[event];
    const isWrapped = (site < 0 && !this.sites[-site].deliberate) || this.ways.isWrapped(event);
    return isWrapped ? Flag.fromEnd : 0;
  }

  /** A value that the log did not know to be there was put there unseen, and is noted now. */
  cellRead(event: number, strip: number): Waiting {
    const { container, isDict, style } = this.containers.strips[strip];
    const read = this.entry(event, Tag.read, NONE, strip);
    read.link = this.cells.lastChange(container, read.key);
    read.flags = this.wrapping(event);
    const held = this.cells.held(container, read.key, read.link);
    const isDefault = isDict && !held && !this.cells.isForgotten(container);
    const isAsked = () => !style.addsKeys || this.sites[read.site].operator === 'get';
    if (isDefault && isAsked()) {
      read.link = NONE;
      read.flags |= Flag.unstored;
      return read;
    }
    if (!held || !isSameHeld(held, read))
      read.link = this.cells.setQuietly(read.site, strip, read.key, read);
    if (read.kind === Kind.object) this.holders.note(read.site, strip, read.key, read);
    return read;
  }

  /** A read of what the cell held earlier, as when a loop runs over a copy of its table. */
  earlierRead(event: number, strip: number): Waiting {
    const { ledger } = this;
    const read = this.entry(event, Tag.read, NONE, strip);
    read.link = this.cells.lastChange(this.containers.strips[strip].container, read.key);
    while (read.link !== NONE && !this.holds(read.link, read)) read.link = ledger.links[read.link];
    read.flags = this.wrapping(event);
    return read;
  }

  holds(statement: number, held: Held): boolean {
    const own = heldBy(this.ledger, statement);
    if (own.kind !== Kind.object || held.kind !== Kind.object) return isSameHeld(own, held);
    return this.texts.originalOf(own.value) === this.texts.originalOf(held.value);
  }

  /** The values that wait for a site. Any that an unlogged statement left behind are dropped. */
  take(number: number): Waiting[] {
    const taken = this.#takeWaiting(number);
    const { unpackedPart, span } = this.sites[number];
    if (unpackedPart === 0) return taken;
    const isWhole = ({ site }: Entry) => `${this.sites[site].span}` === `${span}`;
    return taken.map((one) => (isWhole(one) ? this.tuples.narrowed(one, unpackedPart - 1) : one));
  }

  #takeWaiting(number: number): Waiting[] {
    const frame = this.frames.top;
    const { takes, statement } = this.sites[number];
    const all = frame.waiting;
    const isOwn = ({ site }: Entry) => this.sites[site].statement === statement;
    if (takes !== 'copy') frame.waiting = [];
    if (all.every(isOwn)) return takes === 'copy' ? [...all] : all;
    const hasCall = all.some((one) => isOwn(one) && /call|gather/.test(this.sites[one.site].role));
    const isTaken = (one: Entry) => isOwn(one) || (hasCall && this.sites[one.site].isInLambda);
    if (takes === 'own') frame.waiting = all.filter((one) => !isTaken(one));
    return all.filter(isTaken);
  }

  /** The values of an element, an argument or a filter, which are the last that wait. */
  takePart(number: number): Waiting[] {
    const { waiting } = this.frames.top;
    const isOwn = ({ site }: Entry) =>
      this.sites[site].statement === number || this.sites[site].isInLambda;
    return waiting.splice(waiting.findLastIndex((one) => !isOwn(one)) + 1);
  }

  addConditions(waiting: Waiting[], number: number): void {
    const { guards, exits, watched } = this.sites[number];
    if (guards.length + exits.length + watched.length === 0) return;
    const { tests } = this.frames.top;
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
        flags: 0,
        base: undefined,
      });
    for (const test of guards) add(Tag.guard, tests?.get(test));
    for (const test of exits) add(Tag.exit, tests?.get(test));
    for (const variable of watched) add(Tag.exit, this.frames.sourceOf(variable));
  }

  commit(waiting: Waiting[], end: Entry): number {
    for (const one of waiting) {
      if (!isFromTable(one) && this.#isUnseen[one.site]) continue;
      const entry = this.ledger.add(one);
      if (one.base?.taken === NONE) one.base.taken = entry;
    }
    return this.ledger.add(end);
  }

  /** Ends a statement that stores no cell. It is kept only if a table has to do with it. */
  end(event: number, waiting = this.take(Math.abs(this.reply.sites[event]))): number {
    this.addConditions(waiting, Math.abs(this.reply.sites[event]));
    if (!waiting.some(isFromTable)) return NONE;
    const end = this.entry(event, Tag.end);
    const statement = this.commit(waiting, end);
    this.tuples.note(statement, waiting, end);
    return statement;
  }

  /** Makes a statement's end the write of a cell. */
  store(entry: number, strip: number, key: number): void {
    const own = this.containers.strips[strip];
    if (own.born === NONE) own.born = entry;
    this.cells.write(entry, strip, key);
    const held = heldBy(this.ledger, entry);
    if (held.kind === Kind.object) this.holders.note(this.ledger.sites[entry], strip, key, held);
  }

  /** `end` has the cell, and the site whose conditions count. */
  writeCell(waiting: Waiting[], end: Entry): number {
    const frame = this.frames.top;
    this.addConditions(waiting, end.site);
    // A call that only decided a branch was read all the same.
    for (const result of frame.results.length > 0 ? frame.results.splice(0) : frame.results) {
      if (waiting.includes(result) || !isFromTable(result)) continue;
      const link = this.commit([result], { ...result, tag: Tag.end, strip: NONE, link: NONE });
      waiting.push({ ...end, tag: Tag.exit, strip: NONE, link });
    }
    const entry = this.commit(waiting, end);
    this.store(entry, end.strip, end.key);
    const { strips } = this.containers;
    if (strips[end.strip].isScratch) return entry;
    if (
      frame.wrote !== NONE &&
      strips[this.ledger.strips[frame.wrote]].root !== strips[end.strip].root
    )
      frame.wroteElsewhere = frame.wrote;
    frame.wrote = entry;
    return entry;
  }
}
