/** The recursions of a run: their calls, which of those repeat, and whether a memo may answer them. */
import { memoize } from '../../base/memoize';
import type { RunRequest } from '../../trace/program-run';
import { Kind, type Log } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import type { PausableTask } from '../tasks';
import { CallFlag, CallReader, wrappingIn, type Calls, type Wrapping } from './calls';
import { casesOf, type Case } from './cases';
import { changesOf } from './changes';
import { functionGroups, type FunctionGroup } from './functions';
import { withGeneratorsAsCalls } from './generators';
import { Identities } from './identities';
import {
  markOwnHits,
  obstacleInRepeats,
  obstacleInText,
  obstacleToCome,
  type Obstacle,
} from './obstacles';
import { originalsOf, treeOf, type CallTree } from './tree';

export interface Recursion {
  log: Log;
  run: Run;
  request: RunRequest;
  /** The function that is called first. `label` also tells it from other cases of that function. */
  name: string;
  label: string;
  /** Which case of that function it is, from 0. */
  caseNumber: number;
  /** The `enter` sites of the functions that call each other. */
  functions: number[];
  /** The table that its calls write, as a position in the run's `tables`, or `NONE`. */
  table: number;
  calls: Calls;
  /** The calls as they were run. Its nodes have the calls' own numbers. */
  tree: CallTree;
  originals: Int32Array;
  /** It ran with a memo: a cache, or one of its own. */
  isMemoised: boolean;
  /** The run or its trace ended before the calls did. */
  isPartial: boolean;
  /** That was at the limit of time or of records. */
  isTooLong: boolean;
  obstacle?: Obstacle;
}

const MOST_GROUPS = 4;
const RECORDS_BETWEEN_PAUSES = 200_000;

type Source = Pick<Recursion, 'log' | 'run' | 'request'> & { containersById: Map<number, number> };

function* readRecursion(source: Source, group: FunctionGroup, range: Case, caseNumber: number) {
  const { log, run, request } = source;
  const identities = new Identities(log, run);
  function* readCalls(wrapping?: Wrapping): PausableTask<Calls> {
    const reader = new CallReader(log, group, range, identities, wrapping);
    for (let record = range.start; record < range.end; record += 1) {
      if (record % RECORDS_BETWEEN_PAUSES === RECORDS_BETWEEN_PAUSES - 1) yield;
      reader.follow(record);
    }
    return reader.close(!!run.ending && range.end === log.sites.length);
  }
  let calls = yield* readCalls();
  const wrapping = group.members.length > 1 ? wrappingIn(calls, run.sites, group) : undefined;
  if (wrapping) calls = yield* readCalls(wrapping);
  if (calls.keys.length === 0) return undefined;
  const originals = originalsOf(calls);
  const tree = treeOf(calls, originals, false);
  yield;

  const hasFlag = (flag: number) => calls.flags.some((flags) => flags & flag);
  const context = { ...source, calls, identities };
  const isCached = hasFlag(CallFlag.wrote | CallFlag.hit);
  const changes = changesOf(context);
  if (changes.storesResults) markOwnHits(context, tree, originals);
  const recomputes = originals.some((first, call) => first !== call && tree.ends[call] > call + 1);
  const isUnfinished = (call: number) => (calls.flags[call] & CallFlag.unfinished) > 0;
  const isPartial = isUnfinished(tree.parents.lastIndexOf(NONE));
  const isTooLong = isPartial && (log.limit === 'time' || run.isCut);
  const isMemoised =
    isCached ||
    hasFlag(CallFlag.hit) ||
    changes.obstacle?.kind === 'caller-memo' ||
    (changes.storesResults && !recomputes);
  const obstacle =
    obstacleInText(context, group) ??
    changes.obstacle ??
    obstacleInRepeats(context, tree, originals, changes) ??
    (isTooLong && !isMemoised ? obstacleToCome(context, group) : undefined);
  const { name } = run.sites[calls.signatures[calls.keys[0]].site];
  return {
    log,
    run,
    request,
    name,
    label: caseNumber > 0 ? `${name} (${caseNumber + 1})` : name,
    caseNumber,
    functions: wrapping?.wrapped ?? group.members,
    table: range.table,
    calls,
    tree,
    originals,
    isMemoised,
    isPartial,
    isTooLong,
    obstacle,
  } satisfies Recursion;
}

/** The likeliest is first: one that returns numbers before one that does not, and then the largest. */
export function* readRecursions(
  log: Log,
  run: Run,
  request: RunRequest,
): PausableTask<Recursion[]> {
  const groups = [log, withGeneratorsAsCalls(log)]
    .flatMap((one) => (one ? functionGroups(one).map((group) => ({ group, log: one })) : []))
    .slice(0, MOST_GROUPS);
  if (groups.length === 0) return [];
  const { ids } = log.head.containers;
  const containersById = new Map(ids.map((id, container) => [id, container]));
  const tableOfId = new Map<number, number>();
  for (const [id, container] of containersById)
    if (run.tableOf[container] !== NONE) tableOfId.set(id, run.tableOf[container]);

  const byGroup: Recursion[][] = [];
  for (const { group, log: ownLog } of groups) {
    const source = { log: ownLog, run, request, containersById };
    const cases: Recursion[] = [];
    for (const range of casesOf(ownLog, group, tableOfId)) {
      const recursion = yield* readRecursion(source, group, range, cases.length);
      if (recursion) cases.push(recursion);
    }
    if (cases.length > 0) byGroup.push(cases);
  }
  const returnsNumbers = ([{ calls }]: Recursion[]) =>
    Number(calls.results.some((record) => record !== NONE && log.kinds[record] !== Kind.object));
  return byGroup.sort((first, second) => returnsNumbers(second) - returnsNumbers(first)).flat();
}

/** The tree with a memo: that of the run if it had one, and otherwise that with its repeats folded. */
export const memoTreeOf = memoize(({ isMemoised, tree, calls, originals }: Recursion) =>
  isMemoised ? tree : treeOf(calls, originals, true),
);

export const hitCountOf = memoize((recursion: Recursion) =>
  recursion.isMemoised
    ? recursion.calls.flags.filter((flags) => flags & CallFlag.hit).length
    : (memoTreeOf(recursion).repeatCounts.at(-1) ?? 0),
);

/** The counts of one recursion keep about this many bits in all. */
const MOST_BITS = 1e9;

/**
 * For a recursion that ran with a memo, by call: how many calls it would have begun by then with
 * none, counting all that a hit stands for. It is `undefined` if the numbers are too long to keep.
 */
export const plainCountsOf = memoize(({ calls, tree, originals }: Recursion) => {
  const limit = 1n << BigInt(Math.min(Math.ceil(MOST_BITS / calls.keys.length), 2 ** 20));
  const counts: bigint[] = [];
  let total = 0n;
  for (let call = 0; call < calls.keys.length && total < limit; call += 1) {
    const first = originals[call];
    const isHit = calls.flags[call] & CallFlag.hit && first !== call;
    total += isHit ? counts[tree.ends[first] - 1] - (counts[first - 1] ?? 0n) : 1n;
    counts.push(total);
  }
  return { counts: total < limit ? counts : undefined };
});

/** How many calls there are with no memo, if that is known. */
export function plainTotalOf(recursion: Recursion): bigint | undefined {
  if (!recursion.isMemoised) return BigInt(recursion.calls.keys.length);
  return recursion.obstacle ? undefined : plainCountsOf(recursion).counts?.at(-1);
}
