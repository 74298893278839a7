/** What the parts of the replay share, and how they turn pending values into statements. */
import { CallStack, type PendingValue } from './call-stack';
import { Cells } from './cells';
import { ChangingTexts } from './changing-texts';
import { CellReferences } from './cell-references';
import { Kind, type Log } from '../../log/contract';
import type { Site } from '../../log/site';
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
} from '../data/dataflow';
import { containerOfValue, type Heap } from '../data/containers';
import { DetailReplay, isInputSite } from './detail-replay';
import { Tuples } from './tuples';
import { AccessPaths } from './access-paths';

/** A statement keeps at most this many links to a list's elements or to the results of calls. */
export const MOST_LINKS = 1000;

function addLink(pending: PendingValue[], site: number, tag: number, link = NONE): void {
  if (link === NONE) return;
  pending.push({
    site,
    tag,
    kind: 0,
    value: 0,
    container: NONE,
    key: 0,
    link,
    flags: 0,
    base: undefined,
  });
}

export class ReplayState {
  readonly sites: Site[];
  readonly dataflow: DataflowWriter;
  readonly frames: CallStack;
  readonly paths: AccessPaths;
  readonly cells: Cells;
  readonly texts: ChangingTexts;
  readonly references: CellReferences;
  readonly details: DetailReplay;
  readonly tuples = new Tuples(this);

