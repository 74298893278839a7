/** Follows a run's calls: what each was given, and whether it stored a cell, found one, or was a base case. */
import { newStackFrame, type StackFrame, type PendingValue } from './call-stack';
import { newCall, recursiveFunctions, type Call } from './calls';
import { entryAt, isFromTable, isSameValue, NONE, Tag, tagAt, type Entry } from './dataflow';
import { MOST_LINKS, type ReplayState } from './replay-state';

export class CallReplay {
  readonly calls: Call[] = [];
  /** What the call that has just ended gave. */
  returned?: PendingValue;

  readonly #recursive: Set<number>;
  readonly #functionNames: Set<string>;
  /** By serial number. */
  readonly #generators = new Map<number, StackFrame>();
  #parameters: Entry[] = [];
  #lastLeft?: Call;
  /** The last `store` record that was taken as its function's write. */
  #stored = NONE;

  /** Calls before the record `start` are no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {
    this.#recursive = recursiveFunctions(state.log);
    const functions = state.sites.filter(({ role }) => role === 'enter');
    this.#functionNames = new Set(functions.map(({ name }) => name));
  }

  parameter(record: number): void {
    this.#parameters.push(this.state.entry(record, Tag.value));
  }

  /** The caller's arguments are the last values that it met. */
  #bindParameters(siteNumber: number, { pending }: StackFrame): void {
    const { sites, frames } = this.state;
    const { parameters, into } = sites[siteNumber];
    for (let at = pending.length - 1; sites[pending[at]?.site]?.role === 'argument'; at -= 1) {
      const given = pending[at];
      const { name } = sites[given.site];
      const place = /^\d+$/.test(name) ? Number(name) : parameters.indexOf(name);
      const isGiven = place in into && isFromTable(given) && this.#parameters[place];
      if (isGiven && isSameValue(given, this.#parameters[place]))
        frames.bind(into[place], given.link);
      if (place === 0) break;
    }
  }

  enter(record: number, siteNumber: number): void {
    const { state } = this;
    const caller = state.frames.top;
    const isRecursive = record >= this.start && this.#recursive.has(siteNumber);
    const frame = newStackFrame(state.sites[siteNumber].scope, caller.call, isRecursive);
    if (isRecursive) {
      const entered = state.commit(this.#parameters, state.entry(record, Tag.end));
      frame.call = this.calls.push(newCall(caller.call, entered, entered + 1)) - 1;
    }
    state.frames.push(frame);
    this.#bindParameters(siteNumber, caller);
    this.#parameters = [];
  }

  #storeInCache(record: number, pending: PendingValue[], site: number): PendingValue | undefined {
    const { state } = this;
    const container = state.paths.containerAt(record);
    this.#stored = record;
    if (container === NONE) return undefined;
    const end = { ...state.entry(record, Tag.end, NONE, container), site };
    if (record < this.start || !state.isTracked(container))
      state.cells.setQuietly(site, container, end.key, end);
    else state.writeCell(pending, end);
    return end;
  }

  /** A cache around a lambda has no call of its own in the state. */
  store(record: number): void {
    if (this.#stored !== record)
      this.#storeInCache(record, [], Math.abs(this.state.log.sites[record]));
  }

  leave(record: number): void {
    const { state } = this;
    const { dataflow, log } = state;
    const frame = state.frames.top;
    const { returning, isRecursive } = frame;
    const isCached =
      record + 1 < log.head.events && state.sites[log.sites[record + 1]]?.role === 'store';
    const site = Math.abs(log.sites[returning?.record ?? record]);
    const value = isCached
      ? this.#storeInCache(record + 1, returning?.pending ?? [], site)
      : returning && state.entry(returning.record, Tag.read);
    const call = isRecursive ? this.calls[frame.call] : undefined;
    const isReturned = (write: number) => write !== NONE && value && state.holds(write, value);
    const wrote = [frame.wrote, frame.wroteElsewhere].find(isReturned) ?? frame.wrote;
    if (call && wrote !== NONE) Object.assign(call, { outcome: 'stored', cell: wrote });
    let returned: PendingValue | undefined;
    if (call && isReturned(wrote)) {
      call.isCellReturned = true;
      returned = { ...entryAt(dataflow, wrote), tag: Tag.read, link: wrote, flags: 0 };
    } else if (returning) returned = this.#result(returning, wrote === NONE ? call : undefined);
    if (call) call.end = dataflow.length;
    state.frames.pop();
    this.returned = returned;
    this.#lastLeft = call;
  }

  resume(record: number, siteNumber: number): void {
    const { frames, log, sites } = this.state;
    const serial = log.keys[record];
    const frame =
      this.#generators.get(serial) ?? newStackFrame(sites[siteNumber].scope, frames.top.call);
    this.#generators.set(serial, frame);
    frames.push(frame);
  }

  suspend(record: number): void {
    const { frames, log } = this.state;
    if (this.#generators.get(log.keys[record]) === frames.top) frames.pop();
  }

  /** A generator that is dropped half path ends without having been resumed. */
  finish(record: number): void {
    this.suspend(record);
    this.#generators.delete(this.state.log.keys[record]);
  }

  /** What a `return` gives that is not the cell just stored. `call` is a recursive one that stored none. */
  #result({ record, pending }: NonNullable<StackFrame['returning']>, call?: Call): PendingValue {
    const { state } = this;
    const end = state.entry(record, Tag.end);
    const sources = pending.filter(isFromTable);
    const isLeaf = call !== undefined && this.calls.at(-1) === call;
    if (isLeaf && sources.length === 0) {
      Object.assign(call, { outcome: 'base', cell: state.commit(pending, end) });
      return { ...state.linked(record, call.cell), base: call };
    }
    const [only] = sources;
    const held = only?.tag === Tag.link ? this.#onlyReadOf(only.link) : only;
    const isHit = sources.length === 1 && held?.tag === Tag.read && isSameValue(held, end);
    if (!isLeaf || !isHit) return state.linked(record, state.end(record, pending));
    Object.assign(call, { outcome: 'hit', cell: state.commit([held], end) - 1 });
    return held;
  }

  /** The cell behind a variable, as after `known = memo.get(n)`. */
  #onlyReadOf(statement: number): PendingValue | undefined {
    const { dataflow } = this.state;
    const isRead = statement > 0 && tagAt(dataflow, statement - 1) === Tag.read;
    return isRead ? entryAt(dataflow, statement - 1) : undefined;
  }

  hit(record: number): void {
    const { state } = this;
    const container = state.paths.containerAt(record);
    if (!state.isTracked(container) || record < this.start) return;
    const read = state.cellRead(record, container);
    const start = state.dataflow.length;
    const end = state.commit([read], state.entry(record, Tag.end)) + 1;
    const call = newCall(state.frames.top.call, NONE, start);
    this.calls.push(Object.assign(call, { outcome: 'hit', cell: start, end }));
    this.returned = read;
    this.#lastLeft = undefined;
  }

  /** `returned` may be from a function that a library called, so its value must agree. */
  callResult(record: number, siteNumber: number, returned?: PendingValue): void {
    const { state } = this;
    const { pending, results, isRecursive } = state.frames.top;
    const own = state.entry(record, Tag.value);
    const isReturned = returned && isSameValue(returned, own);
    const result = isReturned ? { ...returned, site: siteNumber, flags: 0 } : own;
    pending.push(result);
    const { name } = state.sites[siteNumber];
    if (returned && this.#lastLeft && this.#functionNames.has(name)) this.#lastLeft.name = name;
    const isCell = result.tag === Tag.read || result.base;
    if (isRecursive && isCell && results.length < MOST_LINKS) results.push(result);
  }
}
