/** Follows a run's calls: what each was given, and whether it stored a cell, found one, or was a base case. */
import { Kind } from '../../log/contract';
import type { Site } from '../../log/site';
import { siteNumberAt } from '../../log/read-log';
import { newStackFrame, type PendingValue, type StackFrame } from './call-stack';
import { newCall, recursiveFunctions, type Call } from '../data/calls';
import { entryAt, isFromTable, isSameValue, NONE, Tag, tagAt, type Entry } from '../data/dataflow';
import { MOST_LINKS, type ReplayState } from './replay-state';

/** Past this many, a list that is passed to a call or returned has no text of its own. */
const MOST_PASSED_STATES = 200_000;

export class CallReplay {
  /** A run that has no container to follow lists no calls, as they could store no cell. */
  readonly calls: Call[] = [];
  /** By record of a parameter or a result that can change: the object for its state at that time. */
  readonly passedStates = new Map<number, number>();
  /** The result of the call that ended last, until its caller takes it or goes on to other things. */
  returned?: PendingValue;

  readonly #recursiveFunctions: Set<number>;
  readonly #hasCallTree: boolean;
  readonly #hasTracked: boolean;
  readonly #functionNames: Set<string>;
  /** By the generator's serial number. */
  readonly #generators = new Map<number, StackFrame>();
  /** The parameters of the call that is about to be entered. */
  #parameters: Entry[] = [];
  #lastLeft?: Call;

