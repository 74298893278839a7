/** Decides which containers are tables, and which table the program is most likely about. */
import type { PausableTask } from '../../tasks';
import type { Call } from '../data/calls';
import type { Container } from '../data/containers';
import { NONE } from '../data/dataflow';
import { readsOf, SAMPLE_READS } from '../data/sources';
import { resultTester } from './results';
import { groupRoots, type RootGroups } from './roots';
import { USUAL_NAMES } from './tracking';
import { countWrites, newWriteStats, type ReplayResult, type StatsByRoot } from './write-stats';

export interface ProgramTable {
  /** What the program calls the table. `label` also tells it from other tables of that name. */
  name: string;
  label: string;
  /** Every name that the program has for the table. */
  names: string[];
  /** A table has several roots if the program swaps rows, or makes a new one for each pass. */
  roots: number[];
  /** The roots that only ever get copies of another root's cells. */
  mirrors: number[];
}

/** A group of roots that may be a table. Groups refer to each other by their leaders. */
interface Candidate {
  leader: number;
  roots: number[];
  names: string[];
  firstRecord: number;
  dependentWrites: number;
  /** How often the group's writes read each group. */
  reads: Map<number, number>;
  /** The groups whose values went into this one's, and did not only decide a branch. */
  sources: Set<number>;
}

interface ScoredCandidate extends Candidate {
  /** The groups that this one reads, directly or through others. */
  needs: Set<number>;
  /** The group needs itself. */
  isRecurrent: boolean;
  hasUsualName: boolean;
  score: number;
}

interface RankedCandidate extends ScoredCandidate {
  rank: number;
}

const MOST_TABLES = 24;
const MOST_CANDIDATES = 200;
const MOST_PRINTS = 200;

/** A score is the logarithm of how often a group reads itself, plus these. */
const USUAL_NAME_BONUS = 3;
const PRINTED_BONUS = 2;

/** Tables are sorted by rank, and only then by score. */
const Rank = { notRecurrent: 0, helper: 1, main: 2 };
const FOLLOWER_PENALTY = 0.5;

/** The best name is first: a short one by which written rows are often indexed, so `dp` before `next_dp`. */
function namesOf(containers: Container[], roots: number[], stats: StatsByRoot): string[] {
  const writtenCounts = new Map<string, number>();
  for (const root of roots)
    for (const name of containers[root].names)
      writtenCounts.set(name, (writtenCounts.get(name) ?? 0) + (stats.has(root) ? 1 : 0));
  const indexedNames = new Set(
    roots.flatMap((root) => containers[root].names.slice(0, containers[root].indexedNameCount)),
  );
  const writtenRoots = roots.filter((root) => stats.has(root)).length;
  const preferences = [
    (name: string) => indexedNames.has(name),
    // A common name is one that at least a third of the written roots have.
    (name: string) => 3 * (writtenCounts.get(name) ?? 0) >= writtenRoots,
    (name: string) => name === 'dp',
  ];
  return [...writtenCounts.keys()].sort((first, second) => {
    const isPreferred = preferences.find((test) => test(first) !== test(second));
    if (!isPreferred) return first.length - second.length;
    return isPreferred(first) ? -1 : 1;
  });
}

/** Adds up the stats of each group's roots, and keeps the groups with the most dependent writes. */
function candidatesOf(
  containers: Container[],
  stats: StatsByRoot,
  { groups, leaderOf }: RootGroups,
): Candidate[] {
  const candidates = [...groups].map(([leader, roots]) => {
    const rootStats = roots.map((root) => stats.get(root)).filter((ofRoot) => ofRoot !== undefined);
    const reads = new Map<number, number>();
    for (const [source, count] of rootStats.flatMap((ofRoot) => [...ofRoot.reads]))
      reads.set(leaderOf(source), (reads.get(leaderOf(source)) ?? 0) + count);
    return {
      leader,
      roots,
      names: namesOf(containers, roots, stats),
      firstRecord: roots.reduce(
        (first, root) => Math.min(first, containers[root].firstRecord),
        Infinity,
      ),
      dependentWrites: rootStats.reduce((total, { dependentWrites }) => total + dependentWrites, 0),
      reads,
      sources: new Set(rootStats.flatMap(({ sources }) => [...sources]).map(leaderOf)),
    };
  });
  return candidates
    .sort((first, second) => second.dependentWrites - first.dependentWrites)
    .slice(0, MOST_CANDIDATES);
}

/** The leaders of the groups that the last prints read. */
function printedGroups(
  { dataflow, containers, prints }: ReplayResult,
  { leaderOf }: RootGroups,
): Set<number> {
  const reads = prints
    .slice(-MOST_PRINTS)
    .flatMap((print) => readsOf(dataflow, print, () => true, SAMPLE_READS));
  return new Set(reads.map((read) => leaderOf(containers[dataflow.containers[read]].root)));
}

function withScores(candidates: Candidate[], printed: Set<number>): ScoredCandidate[] {
  const byLeader = new Map(candidates.map((candidate) => [candidate.leader, candidate]));
  return candidates.map((candidate) => {
    const { leader, reads, names, dependentWrites } = candidate;
    const needs = new Set(reads.keys());
    // The loop also visits what it adds to the set.
    for (const needed of needs)
      for (const further of byLeader.get(needed)?.reads.keys() ?? []) needs.add(further);
    const isRecurrent = needs.has(leader);
    const hasUsualName = names.some((name) => USUAL_NAMES.test(name));
    const selfReads = reads.get(leader) ?? (isRecurrent ? dependentWrites / 2 : 0);
    let score = Math.log2(1 + selfReads);
    if (hasUsualName) score += USUAL_NAME_BONUS;
    if (printed.has(leader)) score += PRINTED_BONUS;
    return { ...candidate, needs, isRecurrent, hasUsualName, score };
  });
}

