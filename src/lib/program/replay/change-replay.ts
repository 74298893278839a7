/** Follows each change to a original: a write, a method's work, or a change inside a cell. */
import type { PendingValue } from './call-stack';
import type { Holder } from './holders';
import { greatest } from 'd3-array';
import { Kind, ONLY_MOVED, type Site } from '../log/contract';
import { siteAt, siteNumberAt } from '../log/read-log';
import { entryAt, Flag, isAbsent, isFromTable, NONE, startOf, Tag, type Entry } from './dataflow';
import { MOST_LINKS, type ReplayState } from './replay-state';
import { chainTo, containerOfValue } from './containers';

export interface Copy {
  at: number;
  from: number;
  to: number;
}

/** A write to something that its table holds in more than one place. */
export interface SharedWrite {
  entry: number;
  /** The site that made it so, or `NONE`. */
  site: number;
}

/** The list that was built last. A change may move its elements into a table. */
interface BuiltList {
  site: number;
  /** The position of the first element that was worked out, and the statement of each such element. */
  first: number;
  links: number[];
}

/** A container that is in no cell remembers this many of the statements that changed it. */
const MOST_FEEDS = 50;

export class ChangeReplay {
  readonly copies: Copy[] = [];
  /** The first, by root. */
  readonly sharedWrites = new Map<number, SharedWrite>();
  /** By original: the statements that put a table's values in it. */
  readonly feeds = new Map<number, number[]>();

  /** By container id: the `set` records that wait for their `change`. */
  readonly #sets = new Map<number, number[]>();
  /** The sites whose values a `change` puts into another container. */
  readonly #movedSites: Set<number>;
  /** By `copy-source` site: the container that it met last. */
  readonly #copySources = new Map<number, number>();
  #built?: BuiltList;
  /** What an operator such as `+=` has changed in place, before its cell is written. */
  #updated = NONE;

