/** The calls of one recursion, in the order in which they began. A run may have millions. */
import type { Log } from '../log/contract';
import type { Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import type { Case } from './cases';
import type { FunctionGroup } from './functions';
import type { Identities } from './identities';

export const CallFlag = {
  /** It was cut short by an error or a limit. */
  unfinished: 1,
  /** A memo answered it. */
  hit: 2,
  /** It wrote to a container that outlasts it, or a cache kept its result. */
  wrote: 4,
} as const;

/** What the calls of one function with the same arguments share. */
export interface Signature {
  /** The function's `enter` site. */
  site: number;
  /** The records of the first such call's parameters, and the number of each one's value. */
  records: number[];
  values: number[];
}

/** Each array is by call. */
export interface Calls {
  parents: Int32Array;
  /** Positions in `signatures`. */
  keys: Int32Array;
  /** Its `enter` and `leave` records. A call that a cache answered has its `cache-hit` as both. */
  enters: Int32Array;
  leaves: Int32Array;
  /** The record of its result, or `NONE` if it has none. */
  results: Int32Array;
  flags: Uint8Array;
  signatures: Signature[];
}

/** The functions that only hand their arguments on to another, as a memo's decorator does. */
export interface Wrapping {
  wrappers: Set<number>;
  /** The functions that they wrap. Such a call and its wrapper's count as one. */
  wrapped: number[];
}

const ROLES_THAT_TELL: Site['role'][] = ['call', 'catch', 'enter', 'return', 'cache-hit'];

function newCalls({ head, sites }: Log, { members }: FunctionGroup, range: Case): Calls {
  const isCall = head.sites.map(({ role }, site) => role === 'cache-hit' || members.includes(site));
  let most = 0;
  for (let record = range.start; record < range.end; record += 1)
    if (isCall[Math.abs(sites[record])]) most += 1;
  const column = () => new Int32Array(most).fill(NONE);
  return {
    parents: column(),
    keys: column(),
    enters: column(),
    leaves: column(),
    results: column(),
    flags: new Uint8Array(most),
    signatures: [],
  };
}

export class CallReader {
  readonly #calls: Calls;
  #count = 0;
  readonly #isMember: boolean[];
  /** For each function under way: its site, and its call or `NONE` if it is not listed. */
  readonly #openSites: number[] = [];
  readonly #openCalls: number[] = [];
  /** The innermost listed call that is under way. */
  #current = NONE;
  #parameters: number[] = [];
  /** The calls that have just been left with no result, which an error may have ended. */
  #leftBare: number[] = [];
  readonly #keysBySeries = new Map<number, number>();
  /** By cache and then by its key: the key of the call whose result is there. */
  readonly #cached = new Map<number, Map<number, number>>();
  /** The parameters of each wrapper's call that has not yet reached a wrapped function. */
  readonly #unnamed = new Map<number, number[]>();

  constructor(
    private readonly log: Log,
    group: FunctionGroup,
    range: Case,
    private readonly identities: Identities,
    private readonly wrapping?: Wrapping,
  ) {
    this.#calls = newCalls(log, group, range);
    this.#isMember = log.head.sites.map((_, site) => group.members.includes(site));
  }

  #keyOf(site: number, records: number[]): number {
    const { identities } = this;
    let series = identities.ofSeries(0, site);
    for (const record of records)
      series = identities.ofSeries(series, identities.ofArgument(record));
    const known = this.#keysBySeries.get(series);
    if (known !== undefined) return known;
    const { signatures } = this.#calls;
    const values = records.map((record) => identities.ofArgument(record));
    this.#keysBySeries.set(series, signatures.length);
    return signatures.push({ site, records, values }) - 1;
  }

  #add(record: number, key: number): number {
    const call = this.#count;
    this.#count += 1;
    this.#calls.parents[call] = this.#current;
    this.#calls.enters[call] = record;
    this.#calls.keys[call] = key;
    return call;
  }

  #enter(record: number, site: number): void {
    const parameters = this.#parameters;
    this.#parameters = [];
    let call = NONE;
    if (this.wrapping?.wrappers.has(site)) {
      call = this.#add(record, NONE);
      this.#unnamed.set(call, parameters);
    } else if (this.#isMember[site] && this.#unnamed.delete(this.#current)) {
      this.#calls.keys[this.#current] = this.#keyOf(site, parameters);
    } else if (this.#isMember[site]) {
      call = this.#add(record, this.#keyOf(site, parameters));
    }
    this.#openSites.push(site);
    this.#openCalls.push(call);
    if (call !== NONE) this.#current = call;
  }

  /** A wrapper that answered by itself is known by the name that its caller used. */
  #nameWrapperCall(call: number, leave: number): void {
    const { head, sites } = this.log;
    const parameters = this.#unnamed.get(call);
    const wrapped = this.wrapping?.wrapped;
    if (!parameters || !wrapped) return;
    this.#unnamed.delete(call);
    const next = sites.subarray(leave, leave + 4).find((site) => head.sites[site]?.role === 'call');
    const { name } = head.sites[next ?? 0];
    const site = wrapped.find((one) => head.sites[one].name === name) ?? wrapped[0];
    // A method's wrapper is also given the receiver.
    const own = parameters.slice(-head.sites[site].parameters.length);
    this.#calls.keys[call] = this.#keyOf(site, own);
  }

  #leave(record: number): void {
    this.#openSites.pop();
    const call = this.#openCalls.pop() ?? NONE;
    if (call === NONE) return;
    const { leaves, results, parents } = this.#calls;
    this.#nameWrapperCall(call, record);
    leaves[call] = record;
    this.#current = parents[call];
    if (results[call] === NONE) this.#leftBare.push(call);
  }

  #keepResult(record: number, isCached: boolean): void {
    const { results, keys, flags } = this.#calls;
    const isListed = this.#isMember[this.#openSites[this.#openSites.length - 1]];
    const call = this.#current;
    if (!isListed || call === NONE) return;
    // A wrapped function's own `return` is the one to show.
    if (results[call] === NONE) results[call] = record;
    if (!isCached) return;
    flags[call] |= CallFlag.wrote;
    const id = this.log.containerIds[record];
    const cache = this.#cached.get(id) ?? new Map<number, number>();
    this.#cached.set(id, cache.set(this.log.keys[record], keys[call]));
  }

  #hit(record: number): void {
    const key = this.#cached.get(this.log.containerIds[record])?.get(this.log.keys[record]);
    if (key === undefined) return;
    const call = this.#add(record, key);
    this.#calls.leaves[call] = record;
    this.#calls.results[call] = record;
    this.#calls.flags[call] = CallFlag.hit;
  }

  #markUnfinished(calls: number[]): void {
    for (const call of calls) this.#calls.flags[call] |= CallFlag.unfinished;
  }

  follow(record: number): void {
    const site = Math.abs(this.log.sites[record]);
    const { role } = this.log.head.sites[site];
    if (this.#leftBare.length > 0 && ROLES_THAT_TELL.includes(role)) {
      if (role === 'catch') this.#markUnfinished(this.#leftBare);
      this.#leftBare = [];
    }
    if (role === 'parameter' || role === 'extra-parameter') this.#parameters.push(record);
    else if (role === 'enter') this.#enter(record, site);
    else if (role === 'leave') this.#leave(record);
    else if (role === 'return') this.#keepResult(record, false);
    else if (role === 'cache-result') this.#keepResult(record, true);
    else if (role === 'cache-hit') this.#hit(record);
  }

  /** `hasStopped` says that the records end where an error or a limit stopped the run. */
  close(hasStopped: boolean): Calls {
    const { parents, keys, enters, leaves, results, flags, signatures } = this.#calls;
    const stillOpen = this.#openCalls.filter((call) => call !== NONE);
    for (const call of stillOpen) {
      this.#nameWrapperCall(call, this.log.sites.length);
      leaves[call] = this.log.sites.length;
    }
    this.#markUnfinished(stillOpen);
    // A program may also end by itself in the middle of a call, which then has no result.
    if (hasStopped || results.some((result) => result !== NONE))
      this.#markUnfinished(this.#leftBare);
    const count = this.#count;
    return {
      parents: parents.subarray(0, count),
      keys: keys.subarray(0, count),
      enters: enters.subarray(0, count),
      leaves: leaves.subarray(0, count),
      results: results.subarray(0, count),
      flags: flags.subarray(0, count),
      signatures,
    };
  }
}

/**
 * A wrapper is never called by its own name. It calls one other function at most, and hands it
 * only its own arguments.
 */
export function wrappingIn(calls: Calls, sites: Site[], group: FunctionGroup) {
  const { parents, keys, signatures } = calls;
  const isCalledByName = (member: number) =>
    sites.some(({ role, name }) => role === 'call' && name === sites[member].name);
  const wrappers = new Set(group.members.filter((member) => !isCalledByName(member)));
  for (let call = 0; call < keys.length && wrappers.size > 0; call += 1) {
    if (parents[call] === NONE) continue;
    const outer = signatures[keys[parents[call]]];
    const inner = signatures[keys[call]];
    const handsOn = () =>
      call === parents[call] + 1 &&
      inner.site !== outer.site &&
      inner.values.every((value) => outer.values.includes(value));
    if (wrappers.has(outer.site) && !handsOn()) wrappers.delete(outer.site);
  }
  const wrapped = group.members.filter((member) => !wrappers.has(member));
  return wrappers.size > 0 && wrapped.length > 0 ? { wrappers, wrapped } : undefined;
}
