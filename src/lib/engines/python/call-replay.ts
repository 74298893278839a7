/** Follows a run's calls: what each was given, and whether it stored a cell, found one, or was a base case. */
import { newCall, recursiveFunctions, type Call } from './calls';
import { kindAt, NONE, Tag, tagAt, type Entry } from './ledger';
import type { Reply, Site } from './reply';
import {
  isFromTable,
  MOST_LINKS,
  newFrame,
  type Frame,
  type Statements,
  type Waiting,
} from './statements';

export class CallReplay {
  readonly calls: Call[] = [];
  /** What the call that has just ended gave. */
  returned?: Waiting;

  readonly #sites: Site[];
  readonly #recursive: Set<number>;
  /** By serial number. */
  readonly #generators = new Map<number, Frame>();
  #arguments: Entry[] = [];

  constructor(
    private readonly reply: Reply,
    private readonly log: Statements,
  ) {
    this.#sites = reply.head.sites;
    this.#recursive = recursiveFunctions(reply);
  }

  argument(event: number): void {
    this.#arguments.push(this.log.entry(event, Tag.value));
  }

  enter(event: number, number: number): void {
    const [caller, isRecursive] = [this.log.frame, this.#recursive.has(number)];
    const frame = newFrame(caller.call, isRecursive);
    const end = this.log.entry(event, Tag.end);
    if (isRecursive) {
      const entered = this.log.commit(this.#arguments, end);
      frame.call = this.calls.push(newCall(caller.call, entered, entered + 1)) - 1;
    } else {
      // The caller's arguments are the last values that it met inside a call.
      const from = caller.waiting.findLastIndex(({ site }) => !this.#sites[site].hidden) + 1;
      const given = caller.waiting.slice(from).filter(isFromTable);
      if (given.length > 0) frame.given = this.log.commit(given, end);
      frame.parameters = this.#sites[number].into;
    }
    this.#arguments = [];
    this.log.frames.push((this.log.frame = frame));
  }

  leave(event: number): void {
    const [{ reply }, { ledger }] = [this, this.log];
    const frame = this.log.frame;
    const { returning, isRecursive } = frame;
    const isCached =
      event + 1 < reply.head.events && this.#sites[reply.sites[event + 1]]?.role === 'store';
    let returned: Waiting | undefined;
    if (isCached) {
      const waiting = returning?.waiting ?? [];
      const end = {
        ...this.log.entry(event + 1, Tag.end),
        site: Math.abs(reply.sites[returning?.event ?? event]),
      };
      this.log.addConditions(waiting, end.site);
      if (this.log.isTracked(this.log.stripAt(event + 1)))
        this.log.writeCell(event + 1, waiting, end);
    }
    const value = isCached
      ? this.log.entry(event + 1, Tag.read)
      : returning && this.log.entry(returning.event, Tag.read);
    const call = isRecursive ? this.calls[frame.call] : undefined;
    if (call && frame.wrote !== NONE) Object.assign(call, { outcome: 'stored', cell: frame.wrote });
    if (call && value && frame.wrote !== NONE && this.log.holds(frame.wrote, value)) {
      const [strip, key] = [ledger.strips[frame.wrote], ledger.keys[frame.wrote]];
      returned = { ...value, strip, key, link: frame.wrote };
    } else if (returning)
      returned = this.#result(returning, frame.wrote === NONE ? call : undefined);
    if (call) call.end = ledger.length;
    this.#pop();
    this.returned = returned;
  }

  #pop(): void {
    if (this.log.frames.length > 1) this.log.frames.pop();
    this.log.frame = this.log.frames[this.log.frames.length - 1];
  }

  resume(event: number): void {
    const serial = this.reply.keys[event];
    const frame = this.#generators.get(serial) ?? newFrame(this.log.frame.call);
    this.#generators.set(serial, frame);
    this.log.frames.push((this.log.frame = frame));
  }

  suspend(event: number): void {
    if (this.#generators.get(this.reply.keys[event]) === this.log.frame) this.#pop();
  }

  /** A generator that is dropped half way ends without having been resumed. */
  finish(event: number): void {
    this.suspend(event);
    this.#generators.delete(this.reply.keys[event]);
  }

  /** What a `return` gives that is not the cell just stored. `call` is a recursive one that stored none. */
  #result({ event, waiting }: NonNullable<Frame['returning']>, call?: Call): Waiting {
    const end = this.log.entry(event, Tag.end);
    const sources = waiting.filter(isFromTable);
    if (call && sources.length === 0 && this.log.frame.results.length === 0) {
      Object.assign(call, { outcome: 'base', cell: this.log.commit(waiting, end) });
      return { ...this.log.linked(event, call.cell), base: call };
    }
    const [only] = sources;
    const held = only?.tag === Tag.link ? this.#onlyReadOf(only.link) : only;
    const isHit =
      sources.length === 1 && held?.tag === Tag.read && Object.is(held.value, end.value);
    if (!call || !isHit || this.log.frame.results.length > 0)
      return this.log.linked(event, this.log.end(event, waiting));
    Object.assign(call, { outcome: 'hit', cell: this.log.commit([held], end) - 1 });
    return held;
  }

  /** The cell behind a variable, as after `known = memo.get(n)`. */
  #onlyReadOf(statement: number): Waiting | undefined {
    const { sites, strips, keys, links, values } = this.log.ledger;
    const at = statement - 1;
    if (at < 0 || tagAt(this.log.ledger, at) !== Tag.read) return undefined;
    const place = { site: sites[at], strip: strips[at], key: keys[at], link: links[at] };
    return {
      ...place,
      tag: Tag.read,
      kind: kindAt(this.log.ledger, at),
      value: values[at],
      isFromEnd: false,
    };
  }

  hit(event: number): void {
    const strip = this.log.stripAt(event);
    if (!this.log.isTracked(strip)) return;
    const start = this.log.ledger.length;
    this.returned = this.log.cellRead(event, strip);
    const end = this.log.commit([this.returned], this.log.entry(event, Tag.end)) + 1;
    const call = newCall(this.log.frame.call, NONE, start);
    this.calls.push(Object.assign(call, { outcome: 'hit', cell: start, end }));
  }

  callResult(event: number, number: number, returned?: Waiting): void {
    const { waiting, results, isRecursive } = this.log.frame;
    const own = this.log.entry(event, Tag.value);
    const { kind, value } = own;
    const result = returned ? { ...returned, site: number, kind, value, isFromEnd: false } : own;
    waiting.push(result);
    const isCell = result.tag === Tag.read || result.base;
    if (isRecursive && isCell && results.length < MOST_LINKS) results.push(result);
  }
}