  /** Changes before the record `start` are no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {
    const changes = state.sites.filter(({ role }) => role === 'change');
    this.#movedSites = new Set(changes.map(({ source }) => source));
    const { containers, initial } = state.heap;
    const followedRoots = new Set(
      containers.filter((one) => one.isTracked).map(({ root }) => root),
    );
    for (const [container, own] of [...containers.entries()]) {
      const { from = 0, to = 0 } = (followedRoots.has(own.root) && own.initial) || {};
      for (let fact = from; fact < to; fact += 1) {
        if (initial.kinds[fact] !== Kind.object) continue;
        const held = { kind: Kind.object, value: initial.values[fact] };
        const row = own.hasRows ? containerOfValue(state.heap, held.kind, held.value) : NONE;
        if (row !== NONE) state.paths.rowAt(container, initial.keys[fact], row);
        else if (state.texts.canChange(held))
          initial.values[fact] = state.texts.stateOf(held.value).object;
        state.holders.note(NONE, container, initial.keys[fact], held);
      }
    }
  }

  #isStep(record: number, container: number): boolean {
    return record >= this.start && this.state.isTracked(container);
  }

  #setQuietly(record: number, container: number): void {
    const { state } = this;
    const { site, key, ...held } = state.entry(record, Tag.end, NONE, container);
    const entry = state.cells.setQuietly(site, container, key, held);
    const { hasRows, isTracked } = state.heap.containers[container];
    if (hasRows || isTracked) state.holders.note(site, container, key, held);
    const row = hasRows ? state.heap.containers[state.paths.handle(record, container)] : undefined;
    if (row?.placed === NONE) row.placed = entry;
  }

  #noteSharing(entry: number, holders: Holder[]): void {
    const { containers } = this.state.heap;
    const { root } = containers[this.state.dataflow.containers[entry]];
    const own = holders.filter(({ container }) => containers[container].root === root);
    if (own.length < 2 || this.sharedWrites.has(root)) return;
    const lineOf = ({ site }: Holder) => this.state.sites[site]?.line ?? NONE;
    this.sharedWrites.set(root, { entry, site: greatest(own, lineOf)?.site ?? NONE });
  }

  #writeCell(pending: PendingValue[], end: Entry): number {
    const { state } = this;
    const { containers } = state.heap;
    const entry = state.writeCell(pending, end);
    if (state.holders.mayBeShared && !this.sharedWrites.has(containers[end.container].root))
      for (const { original } of chainTo(containers, end.container))
        this.#noteSharing(entry, state.holders.of(original));
    return entry;
  }

  #refresh({ container, key, object }: Holder, site: number): void {
    const { state } = this;
    const held = { kind: Kind.object, value: state.texts.stateOf(object).object };
    const { original } = state.heap.containers[container];
    if (state.cells.held(original, key)?.value === held.value) return;
    state.cells.setQuietly(site, container, key, held);
    state.holders.note(site, container, key, held);
  }

  /** The cell that the program went through to change a original, or else the one it used last. */
  #holderInHand(record: number, holders: Holder[]): Holder | undefined {
    const { paths, log, heap } = this.state;
    let path = paths.pathTo(record);
    while (path && !this.state.isTracked(path.container)) path = path.outer;
    const { containers } = heap;
    const named = holders.find(
      ({ container, key }) =>
        path &&
        containers[container].original === containers[path.container].original &&
        key === log.keys[path.record],
    );
    if (named && path) return { ...named, container: path.container };
    return holders.findLast(({ container }) => containers[container].seenAt <= record);
  }

  /** A original that is no table has changed, so the cells that hold it have too. */
  #changedInside(record: number, site: number, original: number, pending: PendingValue[]): void {
    const { state } = this;
    const holders = state.holders
      .of(original)
      .filter(({ container }) => state.isTracked(container));
    const inHand = record < this.start ? undefined : this.#holderInHand(record, holders);
    if (inHand) {
      const { container, key, object } = inHand;
      const value = state.texts.stateOf(object).object;
      const end = { site, tag: Tag.end, kind: Kind.object, value, container, key, link: NONE };
      this.#noteSharing(this.#writeCell(pending, { ...end, flags: Flag.indirect }), holders);
    } else if (!state.heap.containers[original].isQueue) {
      const statement = state.end(record, pending);
      const feeds = this.feeds.get(original) ?? [];
      if (statement !== NONE) this.feeds.set(original, [...feeds.slice(1 - MOST_FEEDS), statement]);
    }
    for (const holder of holders) this.#refresh(holder, site);
  }

  /** Gives the entry of the write, or `NONE` if it is no step. */
  write(record: number, siteNumber: number): number {
    const { state } = this;
    const pending = state.take(siteNumber);
    const container = state.paths.containerAt(record);
    let entry = NONE;
    if (this.#isStep(record, container)) {
      const end = state.entry(record, Tag.end, NONE, container);
      end.flags = state.wrapping(record);
      entry = this.#writeCell(pending, end);
    } else if (container !== NONE) {
      this.#setQuietly(record, container);
      const { hasRows, isTracked, original } = state.heap.containers[container];
      if (!hasRows && !isTracked) this.#changedInside(record, siteNumber, original, pending);
    }
    if (this.#updated !== NONE) this.#finishUpdate(siteNumber, entry);
    return entry;
  }

  #finishUpdate(site: number, entry: number): void {
    const holders = this.state.holders
      .of(this.#updated)
      .filter(({ container }) => this.state.isTracked(container));
    this.#updated = NONE;
    if (entry !== NONE) this.#noteSharing(entry, holders);
    for (const holder of holders) this.#refresh(holder, site);
  }

  /** An attribute has been set. */
  field(record: number, siteNumber: number, pending: PendingValue[]): void {
    const object = this.state.paths.containerAt(record);
    if (this.state.heap.containers[object]?.style.kind !== 'object') return;
    this.#setQuietly(record, object);
    if (this.state.holders.of(object).length > 0)
      this.#changedInside(record, siteNumber, object, pending);
  }

  set(record: number): void {
    const id = this.state.log.containerIds[record];
    const waiting = this.#sets.get(id);
    if (waiting) waiting.push(record);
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
    const built = this.#built;
    if (built?.site !== siteAt(state.log, change).source || keys[change] < 0) return NONE;
    const link = built.links[keys[set] - keys[change] - built.first] ?? NONE;
    return link !== NONE && state.holds(link, state.entry(set, Tag.value)) ? link : NONE;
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
        state.store(dataflow.add({ ...end, site: dataflow.sites[element] }), container, end.key);
      } else if (isStep && sets.length === 1 && !isAbsent(end)) {
        const site = siteNumberAt(state.log, record);
        this.#writeCell(pending, { ...end, site, flags: Flag.indirect });
      } else this.#setQuietly(set, container);
    }
  }

  change(record: number, siteNumber: number): void {
    const { state } = this;
    const site = state.sites[siteNumber];
    const id = state.log.containerIds[record];
    const sets = this.#sets.get(id) ?? [];
    this.#sets.delete(id);
    // A method in the middle of a line is fed only by its own arguments.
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
    if (site.operator && state.sites[site.statement].role === 'write') this.#updated = original;
    else this.#changedInside(record, siteNumber, original, pending);
  }

  /** Whether a value comes from inside a site's text. */
  #isIn({ span }: Site, value: PendingValue): boolean {
    const [start, end] = this.state.sites[value.site].span;
    return span[0] <= start && end <= span[1];
  }

  /** The container whose cells a change puts in place of its own, or `NONE`. */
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
    this.#built = { site: siteNumber, first, links: elements.map(({ link }) => link) };
    if (isOnlyMoved || hasRepeatedKeys || !this.#isStep(record, container)) {
      pending.push(...inside.filter((value) => isFromTable(value) && !isElement(value)));
      pending.push(...elements.filter(isFromTable).slice(-MOST_LINKS));
      return;
    }
    for (const [at, { link }] of elements.entries()) {
      if (link === NONE) continue;
      const key = isDict ? state.heap.initial.keys[(initial?.from ?? 0) + at] : first + at;
      state.store(link, container, key);
      state.cells.changes.builtWhole.set(container, link);
    }
  }
}