  /** Calls before the record `start` make no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly start: number,
  ) {
    this.#recursiveFunctions = recursiveFunctions(state.log);
    this.#hasCallTree =
      this.#recursiveFunctions.size > 0 ||
      state.sites.some(({ role, source }) => role === 'resume' && source !== 0);
    this.#hasTracked = state.heap.containers.some(({ isTracked }) => isTracked);
    const functions = state.sites.filter(({ role }) => role === 'enter');
    this.#functionNames = new Set(functions.map(({ name }) => name));
  }

  #noteState(record: number): void {
    const { log, texts } = this.state;
    if (log.kinds[record] !== Kind.object || !this.#hasCallTree) return;
    const value = log.values[record];
    const hasRoom = this.passedStates.size < MOST_PASSED_STATES;
    if (hasRoom && texts.canChange({ kind: Kind.object, value }))
      this.passedStates.set(record, texts.stateOf(value).object);
  }

  parameter(record: number): void {
    this.#noteState(record);
    this.#parameters.push(this.state.entry(record, Tag.value));
  }

  /** Links each parameter to its argument. The arguments are the caller's latest pending values. */
  #bindParameters({ parameters, binds }: Site, { pending }: StackFrame): void {
    const { sites, frames } = this.state;
    for (let at = pending.length - 1; sites[pending[at]?.site]?.role === 'argument'; at -= 1) {
      const argument = pending[at];
      const site = sites[argument.site];
      const position = site.position ?? parameters.indexOf(site.name);
      const parameter = position in binds ? this.#parameters[position] : undefined;
      if (parameter && isFromTable(argument) && isSameValue(argument, parameter))
        frames.bind(binds[position], argument.link);
      if (position === 0) break;
    }
  }

  enter(record: number, siteNumber: number): void {
    const { state } = this;
    const site = state.sites[siteNumber];
    const caller = state.frames.top;
    const isRecursive =
      this.#hasTracked && record >= this.start && this.#recursiveFunctions.has(siteNumber);
    const frame = newStackFrame(site.scope, caller.call, isRecursive);
    if (isRecursive) {
      const argumentsEnd = state.commit(this.#parameters, state.entry(record, Tag.end));
      frame.call = this.calls.length;
      this.calls.push(newCall(caller.call, record, argumentsEnd, argumentsEnd + 1));
    }
    state.frames.push(frame);
    this.#bindParameters(site, caller);
    this.#parameters = [];
  }

  /** The statement is ended only when the call is left, as a cache may store its value. */
  returnValue(record: number, siteNumber: number): void {
    const { state } = this;
    const pending = state.take(siteNumber);
    this.#noteState(record);
    state.frames.top.returning = { record, pending };
  }

  cacheResult(record: number): void {
    this.state.frames.top.cacheRecord = record;
  }

  /** Gives the stored value. The write counts as that of `site`, and as made from `pending`. */
  #storeInCache(record: number, pending: PendingValue[], site: number): PendingValue | undefined {
    const { state } = this;
    const container = state.paths.containerAt(record);
    if (container === NONE) return undefined;
    const end = { ...state.entry(record, Tag.end, NONE, container), site };
    if (record >= this.start && state.isTracked(container)) state.writeCell(pending, end);
    else state.cells.setQuietly(site, container, end.key, end);
    return end;
  }

  cacheStore(record: number, siteNumber: number): void {
    this.#storeInCache(record, [], siteNumber);
  }

  /** What the call that is being left returns. If a cache keeps that value, it is stored now. */
  #settleReturnValue(record: number, { returning, cacheRecord }: StackFrame) {
    const { state } = this;
    if (cacheRecord === undefined) return returning && state.entry(returning.record, Tag.read);
    const site = siteNumberAt(state.log, returning?.record ?? record);
    return this.#storeInCache(cacheRecord, returning?.pending ?? [], site);
  }

  leave(record: number): void {
    const { state } = this;
    const { dataflow } = state;
    const frame = state.frames.top;
    const value = this.#settleReturnValue(record, frame);
    const call = frame.isRecursive ? this.calls[frame.call] : undefined;
    const isReturned = (write: number) => write !== NONE && value && state.hasValue(write, value);
    const write = [frame.lastWrite, frame.lastWriteElsewhere].find(isReturned) ?? frame.lastWrite;
    if (call && write !== NONE) {
      call.outcome = 'stored';
      call.cell = write;
    }
    let returned: PendingValue | undefined;
    if (call && isReturned(write)) {
      call.isCellReturned = true;
      returned = { ...entryAt(dataflow, write), tag: Tag.read, link: write, flags: 0 };
    } else if (frame.returning) {
      returned = this.#unstoredResult(frame.returning, write === NONE ? call : undefined);
    }
    if (call) {
      call.end = dataflow.length;
      call.hasResult = value !== undefined;
    }
    state.frames.pop();
    this.returned = returned;
    this.#lastLeft = call;
  }

  resume(record: number, { scope }: Site): void {
    const { frames, log } = this.state;
    this.#parameters = [];
    const serial = log.keys[record];
    const frame = this.#generators.get(serial) ?? newStackFrame(scope, frames.top.call);
    this.#generators.set(serial, frame);
    frames.push(frame);
  }

  suspend(record: number): void {
    const { frames, log } = this.state;
    if (this.#generators.get(log.keys[record]) === frames.top) frames.pop();
  }

  /** A generator that is dropped half way finishes without having been resumed. */
  finish(record: number): void {
    this.suspend(record);
    this.#generators.delete(this.state.log.keys[record]);
  }

  /**
   * The result of a `return` that does not give the cell which its call has just stored.
   * `call` is given if the call is recursive and has stored no cell at all.
   */
  #unstoredResult(returning: NonNullable<StackFrame['returning']>, call?: Call): PendingValue {
    const { state } = this;
    const { record, pending } = returning;
    const end = state.entry(record, Tag.end);
    const sources = pending.filter(isFromTable);
    const isLeaf = call !== undefined && this.calls.at(-1) === call;
    if (isLeaf && sources.length === 0) {
      call.outcome = 'base';
      call.cell = state.commit(pending, end);
      return { ...state.linked(record, call.cell), base: call };
    }
    // In `return known ? memo[n] : …`, the test may read the cell too.
    const values = sources.filter(({ site }) => !state.sites[site].isDeciding);
    const [source] = values;
    const read = source?.tag === Tag.link ? this.#lastReadOf(source.link) : source;
    const isHit = values.length === 1 && read?.tag === Tag.read && isSameValue(read, end);
    if (!isLeaf || !isHit) return state.linked(record, state.end(record, pending));
    call.outcome = 'hit';
    call.cell = state.commit([read], end) - 1;
    return read;
  }

  /** The cell behind a variable, as after `known = memo[n]`. */
  #lastReadOf(statement: number): PendingValue | undefined {
    const { dataflow } = this.state;
    const isRead = statement > 0 && tagAt(dataflow, statement - 1) === Tag.read;
    return isRead ? entryAt(dataflow, statement - 1) : undefined;
  }

  cacheHit(record: number): void {
    const { state } = this;
    const container = state.paths.containerAt(record);
    this.returned = undefined;
    if (!state.isTracked(container) || record < this.start) return;
    const read = state.cellRead(record, container);
    const start = state.dataflow.length;
    const end = state.commit([read], state.entry(record, Tag.end)) + 1;
    const call = newCall(state.frames.top.call, record, NONE, start);
    this.calls.push({ ...call, outcome: 'hit', cell: start, end });
    this.returned = read;
    this.#lastLeft = undefined;
  }

  /** `returned` may be from a function that a library called, so it counts only if its value agrees. */
  callResult(record: number, siteNumber: number, returned?: PendingValue): void {
    const { state } = this;
    const { pending, results, isRecursive } = state.frames.top;
    const logged = state.entry(record, Tag.value);
    const isReturned = returned && isSameValue(returned, logged);
    const result = isReturned ? { ...returned, site: siteNumber, flags: 0 } : logged;
    pending.push(result);
    const { name } = state.sites[siteNumber];
    if (returned && this.#lastLeft && this.#functionNames.has(name)) this.#lastLeft.name = name;
    const isCell = result.tag === Tag.read || result.base;
    if (isRecursive && isCell && results.length < MOST_LINKS) results.push(result);
  }
}
