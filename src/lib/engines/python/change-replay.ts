/** Follows each change to a container: a write, a method's work, or a change inside a cell. */
import type { Waiting } from './call-frames';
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
} from './ledger';
import { MOST_LINKS, type Statements } from './statements';
import { chainTo, stripOfValue } from './strips';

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
  event: number;
  first: number;
  links: number[];
}

/** A container that is in no cell remembers this many of the statements that changed it. */
const MOST_FEEDS = 50;
/** The key of a change that shifts a list's cells. Even if only one differs, it was not worked out. */
const ONLY_MOVED = -2;

export class ChangeReplay {
  readonly copies: Copy[] = [];
  /** The first, by root. */
  readonly sharedWrites = new Map<number, SharedWrite>();
  /** By container: the statements that put a table's values in it. */
  readonly feeds = new Map<number, number[]>();

  #sets: number[] = [];
  #built?: Built;
  #origin = NONE;
  /** What an operator such as `+=` has changed in place, before its cell is written. */
  #updated = NONE;

  /** Changes before the event `start` are no steps. */
  constructor(
    private readonly log: Statements,
    private readonly start: number,
  ) {
    const { strips, initial } = log.containers;
    const followedRoots = new Set(strips.filter((one) => one.isTracked).map(({ root }) => root));
    for (const [strip, own] of [...strips.entries()]) {
      const { from = 0, to = 0 } = (followedRoots.has(own.root) && own.initial) || {};
      for (let fact = from; fact < to; fact += 1) {
        if (initial.kinds[fact] !== Kind.object) continue;
        const held = { kind: Kind.object, value: initial.values[fact] };
        const row = own.hasRows ? stripOfValue(log.containers, held.kind, held.value) : NONE;
        if (row !== NONE) log.ways.rowAt(strip, initial.keys[fact], row);
        else if (log.texts.changes(held))
          initial.values[fact] = log.texts.stateOf(held.value).object;
        log.holders.note(NONE, strip, initial.keys[fact], held);
      }
    }
  }

