/** Follows each value from the cell that held it, through variables and calls, to the cell that it makes. */
import { CallReplay } from './call-replay';
import { kindAt, NONE, Tag } from './ledger';
import type { Reply, Site } from './reply';
import { bind, isFromTable, MOST_LINKS, Statements } from './statements';
import { stripInValue, type Containers } from './strips';

/** One iteration of an outer loop: where in the ledger it began, and its counter's value. */
export interface Tick {
  at: number;
  site: number;
  kind: number;
  value: number;
}

export interface Copy {
  at: number;
  from: number;
  to: number;
}

/** A read or a write of a cell that is not there. */
export interface Fall {
  strip: number;
  key: number;
  site: number;
  /** A statement of the values that its line had met by then. */
  statement: number;
}

export class Replay {
  readonly log: Statements;
  readonly calling: CallReplay;
  readonly ticks: Tick[] = [];
  readonly copies: Copy[] = [];
  /** The statements that print or otherwise use a table's value. */
  readonly uses: number[] = [];
  fall?: Fall;

  readonly #sites: Site[];
  #origin = NONE;

  constructor(
    private readonly reply: Reply,
    private readonly containers: Containers,
  ) {
    this.#sites = reply.head.sites;
    this.log = new Statements(reply, containers);
    this.calling = new CallReplay(reply, this.log);
  }

