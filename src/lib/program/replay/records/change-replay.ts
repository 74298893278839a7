/** Follows each change to a container: a write, a method's work, a copy, or building it whole. */
import { ONLY_MOVED } from '../../log/contract';
import type { Site } from '../../log/site';
import { siteAt, siteNumberAt } from '../../log/read-log';
import { containerOfValue } from '../data/containers';
import { entryAt, Flag, isAbsent, isFromTable, NONE, startOf, Tag } from '../data/dataflow';
import type { PendingValue } from './call-stack';
import { NestedChanges } from './nested-changes';
import { MOST_LINKS, type ReplayState } from './replay-state';
import { SharedWrites } from './shared-writes';

/** One container was copied to another, at an entry of the dataflow. */
export interface Copy {
  at: number;
  from: number;
  to: number;
}

/** The list that was built last. A change may move its elements into a table. */
interface BuiltList {
  site: number;
  /** The position of the first element that was worked out, and the statement of each such element. */
  first: number;
  links: number[];
}

export class ChangeReplay {
  readonly copies: Copy[] = [];
  readonly sharedWrites: SharedWrites;
  readonly nested: NestedChanges;

  /** The `set` records that wait for their `change`, by container id. */
  readonly #sets = new Map<number, number[]>();
  /** The sites whose values a `change` puts into another container. */
  readonly #movedSites: Set<number>;
  /** The latest container of each `copy-source` site. */
  readonly #copySources = new Map<number, number>();
  #lastBuilt?: BuiltList;

  /** Changes before the record `start` make no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {
    const changes = state.sites.filter(({ role }) => role === 'change');
    this.#movedSites = new Set(changes.map(({ source }) => source));
    this.sharedWrites = new SharedWrites(state);
    this.nested = new NestedChanges(state, this.sharedWrites, start);
  }

  #isStep(record: number, container: number): boolean {
    return record >= this.start && this.state.isTracked(container);
  }

  #setQuietly(record: number, container: number): void {
    const { state } = this;
    const { site, key, ...content } = state.entry(record, Tag.end, NONE, container);
    const entry = state.cells.setQuietly(site, container, key, content);
    const { hasRows, isTracked } = state.heap.containers[container];
    if (hasRows || isTracked) state.references.note(site, container, key, content);
    if (!hasRows) return;
    const row = state.heap.containers[state.paths.noteRowPlace(record, container)];
    if (row?.insertedAt === NONE) row.insertedAt = entry;
  }

  /** Returns the entry of the write, or `NONE` if it makes no step. */
  write(record: number, siteNumber: number): number {
    const { state } = this;
    const pending = state.take(siteNumber);
    const container = state.paths.containerAt(record);
    let entry = NONE;
    if (this.#isStep(record, container)) {
      const end = state.entry(record, Tag.end, NONE, container);
      end.flags = state.wrapFlag(record);
      entry = state.writeCell(pending, end);
      this.sharedWrites.checkRows(entry);
    } else if (container !== NONE) {
      this.#setQuietly(record, container);
      const { hasRows, isTracked, original } = state.heap.containers[container];
      if (!hasRows && !isTracked) this.nested.change(record, siteNumber, original, pending);
    }
    this.nested.finishUpdate(siteNumber, entry);
    return entry;
  }

  /** Follows an assignment to a field of an object. */
  field(record: number, siteNumber: number, pending: PendingValue[]): void {
    const object = this.state.paths.containerAt(record);
    if (this.state.heap.containers[object]?.style.kind !== 'object') return;
    this.#setQuietly(record, object);
    if (this.state.references.of(object).length > 0)
      this.nested.change(record, siteNumber, object, pending);
  }

  set(record: number): void {
    const id = this.state.log.containerIds[record];
    const sets = this.#sets.get(id);
    if (sets) sets.push(record);
    else this.#sets.set(id, [record]);
  }

  quietSet(record: number): void {
    const container = this.state.paths.containerAt(record);
    if (container !== NONE) this.#setQuietly(record, container);
  }

  forget(record: number): void {
    const container = this.state.heap.containers[this.state.paths.containerAt(record)];
    if (container) this.state.cells.forget(container.original);
  }

