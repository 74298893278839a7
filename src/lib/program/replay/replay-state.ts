/** Turns a run's records into the dataflow's statements. */
import { CallStack, type PendingValue } from './call-stack';
import { Cells } from './cells';
import { ChangingTexts } from './changing-texts';
import { Holders } from './holders';
import { Kind, type Log, type Site } from '../log/contract';
import {
  Flag,
  rawValueAt,
  isFromTable,
  isSameValue,
  DataflowWriter,
  NONE,
  Tag,
  type Entry,
  type RawValue,
} from './dataflow';
import { containerOfValue, type Heap } from './containers';
import { Tuples } from './tuples';
import { AccessPaths } from './access-paths';

/** A statement keeps this many links to a list's elements or a call's calls. */
export const MOST_LINKS = 1000;

export class ReplayState {
  readonly sites: Site[];
  readonly dataflow: DataflowWriter;
  readonly frames: CallStack;
  readonly paths: AccessPaths;
  readonly cells: Cells;
  readonly texts: ChangingTexts;
  readonly holders: Holders;
  readonly tuples = new Tuples(this);

  /** By site: whether its value is left out of the dataflow unless it came from a table. */
  readonly #isUnseen: boolean[];

  constructor(
    readonly log: Log,
    readonly heap: Heap,
  ) {
    this.sites = log.head.sites;
    this.dataflow = new DataflowWriter(log.sites.length);
    this.frames = new CallStack(log.head.variableScopes);
    this.paths = new AccessPaths(log, heap);
    this.cells = new Cells(heap, this.dataflow);
    this.texts = new ChangingTexts(log.head, heap, this.cells);
    this.holders = new Holders(heap, this.cells, this.texts);
    this.#isUnseen = this.sites.map(
      ({ isHidden, role }) =>
        role === 'element' || (isHidden && role !== 'choice' && role !== 'aggregate'),
    );
  }

  isTracked(container: number): boolean {
    return container !== NONE && this.heap.containers[container].isTracked;
  }

  /** An object as it is now. Of a table or a queue that is in no cell, no text is made. */
  #objectNow(value: number, isInCell: boolean): number {
    if (!this.texts.canChange({ kind: Kind.object, value })) return value;
    const own = this.heap.containers[containerOfValue(this.heap, Kind.object, value)];
    return !own || own.isValue || isInCell ? this.texts.stateOf(value).object : value;
  }

  entry(record: number, tag: number, link = NONE, container = NONE): PendingValue {
    const { sites, kinds, values, keys } = this.log;
    const kind = kinds[record];
    return {
      site: Math.abs(sites[record]),
      tag,
      kind,
      value:
        kind === Kind.object
          ? this.#objectNow(values[record], this.isTracked(container))
          : values[record],
      container,
      key: keys[record],
      link,
      flags: 0,
      base: undefined,
    };
  }

  linked(record: number, link: number): PendingValue {
    return this.entry(record, link === NONE ? Tag.value : Tag.link, link);
  }

  /** `Flag.fromEnd`, or 0. */
  wrapping(record: number): number {
    const site = this.log.sites[record];
    const isWrapped = (site < 0 && !this.sites[-site].isFromEnd) || this.paths.isWrapped(record);
    return isWrapped ? Flag.fromEnd : 0;
  }

  /** A value that the state did not know to be there was put there unseen, and is noted now. */
  cellRead(record: number, container: number): PendingValue {
    const { original, isDict, style } = this.heap.containers[container];
    const read = this.entry(record, Tag.read, NONE, container);
    read.link = this.cells.lastChange(original, read.key);
    read.flags = this.wrapping(record);
    const held = this.cells.held(original, read.key, read.link);
    const isDefault = isDict && !held && !this.cells.isForgotten(original);
    const isAsked = () => !style.addsKeys || this.sites[read.site].hasDefault;
    if (isDefault && isAsked()) {
      read.link = NONE;
      read.flags |= Flag.unstored;
      return read;
    }
    if (!held || !isSameValue(held, read))
      read.link = this.cells.setQuietly(read.site, container, read.key, read);
    if (read.kind === Kind.object) this.holders.note(read.site, container, read.key, read);
    return read;
  }

  /** A read of what the cell held earlier, as when a loop runs over a copy of its table. */
  earlierRead(record: number, container: number): PendingValue {
    const { dataflow } = this;
    const read = this.entry(record, Tag.read, NONE, container);
    read.link = this.cells.lastChange(this.heap.containers[container].original, read.key);
    while (read.link !== NONE && !this.holds(read.link, read))
      read.link = dataflow.links[read.link];
    read.flags = this.wrapping(record);
    return read;
  }

  holds(statement: number, held: RawValue): boolean {
    const own = rawValueAt(this.dataflow, statement);
    if (own.kind !== Kind.object || held.kind !== Kind.object) return isSameValue(own, held);
    return this.texts.originalOf(own.value) === this.texts.originalOf(held.value);
  }

  /** The values that wait for a site. Any that an unlogged statement left behind are dropped. */
  take(siteNumber: number): PendingValue[] {
    const taken = this.#takeWaiting(siteNumber);
    const { unpackedPart, span } = this.sites[siteNumber];
    if (unpackedPart === 0) return taken;
    const isWhole = ({ site }: Entry) => `${this.sites[site].span}` === `${span}`;
    return taken.map((one) => (isWhole(one) ? this.tuples.narrowed(one, unpackedPart - 1) : one));
  }

  #takeWaiting(siteNumber: number): PendingValue[] {
    const frame = this.frames.top;
    const { clears, statement } = this.sites[siteNumber];
    const all = frame.pending;
    const isOwn = ({ site }: Entry) => this.sites[site].statement === statement;
    if (clears !== 'none') frame.pending = [];
    if (all.every(isOwn)) return clears === 'none' ? [...all] : all;
    const hasCall = all.some(
      (one) => isOwn(one) && ['call', 'aggregate'].includes(this.sites[one.site].role),
    );
    const isTaken = (one: Entry) => isOwn(one) || (hasCall && this.sites[one.site].isInCallback);
    if (clears === 'own') frame.pending = all.filter((one) => !isTaken(one));
    return all.filter(isTaken);
  }

  /** The values of an element, an argument or a filter, which are the last that wait. */
  takePart(siteNumber: number): PendingValue[] {
    const { pending } = this.frames.top;
    const isOwn = ({ site }: Entry) =>
      this.sites[site].statement === siteNumber || this.sites[site].isInCallback;
    return pending.splice(pending.findLastIndex((one) => !isOwn(one)) + 1);
  }

  addConditions(pending: PendingValue[], siteNumber: number): void {
    const { guards, exits, conditionVariables } = this.sites[siteNumber];
    if (guards.length + exits.length + conditionVariables.length === 0) return;
    const { tests } = this.frames.top;
    const add = (tag: number, link = NONE) =>
      link !== NONE &&
      pending.push({
        site: siteNumber,
        tag,
        kind: 0,
        value: 0,
        container: NONE,
        key: 0,
        link,
        flags: 0,
        base: undefined,
      });
    for (const test of guards) add(Tag.guard, tests?.get(test));
    for (const test of exits) add(Tag.exit, tests?.get(test));
    for (const variable of conditionVariables) add(Tag.exit, this.frames.sourceOf(variable));
  }

  commit(pending: PendingValue[], end: Entry): number {
    for (const one of pending) {
      if (!isFromTable(one) && this.#isUnseen[one.site]) continue;
      const entry = this.dataflow.add(one);
      if (one.base?.taken === NONE) one.base.taken = entry;
    }
    return this.dataflow.add(end);
  }

  /** Ends a statement that stores no cell. It is kept only if a table has to do with it. */
  end(record: number, pending = this.take(Math.abs(this.log.sites[record]))): number {
    this.addConditions(pending, Math.abs(this.log.sites[record]));
    if (!pending.some(isFromTable)) return NONE;
    const end = this.entry(record, Tag.end);
    const statement = this.commit(pending, end);
    this.tuples.note(statement, pending, end);
    return statement;
  }

  /** Makes a statement's end the write of a cell. */
  store(entry: number, container: number, key: number): void {
    const own = this.heap.containers[container];
    if (own.born === NONE) own.born = entry;
    this.cells.write(entry, container, key);
    const held = rawValueAt(this.dataflow, entry);
    if (held.kind === Kind.object)
      this.holders.note(this.dataflow.sites[entry], container, key, held);
  }

  /** `end` has the cell, and the site whose conditions count. */
  writeCell(pending: PendingValue[], end: Entry): number {
    const frame = this.frames.top;
    this.addConditions(pending, end.site);
    // A call that only decided a branch was read all the same.
    for (const result of frame.results.length > 0 ? frame.results.splice(0) : frame.results) {
      if (pending.includes(result) || !isFromTable(result)) continue;
      const link = this.commit([result], { ...result, tag: Tag.end, container: NONE, link: NONE });
      pending.push({ ...end, tag: Tag.exit, container: NONE, link });
    }
    const entry = this.commit(pending, end);
    this.store(entry, end.container, end.key);
    const { containers } = this.heap;
    if (containers[end.container].isScratch) return entry;
    if (
      frame.wrote !== NONE &&
      containers[this.dataflow.containers[frame.wrote]].root !== containers[end.container].root
    )
      frame.wroteElsewhere = frame.wrote;
    frame.wrote = entry;
    return entry;
  }
}
