/** Follows a run's calls: what each was given, and whether it stored a cell, found one, or was a base case. */
import { newFrame, type Frame, type Waiting } from './call-frames';
import { newCall, recursiveFunctions, type Call } from './calls';
import { entryAt, isFromTable, isSameHeld, NONE, Tag, tagAt, type Entry } from './ledger';
import { MOST_LINKS, type Statements } from './statements';

export class CallReplay {
  readonly calls: Call[] = [];
  /** What the call that has just ended gave. */
  returned?: Waiting;

  readonly #recursive: Set<number>;
  readonly #functionNames: Set<string>;
  /** By serial number. */
  readonly #generators = new Map<number, Frame>();
  #parameters: Entry[] = [];
  #lastLeft?: Call;
  /** The last `store` event that was taken as its function's write. */
  #stored = NONE;

  /** Calls before the event `start` are no steps. */
  constructor(
    private readonly log: Statements,
    private readonly start: number,
  ) {
    this.#recursive = recursiveFunctions(log.reply);
    const functions = log.sites.filter(({ role }) => role === 'enter');
    this.#functionNames = new Set(functions.map(({ name }) => name));
  }

  parameter(event: number): void {
    this.#parameters.push(this.log.entry(event, Tag.value));
  }

  /** The caller's arguments are the last values that it met. */
  #bindParameters(number: number, { waiting }: Frame): void {
    const { sites, frames } = this.log;
    const { parameters, into } = sites[number];
    for (let at = waiting.length - 1; sites[waiting[at]?.site]?.role === 'argument'; at -= 1) {
      const given = waiting[at];
      const { name } = sites[given.site];
      const place = /^\d+$/.test(name) ? Number(name) : parameters.indexOf(name);
      const isGiven = place in into && isFromTable(given) && this.#parameters[place];
      if (isGiven && isSameHeld(given, this.#parameters[place]))
        frames.bind(into[place], given.link);
      if (place === 0) break;
    }
  }

  enter(event: number, number: number): void {
    const { log } = this;
    const caller = log.frames.top;
    const isRecursive = event >= this.start && this.#recursive.has(number);
    const frame = newFrame(log.sites[number].scope, caller.call, isRecursive);
    if (isRecursive) {
      const entered = log.commit(this.#parameters, log.entry(event, Tag.end));
      frame.call = this.calls.push(newCall(caller.call, entered, entered + 1)) - 1;
    }
    log.frames.push(frame);
    this.#bindParameters(number, caller);
    this.#parameters = [];
  }

  #storeInCache(event: number, waiting: Waiting[], site: number): Waiting | undefined {
    const { log } = this;
    const strip = log.ways.stripAt(event);
    this.#stored = event;
    if (strip === NONE) return undefined;
    const end = { ...log.entry(event, Tag.end, NONE, strip), site };
    if (event < this.start || !log.isTracked(strip))
      log.cells.setQuietly(site, strip, end.key, end);
    else log.writeCell(waiting, end);
    return end;
  }

  /** A cache around a lambda has no call of its own in the log. */
  store(event: number): void {
    if (this.#stored !== event)
      this.#storeInCache(event, [], Math.abs(this.log.reply.sites[event]));
  }

  leave(event: number): void {
    const { log } = this;
    const { ledger, reply } = log;
    const frame = log.frames.top;
    const { returning, isRecursive } = frame;
    const isCached =
      event + 1 < reply.head.events && log.sites[reply.sites[event + 1]]?.role === 'store';
    const site = Math.abs(reply.sites[returning?.event ?? event]);
    const value = isCached
      ? this.#storeInCache(event + 1, returning?.waiting ?? [], site)
      : returning && log.entry(returning.event, Tag.read);
    const call = isRecursive ? this.calls[frame.call] : undefined;
    const isReturned = (write: number) => write !== NONE && value && log.holds(write, value);
    const wrote = [frame.wrote, frame.wroteElsewhere].find(isReturned) ?? frame.wrote;
    if (call && wrote !== NONE) Object.assign(call, { outcome: 'stored', cell: wrote });
    let returned: Waiting | undefined;
    if (call && isReturned(wrote)) {
      call.isCellReturned = true;
      returned = { ...entryAt(ledger, wrote), tag: Tag.read, link: wrote, flags: 0 };
    } else if (returning) returned = this.#result(returning, wrote === NONE ? call : undefined);
    if (call) call.end = ledger.length;
    log.frames.pop();
    this.returned = returned;
    this.#lastLeft = call;
  }

  resume(event: number, number: number): void {
    const { frames, reply, sites } = this.log;
    const serial = reply.keys[event];
    const frame = this.#generators.get(serial) ?? newFrame(sites[number].scope, frames.top.call);
    this.#generators.set(serial, frame);
    frames.push(frame);
  }

  suspend(event: number): void {
    const { frames, reply } = this.log;
    if (this.#generators.get(reply.keys[event]) === frames.top) frames.pop();
  }

  /** A generator that is dropped half way ends without having been resumed. */
  finish(event: number): void {
    this.suspend(event);
    this.#generators.delete(this.log.reply.keys[event]);
  }

  /** What a `return` gives that is not the cell just stored. `call` is a recursive one that stored none. */
  #result({ event, waiting }: NonNullable<Frame['returning']>, call?: Call): Waiting {
    const { log } = this;
    const end = log.entry(event, Tag.end);
    const sources = waiting.filter(isFromTable);
    const isLeaf = call !== undefined && this.calls.at(-1) === call;
    if (isLeaf && sources.length === 0) {
      Object.assign(call, { outcome: 'base', cell: log.commit(waiting, end) });
      return { ...log.linked(event, call.cell), base: call };
    }
    const [only] = sources;
    const held = only?.tag === Tag.link ? this.#onlyReadOf(only.link) : only;
    const isHit = sources.length === 1 && held?.tag === Tag.read && isSameHeld(held, end);
    if (!isLeaf || !isHit) return log.linked(event, log.end(event, waiting));
    Object.assign(call, { outcome: 'hit', cell: log.commit([held], end) - 1 });
    return held;
  }

  /** The cell behind a variable, as after `known = memo.get(n)`. */
  #onlyReadOf(statement: number): Waiting | undefined {
    const { ledger } = this.log;
    const isRead = statement > 0 && tagAt(ledger, statement - 1) === Tag.read;
    return isRead ? entryAt(ledger, statement - 1) : undefined;
  }

  hit(event: number): void {
    const { log } = this;
    const strip = log.ways.stripAt(event);
    if (!log.isTracked(strip) || event < this.start) return;
    const read = log.cellRead(event, strip);
    const start = log.ledger.length;
    const end = log.commit([read], log.entry(event, Tag.end)) + 1;
    const call = newCall(log.frames.top.call, NONE, start);
    this.calls.push(Object.assign(call, { outcome: 'hit', cell: start, end }));
    this.returned = read;
    this.#lastLeft = undefined;
  }

  /** `returned` may be from a function that a library called, so its value must agree. */
  callResult(event: number, number: number, returned?: Waiting): void {
    const { log } = this;
    const { waiting, results, isRecursive } = log.frames.top;
    const own = log.entry(event, Tag.value);
    const isReturned = returned && isSameHeld(returned, own);
    const result = isReturned ? { ...returned, site: number, flags: 0 } : own;
    waiting.push(result);
    const { name } = log.sites[number];
    if (returned && this.#lastLeft && this.#functionNames.has(name)) this.#lastLeft.name = name;
    const isCell = result.tag === Tag.read || result.base;
    if (isRecursive && isCell && results.length < MOST_LINKS) results.push(result);
  }
}
