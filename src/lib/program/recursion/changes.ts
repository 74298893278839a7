/** Tells the writes of a memo from the changes that make a function's result depend on more than its arguments. */
import { lastPartOf, wordsIn } from '../decisions/statement';
import { FIRST_OBJECT_KEY, Kind, type Log } from '../log/contract';
import type { Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { CallFlag, type Calls } from './calls';
import type { Identities } from './identities';
import type { Obstacle } from './obstacles';

export interface Changes {
  obstacle?: Obstacle;
  /** The calls keep their results in a container of the program's own. */
  storesResults: boolean;
  /** By call: a digest of what it wrote to containers that outlast it. */
  digests?: Int32Array;
}

export interface ChangeContext {
  log: Log;
  run: Run;
  calls: Calls;
  identities: Identities;
  /** The position in the run's `containers` of each id. */
  containersById: Map<number, number>;
}

export const isChanging = ({ role, isField }: Site) =>
  role === 'write' || role === 'change' || (role === 'assign' && isField);
const isReading = ({ role, isField }: Site) =>
  ['read', 'each', 'range'].includes(role) || (role === 'variable' && isField);

const UNSEEN = -2;
const KEY_RANGE = 2 ** 32;

/** Visits each record of the calls, with the innermost call that is under way. */
function forEachRecord(calls: Calls, visit: (record: number, call: number) => void): void {
  const { enters, leaves, parents } = calls;
  let call = NONE;
  let next = 0;
  for (let record = enters[0]; call !== NONE || next < enters.length; record += 1) {
    if (record === enters[next]) {
      call = next;
      next += 1;
    }
    if (call !== NONE && record < leaves[call]) visit(record, call);
    while (call !== NONE && record >= leaves[call]) call = parents[call];
  }
}

/** By container: whether a call changes it that is not the one in which it first appears. */
function outerContainers({ log, run, calls, containersById }: ChangeContext): Uint8Array {
  const { head, sites, containerIds, kinds, values } = log;
  const changes = head.sites.map(isChanging);
  const templates = new Map(head.objects.templates);
  const seenIn = new Int32Array(run.containers.length).fill(UNSEEN);
  const isOuter = new Uint8Array(run.containers.length);
  function see(id: number, call: number, isChange: boolean): void {
    const container = containersById.get(id);
    if (container === undefined) return;
    if (seenIn[container] === UNSEEN) seenIn[container] = call;
    const isTable = run.tableOf[container] !== NONE;
    if (seenIn[container] !== call && (isChange || isTable)) isOuter[container] = 1;
  }
  forEachRecord(calls, (record, call) => {
    if (containerIds[record] !== 0)
      see(containerIds[record], call, changes[Math.abs(sites[record])]);
    if (kinds[record] !== Kind.object) return;
    // A parameter is logged before its call begins, so its container is seen in the caller.
    const isPassed = head.sites[Math.abs(sites[record])].role === 'parameter';
    if (record !== calls.results[call] && !isPassed) return;
    // A value's template names the containers in it that change at some time.
    for (const piece of templates.get(values[record]) ?? [])
      if (typeof piece === 'number') see(piece, call, false);
  });
  return isOuter;
}

/** A call's result is stored within this many records of its end, if at once. */
const RECORDS_TO_STORE = 12;

/** Whether a write runs only after a test of its own container, as in `if k not in memo`. */
const isAskedFor = (run: Run, { name, conditions }: Site) =>
  conditions.some(([test]) => wordsIn(run, run.sites[test].span).includes(lastPartOf(name)));

/**
 * The site at which callers store the results of their calls, if one of those is used again: by another
 * call, or twice by one expression. The log does not show how many calls such a memo spared.
 */
function callerMemoIn(context: ChangeContext, isOuter: Uint8Array): Site | undefined {
  const { log, run, calls, identities, containersById } = context;
  const stored = new Map<number, { site: Site; call: number; readers: Site[] }>();
  /** By call: the latest call that it has made. */
  const latest = new Int32Array(calls.keys.length).fill(NONE);
  let memo: Site | undefined;
  forEachRecord(calls, (record, call) => {
    if (record === calls.enters[call] && calls.parents[call] !== NONE)
      latest[calls.parents[call]] = call;
    const site = log.head.sites[Math.abs(log.sites[record])];
    if (memo || (site.role !== 'write' && site.role !== 'read')) return;
    const container = containersById.get(log.containerIds[record]) ?? NONE;
    if (!isOuter[container]) return;
    const cell = container * KEY_RANGE + (log.keys[record] >>> 0);
    if (site.role === 'read') {
      const kept = stored.get(cell);
      if (kept && (kept.call !== call || kept.readers.includes(site))) memo = kept.site;
      kept?.readers.push(site);
      return;
    }
    const result = calls.results[latest[call]] ?? NONE;
    const isResult =
      result !== NONE &&
      record - calls.leaves[latest[call]] <= RECORDS_TO_STORE &&
      (identities.ofValue(result) === identities.ofValue(record) || isAskedFor(run, site));
    const isByArguments = () =>
      isKeyOf(log, log.keys[record], calls.signatures[calls.keys[latest[call]]].records);
    if (isResult && isByArguments()) stored.set(cell, { site, call, readers: [] });
    else stored.delete(cell);
  });
  return memo;
}

/** Whether a key could have been made from these arguments. Only a whole number can be ruled out. */
const isKeyOf = ({ kinds, values }: Log, key: number, records: number[]) =>
  key >= FIRST_OBJECT_KEY ||
  records.some((record) => kinds[record] === Kind.integer && values[record] === key);

/**
 * A write is harmless if it is part of a memo: the cell belongs to the calls with one set of
 * arguments, which alone write it and read it, and those calls store their results.
 */
export function changesOf(context: ChangeContext): Changes {
  const { log, calls, identities, containersById } = context;
  const { head, sites, containerIds, keys } = log;
  const changes = head.sites.map(isChanging);
  const reads = head.sites.map(isReading);
  if (!changes.includes(true)) return { storesResults: false };
  const isOuter = outerContainers(context);
  if (!isOuter.includes(1)) return { storesResults: false };

  const digests = new Int32Array(calls.keys.length);
  const hasStored = new Uint8Array(calls.keys.length);
  const isWritten = new Uint8Array(isOuter.length);
  /** By cell: the key of the calls that write it. */
  const owners = new Map<number, number>();
  let firstWrite: Site | undefined;
  let obstacle: Obstacle | undefined;
  const blame = (kind: 'change' | 'shared-read', { name, line }: Site) =>
    (obstacle ??= { kind, name, line });

  forEachRecord(calls, (record, call) => {
    if (!changes[Math.abs(sites[record])]) return;
    const container = containersById.get(containerIds[record]) ?? NONE;
    if (!isOuter[container]) return;
    const site = head.sites[Math.abs(sites[record])];
    const cell = container * KEY_RANGE + (keys[record] >>> 0);
    const isOwn = (owners.get(cell) ?? calls.keys[call]) === calls.keys[call];
    const isToCell = site.role !== 'change' && !site.isAppend;
    if (!isToCell || !isOwn) blame('change', site);
    if (!isToCell) return;
    const value = identities.ofValue(record);
    const result = calls.results[call];
    firstWrite ??= site;
    owners.set(cell, calls.keys[call]);
    isWritten[container] = 1;
    calls.flags[call] |= CallFlag.wrote;
    digests[call] = Math.imul(digests[call], 31) + value + keys[record];
    if (
      result === NONE
        ? calls.flags[call] & CallFlag.unfinished
        : identities.ofValue(result) === value
    )
      hasStored[call] = 1;
  });
  if (!firstWrite) return { obstacle, storesResults: false };

  const count = (flags: Uint8Array, flag: number) =>
    flags.reduce((total, one) => total + (one & flag ? 1 : 0), 0);
  const storesResults = 2 * count(hasStored, 1) >= count(calls.flags, CallFlag.wrote);
  if (!storesResults) blame('change', firstWrite);
  if (!obstacle)
    forEachRecord(calls, (record, call) => {
      if (!reads[Math.abs(sites[record])]) return;
      const container = containersById.get(containerIds[record]) ?? NONE;
      if (!isWritten[container]) return;
      const site = head.sites[Math.abs(sites[record])];
      const owner = owners.get(container * KEY_RANGE + (keys[record] >>> 0)) ?? calls.keys[call];
      if (site.role === 'range' || owner !== calls.keys[call]) blame('shared-read', site);
    });
  const callerMemo = obstacle && callerMemoIn(context, isOuter);
  if (callerMemo) obstacle = { kind: 'caller-memo', name: callerMemo.name, line: callerMemo.line };
  return { obstacle, storesResults, digests: obstacle ? undefined : digests };
}