  #write(event: number, number: number): void {
    const [waiting, strip] = [this.log.take(number), this.log.stripAt(event)];
    if (this.log.isTracked(strip)) {
      this.log.addConditions(waiting, number);
      this.log.writeCell(event, waiting, this.log.entry(event, Tag.end));
      return;
    }
    const row = this.containers.strips[stripInValue(this.reply, this.containers, event)];
    if (row) row.born ||= Math.max(1, this.log.ledger.length);
  }

  #read(event: number, { name, depth }: Site): void {
    const strip = this.log.stripAt(event);
    // Indexing a tuple that a variable holds uses whatever gave that tuple.
    const source = () => (strip === NONE && depth === 1 ? this.log.sourceOf(name) : NONE);
    const read = this.log.isTracked(strip) && this.log.cellRead(event, strip);
    const isCell = read && !this.containers.strips[strip].isScratch;
    this.log.frame.waiting.push(
      isCell ? read : this.log.linked(event, read ? read.link : source()),
    );
  }

  #name(event: number, { name, statement }: Site): void {
    const { waiting, contests } = this.log.frame;
    const rivals = this.#sites[statement]?.role === 'test' ? undefined : contests?.get(name);
    const entry = this.log.linked(event, this.log.sourceOf(name, event));
    waiting.push(entry);
    for (const link of rivals?.slice(-MOST_LINKS) ?? [])
      waiting.push({ ...entry, tag: Tag.guard, link });
  }

  #test(event: number, number: number, { into }: Site): void {
    const [frame, statement] = [this.log.frame, this.log.end(event)];
    (frame.tests ??= new Map()).set(number, statement);
    for (const name of statement === NONE ? [] : into) {
      frame.contests ??= new Map();
      if (!frame.contests.get(name)?.push(statement)) frame.contests.set(name, [statement]);
    }
  }

  #range(event: number): void {
    const strip = this.log.stripAt(event);
    if (!this.log.isTracked(strip)) return;
    const { waiting } = this.log.frame;
    if (!this.containers.strips[strip].isScratch)
      return void waiting.push(this.log.entry(event, Tag.range, NONE, strip));
    for (const link of [...(this.log.written[strip]?.values() ?? [])].slice(-MOST_LINKS)) {
      const [kind, value] = [kindAt(this.log.ledger, link), this.log.ledger.values[link]];
      waiting.push({ ...this.log.entry(event, Tag.link, link), kind, value });
    }
  }

  #each(event: number, { into }: Site): void {
    const strip = this.log.stripAt(event);
    const statement = this.log.isTracked(strip)
      ? this.log.end(event, [this.log.cellRead(event, strip)])
      : NONE;
    for (const name of into) bind(this.log.frame, name, statement);
  }

  /** The elements of a list that has just been made become its writes, or those of the list that takes it. */
  #built(event: number, number: number): void {
    const { keys, sites, head } = this.reply;
    const { waiting } = this.log.frame;
    const { last, deliberate } = this.#sites[number];
    const inside = waiting.splice(
      waiting.findLastIndex(({ site }) => site <= number || site > last) + 1,
    );
    const items = inside.filter(({ site }) => this.#sites[site].role === 'item');
    const next = event + 1 < head.events ? this.#sites[Math.abs(sites[event + 1])].role : undefined;
    const isSpliced = next === 'splice' && this.reply.values[event + 1] === 1;
    const strip = this.log.stripAt(isSpliced || next === 'extend' ? event + 1 : event);
    const offset = isSpliced
      ? keys[event + 1]
      : next === 'extend'
        ? keys[event + 1] - keys[event]
        : 0;
    if (!this.log.isTracked(strip))
      return void waiting.push(...items.filter(isFromTable).slice(-MOST_LINKS));
    const first = offset + (deliberate ? keys[event] - items.length : 0);
    for (const [at, { link }] of items.entries())
      if (link !== NONE) this.log.store(link, strip, first + at);
  }

  #splice(event: number, number: number): void {
    const { reply, containers } = this;
    this.log.take(number);
    const previous = this.#sites[Math.abs(reply.sites[event - 1] ?? 0)].role;
    const isWhole = previous === 'name' ? stripInValue(reply, containers, event - 1) : NONE;
    this.#copy(previous === 'copy' ? this.#origin : isWhole, this.log.stripAt(event));
  }

  #copy(from: number, to: number): void {
    if (from !== NONE && to !== NONE) this.copies.push({ at: this.log.ledger.length, from, to });
  }

  #fall(event: number): void {
    const { keys, values, head } = this.reply;
    const [strip, site] = [this.log.stripAt(event), values[event]];
    const isLast = this.reply.sites
      .subarray(event + 1, head.events)
      .every((later) => ['leave', 'finish'].includes(this.#sites[Math.abs(later)].role));
    if (!isLast || strip === NONE || !this.#sites[site]) return;
    const end = { ...this.log.entry(event, Tag.end), site: this.#sites[site].statement };
    this.fall = {
      strip,
      key: keys[event],
      site,
      statement: this.log.commit(this.log.frame.waiting, end),
    };
  }

  follow(event: number): void {
    const number = Math.abs(this.reply.sites[event]);
    const site = this.#sites[number];
    const frame = this.log.frame;
    const returned = this.calling.returned;
    if (site.role !== 'store') this.calling.returned = undefined;
    switch (site.role) {
      case 'read':
        return this.#read(event, site);
      case 'write':
        return this.#write(event, number);
      case 'name':
        return this.#name(event, site);
      case 'pick':
      case 'gather':
        return void frame.waiting.push(this.log.entry(event, Tag.value));
      case 'call':
        return this.calling.callResult(event, number, returned);
      case 'range':
        return this.#range(event);
      case 'each':
        return this.#each(event, site);
      case 'assign':
        if (!site.guards.some((test) => this.#sites[test]?.into.includes(site.name)))
          frame.contests?.delete(site.name);
        return bind(site.shared ? this.log.frames[0] : frame, site.name, this.log.end(event));
      case 'item': {
        const statement = this.log.end(event);
        for (const name of site.into) bind(frame, name, statement);
        return void frame.waiting.push(this.log.linked(event, statement));
      }
      case 'test':
        return this.#test(event, number, site);
      case 'use': {
        const statement = this.log.end(event);
        return void (
          statement !== NONE &&
          /print|write/.test(site.name) &&
          this.uses.push(statement)
        );
      }
      case 'return':
        return void (frame.returning = { event, waiting: this.log.take(number) });
      case 'built':
        return this.#built(event, number);
      case 'splice':
        return this.#splice(event, number);
      case 'extend':
        return void this.log.take(number);
      case 'origin':
        return void (this.#origin = this.log.stripAt(event));
      case 'copy':
        return this.#copy(this.#origin, this.log.stripAt(event));
      case 'pass': {
        const { kind, value } = this.log.entry(event, Tag.value);
        return void this.ticks.push({ at: this.log.ledger.length, site: number, kind, value });
      }
      case 'arg':
        return this.calling.argument(event);
      case 'enter':
        return this.calling.enter(event, number);
      case 'leave':
        return this.calling.leave(event);
      case 'resume':
        return this.calling.resume(event);
      case 'suspend':
        return this.calling.suspend(event);
      case 'finish':
        return this.calling.finish(event);
      case 'hit':
        return this.calling.hit(event);
      case 'fall':
        return this.#fall(event);
    }
  }
}
