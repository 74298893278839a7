/** Follows each value from the cell that held it, through variables and calls, to the cell that it makes. */
import type { Waiting } from './call-frames';
import { CallReplay } from './call-replay';
import { ChangeReplay } from './change-replay';
import { isFromTable, Kind, kindAt, NONE, Tag, tagAt } from './ledger';
import { ReadReplay } from './read-replay';
import type { Reply } from './reply';
import type { Site } from './site';
import { MOST_LINKS, Statements } from './statements';
import { stripOfValue, type Containers } from './strips';

/** One turn of an outer loop: where in the ledger it began and ended, and its counter's value. */
export interface Tick {
  at: number;
  until: number;
  site: number;
  /** The turns of one go through the loop have the same number. */
  round: number;
  kind: number;
  value: number;
}

/** A read or a write of a cell that is not there. */
export interface Fall {
  strip: number;
  key: number;
  site: number;
  /** How long the strip was. */
  length: number;
  /** A statement of the values that its line had met by then. */
  statement: number;
}

export class Replay {
  readonly log: Statements;
  readonly calling: CallReplay;
  readonly changing: ChangeReplay;
  readonly ticks: Tick[] = [];
  /** The statements that print a table's value, or that a table's value chose. */
  readonly prints: number[] = [];
  fall?: Fall;

  readonly #reading: ReadReplay;
  /** By object and attribute: the statement that gave it its value. */
  readonly #fields = new Map<string, number>();
  /** By outer loop. */
  readonly #lastTicks: (Tick | undefined)[] = [];
  readonly #rounds: number[] = [];
  /** The last target of an assignment, which may have another, as in `dp[i] = best = x`. */
  #lastTarget = { event: NONE, entry: NONE };

  /** The run is traced from the event `start`. */
  constructor(
    private readonly reply: Reply,
    containers: Containers,
    private readonly start: number,
  ) {
    this.log = new Statements(reply, containers);
    this.calling = new CallReplay(this.log, start);
    this.changing = new ChangeReplay(this.log, start);
    this.#reading = new ReadReplay(this.log, this.changing.feeds);
  }