  #isStep(event: number, strip: number): boolean {
    return event >= this.start && this.log.isTracked(strip);
  }

  #setQuietly(event: number, strip: number): void {
    const { log } = this;
    const { site, key, ...held } = log.entry(event, Tag.end, NONE, strip);
    const entry = log.cells.setQuietly(site, strip, key, held);
    const { hasRows, isTracked } = log.containers.strips[strip];
    if (hasRows || isTracked) log.holders.note(site, strip, key, held);
    const row = hasRows ? log.containers.strips[log.ways.handle(event, strip)] : undefined;
    if (row?.placed === NONE) row.placed = entry;
  }

  #noteSharing(entry: number, holders: Holder[]): void {
    const { strips } = this.log.containers;
    const { root } = strips[this.log.ledger.strips[entry]];
    const own = holders.filter(({ strip }) => strips[strip].root === root);
    if (own.length > 1 && !this.sharedWrites.has(root))
      this.sharedWrites.set(root, { entry, site: Math.max(...own.map(({ site }) => site)) });
  }

  #writeCell(waiting: Waiting[], end: Entry): number {
    const { log } = this;
    const { strips } = log.containers;
    const entry = log.writeCell(waiting, end);
    if (log.holders.mayBeShared && !this.sharedWrites.has(strips[end.strip].root))
      for (const { container } of chainTo(strips, end.strip))
        this.#noteSharing(entry, log.holders.of(container));
    return entry;
  }

  #refresh({ strip, key, object }: Holder, site: number): void {
    const { log } = this;
    const held = { kind: Kind.object, value: log.texts.stateOf(object).object };
    const { container } = log.containers.strips[strip];
    if (log.cells.held(container, key)?.value === held.value) return;
    log.cells.setQuietly(site, strip, key, held);
    log.holders.note(site, strip, key, held);
  }

  /** The cell that the program went through to change a container, or else the one it used last. */
  #holderInHand(event: number, holders: Holder[]): Holder | undefined {
    const { ways, reply, containers } = this.log;
    let way = ways.wayTo(event);
    while (way && !this.log.isTracked(way.strip)) way = way.outer;
    const { strips } = containers;
    const named = holders.find(
      ({ strip, key }) =>
        way &&
        strips[strip].container === strips[way.strip].container &&
        key === reply.keys[way.event],
    );
    if (named && way) return { ...named, strip: way.strip };
    return holders.findLast(({ strip }) => strips[strip].seenAt <= event);
  }

  /** A container that is no table has changed, so the cells that hold it have too. */
  #changedInside(event: number, site: number, container: number, waiting: Waiting[]): void {
    const { log } = this;
    const holders = log.holders.of(container).filter(({ strip }) => log.isTracked(strip));
    const inHand = event < this.start ? undefined : this.#holderInHand(event, holders);
    if (inHand) {
      const { strip, key, object } = inHand;
      const value = log.texts.stateOf(object).object;
      const end = { site, tag: Tag.end, kind: Kind.object, value, strip, key, link: NONE };
      this.#noteSharing(this.#writeCell(waiting, { ...end, flags: Flag.indirect }), holders);
    } else if (!log.containers.strips[container].isQueue) {
      const statement = log.end(event, waiting);
      const feeds = this.feeds.get(container) ?? [];
      if (statement !== NONE)
        this.feeds.set(container, [...feeds.slice(1 - MOST_FEEDS), statement]);
    }
    for (const holder of holders) this.#refresh(holder, site);
  }

  /** Gives the entry of the write, or `NONE` if it is no step. */
  write(event: number, number: number): number {
    const { log } = this;
    const waiting = log.take(number);
    const strip = log.ways.stripAt(event);
    let entry = NONE;
    if (this.#isStep(event, strip)) {
      const end = log.entry(event, Tag.end, NONE, strip);
      end.flags = log.wrapping(event);
      entry = this.#writeCell(waiting, end);
    } else if (strip !== NONE) {
      this.#setQuietly(event, strip);
      const { hasRows, isTracked, container } = log.containers.strips[strip];
      if (!hasRows && !isTracked) this.#changedInside(event, number, container, waiting);
    }
    if (this.#updated !== NONE) this.#finishUpdate(number, entry);
    return entry;
  }

  #finishUpdate(site: number, entry: number): void {
    const holders = this.log.holders
      .of(this.#updated)
      .filter(({ strip }) => this.log.isTracked(strip));
    this.#updated = NONE;
    if (entry !== NONE) this.#noteSharing(entry, holders);
    for (const holder of holders) this.#refresh(holder, site);
  }

  /** An attribute has been set. */
  field(event: number, number: number, waiting: Waiting[]): void {
    const object = this.log.ways.stripAt(event);
    if (this.log.containers.strips[object]?.style.kind !== 'object') return;
    this.#setQuietly(event, object);
    if (this.log.holders.of(object).length > 0) this.#changedInside(event, number, object, waiting);
  }

  set(event: number): void {
    const { head, sites } = this.log.reply;
    let next = event + 1;
    if (this.#sets.length === 0) {
      while (next < head.events && sites[next] === sites[event]) next += 1;
      // A cache that drops a cell has no site of its own, and nor has a method that fails.
      const isAlone = this.log.sites[Math.abs(sites[next])]?.role !== 'change';
      const strip = this.log.ways.stripAt(event);
      if (isAlone) return strip === NONE ? undefined : this.#setQuietly(event, strip);
    }
    this.#sets.push(event);
  }

  forget(event: number): void {
    const strip = this.log.containers.strips[this.log.ways.stripAt(event)];
    if (strip) this.log.cells.forget(strip.container);
  }

  /** The statement of the element that a `set` event has moved into a table, or `NONE`. */
  #elementOf(set: number, firstKey: number, firstSet: number): number {
    const { log } = this;
    if (this.#built?.event !== firstSet - 1 || firstKey < 0) return NONE;
    const link = this.#built.links[log.reply.keys[set] - firstKey - this.#built.first] ?? NONE;
    return link !== NONE && log.holds(link, log.entry(set, Tag.value)) ? link : NONE;
  }

  #changeTable(event: number, strip: number, sets: number[], waiting: Waiting[]): void {
    const { log } = this;
    const isStep = this.#isStep(event, strip) && log.reply.keys[event] !== ONLY_MOVED;
    for (const set of sets) {
      const element = isStep ? this.#elementOf(set, log.reply.keys[event], sets[0]) : NONE;
      const end = log.entry(set, Tag.end, NONE, strip);
      if (element !== NONE) {
        // It was worked out earlier, and is written only now.
        for (let at = startOf(log.ledger, element); at < element; at += 1)
          log.ledger.add(entryAt(log.ledger, at));
        const site = log.ledger.sites[element];
        log.store(log.ledger.add({ ...end, site }), strip, end.key);
      } else if (isStep && sets.length === 1 && !isAbsent(end)) {
        const site = Math.abs(log.reply.sites[event]);
        this.#writeCell(waiting, { ...end, site, flags: Flag.indirect });
      } else this.#setQuietly(set, strip);
    }
  }

  change(event: number, number: number): void {
    const { log } = this;
    const { operator, takes, statement } = log.sites[number];
    const sets = this.#sets;
    this.#sets = [];
    // A method in the middle of a line has only to do with its own arguments.
    const isMethod = takes === 'copy' && !operator;
    const waiting = log.take(number).filter(({ site }) => !isMethod || site > number);
    const strip = log.ways.stripAt(event);
    if (strip === NONE) return;
    const { hasRows, isTracked, container } = log.containers.strips[strip];
    if (hasRows || isTracked) {
      this.#changeTable(event, strip, sets, waiting);
      if (!isMethod && !operator) this.#noteWholeCopy(waiting, sets[0] ?? event, strip);
      return;
    }
    for (const set of sets) this.#setQuietly(set, strip);
    if (operator && log.sites[statement].role === 'write') this.#updated = container;
    else this.#changedInside(event, number, container, waiting);
  }

  /** `dp[:] = new` and `dp[:] = new[:]`. `first` is the first event of the change. */
  #noteWholeCopy(waiting: Waiting[], first: number, to: number): void {
    const { log } = this;
    const roleAt = (event: number) => log.sites[Math.abs(log.reply.sites[event] ?? 0)].role;
    const isCopied = roleAt(first - (roleAt(first - 1) === 'forget' ? 2 : 1)) === 'copy';
    const [only] = waiting.length === 1 ? waiting : [];
    const named = only ? stripOfValue(log.containers, only.kind, only.value) : NONE;
    this.#copy(isCopied ? this.#origin : named, to);
  }

  origin(event: number): void {
    this.#origin = this.log.ways.stripAt(event);
  }

  copy(event: number): void {
    this.#copy(this.#origin, this.log.ways.stripAt(event));
  }

  #copy(from: number, to: number): void {
    const { containers, ledger } = this.log;
    if (from === NONE || to === NONE || containers.strips[from].isValue) return;
    if (!containers.strips[to].isValue) this.copies.push({ at: ledger.length, from, to });
  }

  /** The elements of a list or a dict that has just been made become its writes. */
  built(event: number, number: number): void {
    const { log } = this;
    const { waiting } = log.frames.top;
    const { last, deliberate } = log.sites[number];
    const length = log.reply.keys[event];
    const inside = waiting.splice(
      waiting.findLastIndex(({ site }) => site <= number || site > last) + 1,
    );
    const items = inside.filter(({ site }) => log.sites[site].role === 'item');
    const first = deliberate ? length - items.length : 0;
    const strip = log.ways.stripAt(event);
    const { isDict, initial, names, depth } = log.containers.strips[strip] ?? {};
    const next = log.sites[Math.abs(log.reply.sites[event + 1] ?? 0)].role;
    const isMoved = ['set', 'change', 'forget'].includes(next) && !depth && !names?.length;
    this.#built = { event, first, links: items.map(({ link }) => link) };
    if (isMoved || !this.#isStep(event, strip) || (isDict && items.length !== length)) {
      const linked = items.filter(isFromTable).slice(-MOST_LINKS);
      waiting.push(
        ...inside.filter((one) => isFromTable(one) && log.sites[one.site].role !== 'item'),
      );
      return void waiting.push(...linked);
    }
    for (const [at, { link }] of items.entries()) {
      const key = isDict ? log.containers.initial.keys[(initial?.from ?? 0) + at] : first + at;
      if (link === NONE) continue;
      log.store(link, strip, key);
      log.cells.changes.builtWhole.set(strip, link);
    }
  }
}