  /** The statement that worked out the element which a `set` of this change moves, or `NONE`. */
  #statementOfElement(set: number, change: number): number {
    const { state } = this;
    const { keys } = state.log;
    const built = this.#lastBuilt;
    if (built?.site !== siteAt(state.log, change).source || keys[change] < 0) return NONE;
    const link = built.links[keys[set] - keys[change] - built.first] ?? NONE;
    return link !== NONE && state.hasValue(link, state.entry(set, Tag.value)) ? link : NONE;
  }

  #changeTable(record: number, container: number, sets: number[], pending: PendingValue[]): void {
    const { state } = this;
    const { dataflow } = state;
    const isStep = this.#isStep(record, container) && state.log.keys[record] !== ONLY_MOVED;
    for (const set of sets) {
      const element = isStep ? this.#statementOfElement(set, record) : NONE;
      const end = state.entry(set, Tag.end, NONE, container);
      if (element !== NONE) {
        // The element was worked out earlier and is written only now, so its statement is repeated here.
        for (let entry = startOf(dataflow, element); entry < element; entry += 1)
          dataflow.add(entryAt(dataflow, entry));
        const write = dataflow.add({ ...end, site: dataflow.sites[element] });
        state.store(write, container, end.key);
      } else if (isStep && sets.length === 1 && !isAbsent(end)) {
        const site = siteNumberAt(state.log, record);
        const write = state.writeCell(pending, { ...end, site, flags: Flag.indirect });
        this.sharedWrites.checkRows(write);
      } else this.#setQuietly(set, container);
    }
  }

  change(record: number, siteNumber: number): void {
    const { state } = this;
    const site = state.sites[siteNumber];
    const id = state.log.containerIds[record];
    const sets = this.#sets.get(id) ?? [];
    this.#sets.delete(id);
    // A method call in the middle of a statement depends only on its own arguments.
    const isMethod = site.clears === 'none' && !site.operator;
    const pending = state.take(siteNumber).filter((value) => !isMethod || this.#isIn(site, value));
    const container = state.paths.containerAt(record);
    if (container === NONE) return;
    const { hasRows, isTracked, original } = state.heap.containers[container];
    if (hasRows || isTracked) {
      this.#changeTable(record, container, sets, pending);
      if (!isMethod && !site.operator) this.#noteCopy(this.#copiedBy(site, pending), container);
      return;
    }
    for (const set of sets) this.#setQuietly(set, container);
    const isWriteToFollow = site.operator && state.sites[site.statement].role === 'write';
    if (isWriteToFollow) this.nested.beginUpdate(original);
    else this.nested.change(record, siteNumber, original, pending);
  }

  /** Whether a value comes from inside a site's text. */
  #isIn({ span }: Site, value: PendingValue): boolean {
    const [start, end] = this.state.sites[value.site].span;
    return span[0] <= start && end <= span[1];
  }

  /** The container whose cells a change copies over those of its own container, or `NONE`. */
  #copiedBy(change: Site, pending: PendingValue[]): number {
    const { sites, heap } = this.state;
    const source = sites[change.source];
    if (source.role === 'copy') return this.#copySources.get(source.source) ?? NONE;
    return pending.length === 1 ? containerOfValue(heap, pending[0].kind, pending[0].value) : NONE;
  }

  copySource(record: number, siteNumber: number): void {
    this.#copySources.set(siteNumber, this.state.paths.containerAt(record));
  }

  copy(record: number, { source }: Site): void {
    this.#noteCopy(this.#copySources.get(source) ?? NONE, this.state.paths.containerAt(record));
  }

  #noteCopy(from: number, to: number): void {
    const { heap, dataflow } = this.state;
    if (from === NONE || to === NONE) return;
    if (heap.containers[from].isValue || heap.containers[to].isValue) return;
    this.copies.push({ at: dataflow.length, from, to });
  }

  /** The elements of a list or a dict that has just been made become its writes. */
  build(record: number, siteNumber: number): void {
    const { state } = this;
    const { pending } = state.frames.top;
    const site = state.sites[siteNumber];
    const length = state.log.keys[record];
    const inside = pending.splice(pending.findLastIndex((value) => !this.#isIn(site, value)) + 1);
    const isElement = (value: PendingValue) => state.sites[value.site].role === 'element';
    const elements = inside.filter(isElement);
    const first = site.isAtEnd ? length - elements.length : 0;
    const container = state.paths.containerAt(record);
    const { isDict, initial, names, depth } = state.heap.containers[container] ?? {};
    const isOnlyMoved = this.#movedSites.has(siteNumber) && !depth && !names?.length;
    const hasRepeatedKeys = isDict && elements.length !== length;
    this.#lastBuilt = { site: siteNumber, first, links: elements.map(({ link }) => link) };
    if (isOnlyMoved || hasRepeatedKeys || !this.#isStep(record, container)) {
      pending.push(...inside.filter((value) => isFromTable(value) && !isElement(value)));
      pending.push(...elements.filter(isFromTable).slice(-MOST_LINKS));
      return;
    }
    for (const [at, { link }] of elements.entries()) {
      if (link === NONE) continue;
      const key = isDict ? state.heap.initial.keys[(initial?.from ?? 0) + at] : first + at;
      state.store(link, container, key);
      state.cells.changes.lastBuiltElements.set(container, link);
    }
  }
}