  #fieldAt(event: number): string {
    return `${this.reply.boxes[event]} ${this.reply.keys[event]}`;
  }

  /** `with`, imports and the like bind variables unseen, so the value must agree. */
  #sourceAt(event: number, { isField, variable }: Site): number {
    const { log } = this;
    const statement = isField
      ? (this.#fields.get(this.#fieldAt(event)) ?? NONE)
      : log.frames.sourceOf(variable);
    if (statement === NONE) return NONE;
    const isUnpacked = kindAt(log.ledger, statement) === Kind.object;
    const held = { kind: this.reply.kinds[event], value: this.reply.values[event] };
    return isUnpacked || log.holds(statement, held) ? statement : NONE;
  }

  #name(event: number, site: Site): void {
    const { log } = this;
    const { waiting } = log.frames.top;
    const entry = log.linked(event, this.#sourceAt(event, site));
    waiting.push(entry);
    const isTested = log.sites[site.statement]?.role === 'test';
    const rivals = !isTested && log.frames.ownerOf(site.variable).contests?.get(site.variable);
    for (const link of rivals ? rivals.slice(-MOST_LINKS) : [])
      waiting.push({ ...entry, tag: Tag.guard, link });
    if (entry.kind === Kind.object) this.#reading.addFeeds(entry);
  }

  #test(event: number, number: number, { into, takes }: Site): void {
    const { log } = this;
    const statement = log.end(event, takes === 'own' ? log.takePart(number) : log.take(number));
    (log.frames.top.tests ??= new Map()).set(number, statement);
    for (const variable of statement === NONE ? [] : into) {
      const contests = (log.frames.ownerOf(variable).contests ??= new Map<number, number[]>());
      if (!contests.get(variable)?.push(statement)) contests.set(variable, [statement]);
    }
  }

  /** Notes that a variable's value is a cell's too, so that printing the one marks the other. */
  #noteStored(statement: number, write: number): void {
    const { ledger } = this.log;
    const isVariable = tagAt(ledger, statement) === Tag.end && ledger.strips[statement] === NONE;
    const isSame = ledger.values[statement] === ledger.values[write];
    if (
      isVariable &&
      isSame &&
      tagAt(ledger, write) === Tag.write &&
      ledger.links[statement] === NONE
    )
      ledger.links[statement] = write;
  }

  #noteTarget(event: number, entry: number, { takes }: Site): void {
    const last = this.#lastTarget;
    const isChained = last.event === event - 1 && last.entry !== NONE && entry !== NONE;
    if (isChained) {
      this.#noteStored(last.entry, entry);
      this.#noteStored(entry, last.entry);
    }
    if (takes === 'copy') this.#lastTarget = { event, entry };
  }

  #write(event: number, number: number, site: Site): void {
    const { waiting } = this.log.frames.top;
    const [first] = waiting;
    const isVariable = first?.tag === Tag.link && this.log.sites[first.site].role === 'name';
    const entry = this.changing.write(event, number);
    if (isVariable && entry !== NONE && first.site === number + 1)
      this.#noteStored(first.link, entry);
    this.#noteTarget(event, entry, site);
  }

  #assign(event: number, number: number, site: Site): void {
    const { log } = this;
    const { variable, guards, isField } = site;
    const waiting = log.take(number);
    if (isField) this.changing.field(event, number, [...waiting]);
    const statement = log.end(event, waiting);
    if (isField && statement === NONE) this.#fields.delete(this.#fieldAt(event));
    else if (isField) this.#fields.set(this.#fieldAt(event), statement);
    else log.frames.bind(variable, statement);
    if (!guards.some((test) => log.sites[test]?.into.includes(variable)))
      log.frames.ownerOf(variable).contests?.delete(variable);
    this.#noteTarget(event, statement, site);
    const { kinds, values } = this.reply;
    const made = log.containers.strips[stripOfValue(log.containers, kinds[event], values[event])];
    if (made?.born === NONE && made.depth === 0) made.born = log.ledger.length;
  }

  #part(event: number, number: number, { into }: Site): void {
    const { log } = this;
    const statement = log.end(event, log.takePart(number));
    for (const variable of into) log.frames.bind(variable, statement);
    log.frames.top.waiting.push(log.linked(event, statement));
  }

  #print(event: number): void {
    const statement = this.log.end(event);
    if (statement !== NONE && event >= this.start) this.prints.push(statement);
  }

  #endTick(loop: number): void {
    const tick = this.#lastTicks[loop];
    if (tick) tick.until = Math.min(tick.until, this.log.ledger.length);
  }

  #tick(event: number, site: number): void {
    if (event < this.start) return;
    this.#endTick(site);
    const counter = this.log.entry(event, Tag.end);
    const { kind, value } = counter;
    const round = this.#rounds[site] ?? 0;
    // It has an entry of its own, so that a turn in which nothing happens still takes time.
    const tick = { at: this.log.ledger.add(counter), until: Infinity, site, round, kind, value };
    this.#lastTicks[site] = tick;
    this.ticks.push(tick);
  }

  /** A loop's boundary has the site after that of its turns. */
  #boundary(loop: number): void {
    this.#endTick(loop);
    this.#rounds[loop] = (this.#rounds[loop] ?? 0) + 1;
  }

  #fall(event: number): void {
    const { log } = this;
    const { keys, values, head } = this.reply;
    const site = values[event];
    const container = log.ways.stripAt(event);
    const isLast = this.reply.sites
      .subarray(event + 1, head.events)
      .every((later) => ['leave', 'finish'].includes(log.sites[Math.abs(later)].role));
    if (!isLast || container === NONE || !log.sites[site]) return;
    const end = { ...log.entry(event, Tag.end), site: log.sites[site].statement };
    const statement = log.commit(log.frames.top.waiting, end);
    const length = log.cells.lengthOf(log.containers.strips[container].container);
    this.fall = { strip: container, key: keys[event], site, length, statement };
  }

  #read(event: number, site: Site, returned?: Waiting): void {
    const read = this.#reading.read(event, site);
    // The program's own `__getitem__` has just run.
    if (!isFromTable(read) && returned) this.calling.callResult(event, read.site, returned);
    else this.log.frames.top.waiting.push(read);
  }

  follow(event: number): void {
    const { log, calling, changing } = this;
    const number = Math.abs(this.reply.sites[event]);
    const site = log.sites[number];
    const { returned } = calling;
    if (site.role !== 'store' && site.role !== 'set') calling.returned = undefined;
    switch (site.role) {
      case 'read':
        return this.#read(event, site, returned);
      case 'write':
        return this.#write(event, number, site);
      case 'name':
        return this.#name(event, site);
      case 'pick':
      case 'gather':
        return void log.frames.top.waiting.push(log.entry(event, Tag.value));
      case 'row':
        return this.#reading.row(event);
      case 'call':
        return calling.callResult(event, number, returned);
      case 'range':
        return this.#reading.range(event, site);
      case 'each':
        return this.#reading.each(event, site);
      case 'assign':
        return this.#assign(event, number, site);
      case 'unbind':
        return site.into.forEach((variable) => log.frames.bind(variable, NONE));
      case 'item':
      case 'argument':
        return this.#part(event, number, site);
      case 'test':
        return this.#test(event, number, site);
      case 'use':
      case 'catch':
        return void (log.frames.top.waiting = []);
      case 'print':
        return this.#print(event);
      case 'return':
        return void (log.frames.top.returning = { event, waiting: log.take(number) });
      case 'built':
      case 'change':
        return changing[site.role](event, number);
      case 'set':
      case 'forget':
      case 'origin':
      case 'copy':
        return changing[site.role](event);
      case 'pass':
        return this.#tick(event, number);
      case 'boundary':
        return this.#boundary(number - 1);
      case 'enter':
      case 'resume':
        return calling[site.role](event, number);
      case 'parameter':
      case 'leave':
      case 'suspend':
      case 'finish':
      case 'hit':
      case 'store':
        return calling[site.role](event);
      case 'fall':
        return this.#fall(event);
    }
  }
}