  /** Whether each site's value is left out of the dataflow unless it came from a table. */
  readonly #isOmitted: boolean[];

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
    this.references = new CellReferences(heap, this.cells, this.texts);
    this.details = new DetailReplay(this.sites, this.dataflow);
    this.#isOmitted = this.sites.map(
      ({ isHidden, role }) =>
        role === 'element' || (isHidden && role !== 'choice' && role !== 'aggregate'),
    );
  }

  isTracked(container: number): boolean {
    return container !== NONE && this.heap.containers[container].isTracked;
  }

  /**
   * The object for a value's present state. A table or a queue that is in no cell gets no new text.
   */
  #objectNow(value: number, isInCell: boolean): number {
    if (!this.texts.canChange({ kind: Kind.object, value })) return value;
    const target = this.heap.containers[containerOfValue(this.heap, Kind.object, value)];
    return !target || target.isValue || isInCell ? this.texts.stateOf(value).object : value;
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

  /** `Flag.fromEnd` if a record's index was negative without being written so, and otherwise 0. */
  wrapFlag(record: number): number {
    const site = this.log.sites[record];
    const isWrapped = (site < 0 && !this.sites[-site].isFromEnd) || this.paths.isWrapped(record);
    return isWrapped ? Flag.fromEnd : 0;
  }

  /**
   * The entry for a read of a cell. If the cell changed with no record, that change is noted now.
   */
  cellRead(record: number, container: number): PendingValue {
    const { original, isDict, style } = this.heap.containers[container];
    const read = this.entry(record, Tag.read, NONE, container);
    read.link = this.cells.lastChange(original, read.key);
    read.flags = this.wrapFlag(record);
    const content = this.cells.contentOf(original, read.key, read.link);
    const isMissing = isDict && !content && !this.cells.isForgotten(original);
    const isDefault = isMissing && (!style.addsKeys || this.sites[read.site].hasDefault);
    if (isDefault) {
      read.link = NONE;
      read.flags |= Flag.unstored;
      return read;
    }
    if (!content || !isSameValue(content, read))
      read.link = this.cells.setQuietly(read.site, container, read.key, read);
    if (read.kind === Kind.object) this.references.note(read.site, container, read.key, read);
    return read;
  }

  /** A read of what the cell held earlier, as when a loop runs over a copy of its table. */
  earlierRead(record: number, container: number): PendingValue {
    const { dataflow } = this;
    const read = this.entry(record, Tag.read, NONE, container);
    read.link = this.cells.lastChange(this.heap.containers[container].original, read.key);
    while (read.link !== NONE && !this.hasValue(read.link, read))
      read.link = dataflow.links[read.link];
    read.flags = this.wrapFlag(record);
    return read;
  }

  /** Whether a statement gave this value. Two states of one object count as the same value. */
  hasValue(statement: number, content: RawValue): boolean {
    const result = rawValueAt(this.dataflow, statement);
    if (result.kind !== Kind.object || content.kind !== Kind.object)
      return isSameValue(result, content);
    return this.texts.originalOf(result.value) === this.texts.originalOf(content.value);
  }

  /**
   * Takes the pending values of a site's statement. Any that an unlogged statement left are
   * dropped.
   */
  take(siteNumber: number): PendingValue[] {
    const taken = this.#takePending(siteNumber);
    const { unpackedPart, span } = this.sites[siteNumber];
    if (unpackedPart === 0) return taken;
    const isWhole = ({ site }: Entry) => `${this.sites[site].span}` === `${span}`;
    return taken.map((value) =>
      isWhole(value) ? this.tuples.narrowed(value, unpackedPart - 1) : value,
    );
  }

  #takePending(siteNumber: number): PendingValue[] {
    const frame = this.frames.top;
    const { clears, statement } = this.sites[siteNumber];
    const pending = frame.pending;
    const isOfStatement = ({ site }: Entry) => this.sites[site].statement === statement;
    if (clears !== 'none') frame.pending = [];
    if (pending.every(isOfStatement)) return clears === 'none' ? [...pending] : pending;
    const hasCall = pending.some(
      (value) =>
        isOfStatement(value) && ['call', 'aggregate'].includes(this.sites[value.site].role),
    );
    const isTaken = (value: Entry) =>
      isOfStatement(value) || (hasCall && this.sites[value.site].isInCallback);
    if (clears === 'own') frame.pending = pending.filter((value) => !isTaken(value));
    return pending.filter(isTaken);
  }

  /** Takes the values of an element, an argument or a filter, which are the last ones pending. */
  takeInner(siteNumber: number): PendingValue[] {
    const { pending } = this.frames.top;
    const isOfStatement = ({ site }: Entry) =>
      this.sites[site].statement === siteNumber || this.sites[site].isInCallback;
    return pending.splice(pending.findLastIndex((value) => !isOfStatement(value)) + 1);
  }

  /** Adds links to the tests and the variables that decided whether a site's statement would run. */
  addConditions(pending: PendingValue[], siteNumber: number): void {
    const { guards, exits, conditionVariables } = this.sites[siteNumber];
    if (guards.length + exits.length + conditionVariables.length === 0) return;
    const { tests } = this.frames.top;
    for (const test of guards) addLink(pending, siteNumber, Tag.guard, tests?.get(test));
    for (const test of exits) addLink(pending, siteNumber, Tag.exit, tests?.get(test));
    for (const variable of conditionVariables)
      addLink(pending, siteNumber, Tag.exit, this.frames.sourceOf(variable));
  }

  #isLeftOut(value: PendingValue): boolean {
    return this.#isOmitted[value.site] && !isFromTable(value);
  }

  /** Adds a statement to the dataflow, and returns the entry of its end. */
  commit(pending: PendingValue[], end: Entry): number {
    // An input that is only used in an index stands just before its statement.
    for (const value of pending)
      if (this.#isLeftOut(value) && isInputSite(this.sites[value.site]))
        this.details.addAlone(value);
    for (const value of pending) {
      if (this.#isLeftOut(value)) continue;
      const entry = this.dataflow.add(value);
      if (value.base?.resultEntry === NONE) value.base.resultEntry = entry;
    }
    return this.dataflow.add(end);
  }

  /**
   * Ends a statement that stores no cell. If it involves no table, `NONE` is returned, and it is
   * dropped unless it explains the steps around it.
   */
  end(record: number, pending = this.take(Math.abs(this.log.sites[record]))): number {
    const site = Math.abs(this.log.sites[record]);
    this.addConditions(pending, site);
    if (!pending.some(isFromTable)) {
      if (this.details.explains(site, pending)) this.commit(pending, this.entry(record, Tag.end));
      return NONE;
    }
    const end = this.entry(record, Tag.end);
    const statement = this.commit(pending, end);
    this.tuples.note(statement, pending, end);
    return statement;
  }

  /** Makes a statement's end the write of a cell. */
  store(entry: number, container: number, key: number): void {
    const target = this.heap.containers[container];
    if (target.createdAt === NONE) target.createdAt = entry;
    this.cells.write(entry, container, key);
    const content = rawValueAt(this.dataflow, entry);
    if (content.kind === Kind.object)
      this.references.note(this.dataflow.sites[entry], container, key, content);
  }

  /**
   * Ends a statement that writes a cell. `end` names the cell, and the site whose conditions count.
   */
  writeCell(pending: PendingValue[], end: Entry): number {
    const frame = this.frames.top;
    this.addConditions(pending, end.site);
    // A call whose result only decided a branch still counts as a read.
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
      frame.lastWrite !== NONE &&
      containers[this.dataflow.containers[frame.lastWrite]].root !== containers[end.container].root
    )
      frame.lastWriteElsewhere = frame.lastWrite;
    frame.lastWrite = entry;
    return entry;
  }
}
