/** Follows each change to a original: a write, a method's work, or a change inside a cell. */
import type { PendingValue } from './call-stack';
import type { Holder } from './holders';
import {
  entryAt,
  Flag,
  isAbsent,
  isFromTable,
  Kind,
  NONE,
  startOf,
  Tag,
  type Entry,
} from './dataflow';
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

/** The elements of a list that has just been made, which the next change may move into a table. */
interface Built {
  record: number;
  first: number;
  links: number[];
}

/** A original that is in no cell remembers this many of the statements that changed it. */
const MOST_FEEDS = 50;
/** The key of a change that shifts a list's cells. Even if only one differs, it was not worked out. */
const ONLY_MOVED = -2;

export class ChangeReplay {
  readonly copies: Copy[] = [];
  /** The first, by root. */
  readonly sharedWrites = new Map<number, SharedWrite>();
  /** By original: the statements that put a table's values in it. */
  readonly feeds = new Map<number, number[]>();

  #sets: number[] = [];
  #built?: Built;
  #origin = NONE;
  /** What an operator such as `+=` has changed in place, before its cell is written. */
  #updated = NONE;

  /** Changes before the record `start` are no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {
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
        else if (state.texts.changes(held))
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
    if (own.length > 1 && !this.sharedWrites.has(root))
      this.sharedWrites.set(root, { entry, site: Math.max(...own.map(({ site }) => site)) });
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
    const { head, sites } = this.state.log;
    let next = record + 1;
    if (this.#sets.length === 0) {
      while (next < head.events && sites[next] === sites[record]) next += 1;
      // A cache that drops a cell has no site of its own, and nor has a method that fails.
      const isAlone = this.state.sites[Math.abs(sites[next])]?.role !== 'change';
      const container = this.state.paths.containerAt(record);
      if (isAlone) return container === NONE ? undefined : this.#setQuietly(record, container);
    }
    this.#sets.push(record);
  }

  forget(record: number): void {
    const container = this.state.heap.containers[this.state.paths.containerAt(record)];
    if (container) this.state.cells.forget(container.original);
  }

  /** The statement of the element that a `set` record has moved into a table, or `NONE`. */
  #elementOf(set: number, firstKey: number, firstSet: number): number {
    const { state } = this;
    if (this.#built?.record !== firstSet - 1 || firstKey < 0) return NONE;
    const link = this.#built.links[state.log.keys[set] - firstKey - this.#built.first] ?? NONE;
    return link !== NONE && state.holds(link, state.entry(set, Tag.value)) ? link : NONE;
  }

  #changeTable(record: number, container: number, sets: number[], pending: PendingValue[]): void {
    const { state } = this;
    const isStep = this.#isStep(record, container) && state.log.keys[record] !== ONLY_MOVED;
    for (const set of sets) {
      const element = isStep ? this.#elementOf(set, state.log.keys[record], sets[0]) : NONE;
      const end = state.entry(set, Tag.end, NONE, container);
      if (element !== NONE) {
        // It was worked out earlier, and is written only now.
        for (let at = startOf(state.dataflow, element); at < element; at += 1)
          state.dataflow.add(entryAt(state.dataflow, at));
        const site = state.dataflow.sites[element];
        state.store(state.dataflow.add({ ...end, site }), container, end.key);
      } else if (isStep && sets.length === 1 && !isAbsent(end)) {
        const site = Math.abs(state.log.sites[record]);
        this.#writeCell(pending, { ...end, site, flags: Flag.indirect });
      } else this.#setQuietly(set, container);
    }
  }

  change(record: number, siteNumber: number): void {
    const { state } = this;
    const { operator, takes, statement } = state.sites[siteNumber];
    const sets = this.#sets;
    this.#sets = [];
    // A method in the middle of a line has only to do with its own arguments.
    const isMethod = takes === 'copy' && !operator;
    const pending = state.take(siteNumber).filter(({ site }) => !isMethod || site > siteNumber);
    const container = state.paths.containerAt(record);
    if (container === NONE) return;
    const { hasRows, isTracked, original } = state.heap.containers[container];
    if (hasRows || isTracked) {
      this.#changeTable(record, container, sets, pending);
      if (!isMethod && !operator) this.#noteWholeCopy(pending, sets[0] ?? record, container);
      return;
    }
    for (const set of sets) this.#setQuietly(set, container);
    if (operator && state.sites[statement].role === 'write') this.#updated = original;
    else this.#changedInside(record, siteNumber, original, pending);
  }

  /** `dp[:] = new` and `dp[:] = new[:]`. `first` is the first record of the change. */
  #noteWholeCopy(pending: PendingValue[], first: number, to: number): void {
    const { state } = this;
    const roleAt = (record: number) => state.sites[Math.abs(state.log.sites[record] ?? 0)].role;
    const isCopied = roleAt(first - (roleAt(first - 1) === 'forget' ? 2 : 1)) === 'copy';
    const [only] = pending.length === 1 ? pending : [];
    const named = only ? containerOfValue(state.heap, only.kind, only.value) : NONE;
    this.#copy(isCopied ? this.#origin : named, to);
  }

  origin(record: number): void {
    this.#origin = this.state.paths.containerAt(record);
  }

  copy(record: number): void {
    this.#copy(this.#origin, this.state.paths.containerAt(record));
  }

  #copy(from: number, to: number): void {
    const { heap, dataflow } = this.state;
    if (from === NONE || to === NONE || heap.containers[from].isValue) return;
    if (!heap.containers[to].isValue) this.copies.push({ at: dataflow.length, from, to });
  }

  /** The elements of a list or a dict that has just been made become its writes. */
  built(record: number, siteNumber: number): void {
    const { state } = this;
    const { pending } = state.frames.top;
    const { last, deliberate } = state.sites[siteNumber];
    const length = state.log.keys[record];
    const inside = pending.splice(
      pending.findLastIndex(({ site }) => site <= siteNumber || site > last) + 1,
    );
    const items = inside.filter(({ site }) => state.sites[site].role === 'item');
    const first = deliberate ? length - items.length : 0;
    const container = state.paths.containerAt(record);
    const { isDict, initial, names, depth } = state.heap.containers[container] ?? {};
    const next = state.sites[Math.abs(state.log.sites[record + 1] ?? 0)].role;
    const isMoved = ['set', 'change', 'forget'].includes(next) && !depth && !names?.length;
    this.#built = { record, first, links: items.map(({ link }) => link) };
    if (isMoved || !this.#isStep(record, container) || (isDict && items.length !== length)) {
      const linked = items.filter(isFromTable).slice(-MOST_LINKS);
      pending.push(
        ...inside.filter((one) => isFromTable(one) && state.sites[one.site].role !== 'item'),
      );
      return void pending.push(...linked);
    }
    for (const [at, { link }] of items.entries()) {
      const key = isDict ? state.heap.initial.keys[(initial?.from ?? 0) + at] : first + at;
      if (link === NONE) continue;
      state.store(link, container, key);
      state.cells.changes.builtWhole.set(container, link);
    }
  }
}