/** A helper, such as a list of factorials or prefix sums, is made for a table that reads it. */
const isHelper = (candidate: ScoredCandidate, recurrent: ScoredCandidate[]) =>
  !candidate.hasUsualName &&
  recurrent.some(
    ({ leader, sources }) => sources.has(candidate.leader) && !candidate.needs.has(leader),
  );

/** A follower reads another table only in tests, as when it stores that table's choices. */
const isFollower = (candidate: ScoredCandidate, recurrent: ScoredCandidate[]) =>
  !candidate.hasUsualName &&
  recurrent.some(
    ({ leader, needs }) =>
      candidate.reads.has(leader) && !candidate.sources.has(leader) && !needs.has(candidate.leader),
  );

function rankOf(candidate: ScoredCandidate, recurrent: ScoredCandidate[]): number {
  let rank = Rank.notRecurrent;
  if (candidate.isRecurrent) rank = isHelper(candidate, recurrent) ? Rank.helper : Rank.main;
  return isFollower(candidate, recurrent) ? rank - FOLLOWER_PENALTY : rank;
}

/**
 * The candidates that are tables, best first. The leaders in `certain` are tables in any case.
 * `rootOfMissing` is the root whose missing cell ended the run.
 */
function rankTables(
  candidates: ScoredCandidate[],
  certain: Set<number>,
  rootOfMissing?: number,
): RankedCandidate[] {
  const recurrent = candidates.filter(({ isRecurrent }) => isRecurrent);
  const isTable = ({ leader, isRecurrent, hasUsualName, needs }: ScoredCandidate) =>
    isRecurrent ||
    hasUsualName ||
    certain.has(leader) ||
    (leader === rootOfMissing && recurrent.length === 0) ||
    recurrent.some((table) => needs.has(table.leader));
  return candidates
    .filter(isTable)
    .map((table) => ({ ...table, rank: rankOf(table, recurrent) }))
    .sort(
      (first, second) =>
        second.rank - first.rank ||
        second.score - first.score ||
        first.firstRecord - second.firstRecord,
    );
}

/** The tables of several test cases have one name, and stand together in the order of their cases. */
function withCasesInOrder(tables: RankedCandidate[]): RankedCandidate[] {
  const kindOf = ({ names, rank }: RankedCandidate) => `${names[0]} ${rank}`;
  const kinds = tables.map(kindOf);
  return tables.toSorted(
    (first, second) =>
      kinds.indexOf(kindOf(first)) - kinds.indexOf(kindOf(second)) ||
      first.firstRecord - second.firstRecord,
  );
}

function withLabels(tables: Candidate[], mirrors: Set<number>): ProgramTable[] {
  const nameCounts = new Map<string, number>();
  return tables.map(({ roots, names }) => {
    const name = names[0] ?? 'table';
    const count = (nameCounts.get(name) ?? 0) + 1;
    nameCounts.set(name, count);
    const label = count > 1 ? `${name} (${count})` : name;
    return { name, label, names, roots, mirrors: roots.filter((root) => mirrors.has(root)) };
  });
}

/** The caches of functions that call themselves. Each is a table, even if no read of it is seen. */
function recursiveCaches({ containers, dataflow }: ReplayResult, calls: Call[]): Set<number> {
  const caches = new Set<number>();
  for (const { cell, parent } of calls) {
    const container = dataflow.containers[cell];
    const isInOwn = parent !== NONE && dataflow.containers[calls[parent].cell] === container;
    if (isInOwn && containers[container]?.isCache) caches.add(container);
  }
  return caches;
}

/** The likeliest table is first. That is usually the one whose writes read its own cells most. */
export function* findTables(
  result: ReplayResult,
  calls: Call[],
  knownTable?: string,
): PausableTask<ProgramTable[]> {
  const { containers, missingCell } = result;
  const stats = yield* countWrites(result);
  const rootOfMissing = missingCell && containers[missingCell.container].root;
  const knownRoots = [...containers.keys()].filter(
    (at) => knownTable && containers[at].root === at && containers[at].names.includes(knownTable),
  );
  for (const root of [rootOfMissing ?? [], knownRoots].flat())
    if (!stats.has(root)) stats.set(root, newWriteStats());
  const rootGroups = groupRoots(result, stats);
  const areResults = resultTester(result, calls, stats);
  const known = knownRoots.map(rootGroups.leaderOf);
  const candidates = candidatesOf(containers, stats, rootGroups).filter(
    ({ leader, roots }) => known.includes(leader) || !areResults(roots),
  );
  const scored = withScores(candidates, printedGroups(result, rootGroups));
  const certain = new Set([...recursiveCaches(result, calls), ...known]);
  const tables = withCasesInOrder(rankTables(scored, certain, rootOfMissing));
  return withLabels(tables.slice(0, MOST_TABLES), rootGroups.mirrors);
}

/** The index in `tables` of each container's table, or `NONE`. */
export function tablesByContainer(containers: Container[], tables: ProgramTable[]): Int8Array {
  const byRoot = new Map(tables.flatMap(({ roots }, at) => roots.map((root) => [root, at])));
  return Int8Array.from(containers, ({ root }) => byRoot.get(root) ?? NONE);
}
