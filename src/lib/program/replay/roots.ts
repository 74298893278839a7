/** What each outermost original's writes read, and which of those heap are one table. */
import { group } from 'd3-array';
import type { Copy } from './change-replay';
import { isSameCell, NONE, Tag, tagAt, type Dataflow } from './dataflow';
import type { Iteration } from './loop-replay';
import type { MissingCell } from './replay';
import type { Site } from '../log/contract';
import { isInTest, readsOf } from './sources';
import type { Container } from './containers';
import { iterationBefore } from './iterations';

export interface Records {
  dataflow: Dataflow;
  sites: Site[];
  containers: Container[];
  copies: Copy[];
  iterations: Iteration[];
  prints: number[];
  missingCell?: MissingCell;
}

export interface Tally {
  writes: number;
  /** Of its writes, how many read another cell, and how many only copy the same place of another root. */
  dependent: number;
  copied: number;
  firstDependent: number;
  /** By root, how often another cell of it was read. */
  reads: Map<number, number>;
  /** The roots whose values went into its own, and did not only decide a branch. */
  sources: Set<number>;
}

export const newTally = (): Tally => ({
  writes: 0,
  dependent: 0,
  copied: 0,
  firstDependent: Infinity,
  reads: new Map(),
  sources: new Set(),
});

const MOST_TALLIED = 12;
const WRITES_A_TURN = 100_000;

export function* tallyWrites(records: Records): Generator<void, Map<number, Tally>> {
  const { dataflow, containers } = records;
  const tallies = new Map<number, Tally>();
  const isWanted = (container: number) => !containers[container].isScratch;
  for (let entry = 0, writes = 0; entry < dataflow.flags.length; entry += 1) {
    if (tagAt(dataflow, entry) !== Tag.write || !isWanted(dataflow.containers[entry])) continue;
    if (++writes % WRITES_A_TURN === 0) yield;
    const { root } = containers[dataflow.containers[entry]];
    let tally = tallies.get(root);
    if (!tally) tallies.set(root, (tally = newTally()));
    let others = 0;
    let isCopy = false;
    for (const read of readsOf(dataflow, entry, isWanted, MOST_TALLIED)) {
      const isRange = tagAt(dataflow, read) === Tag.range;
      if (!isRange && isSameCell(dataflow, read, entry)) continue;
      const from = containers[dataflow.containers[read]].root;
      tally.reads.set(from, (tally.reads.get(from) ?? 0) + (isRange ? 2 : 1));
      if (!isInTest(records, read)) tally.sources.add(from);
      others += 1;
      isCopy =
        from !== root &&
        dataflow.keys[read] === dataflow.keys[entry] &&
        read === entry - 1 &&
        dataflow.values[read] === dataflow.values[entry];
    }
    tally.writes += 1;
    tally.dependent += Number(others > 0);
    if (others > 0) tally.firstDependent = Math.min(tally.firstDependent, entry);
    tally.copied += Number(others === 1 && isCopy);
  }
  return tallies;
}

/** The roots that one line makes in one go through its loop, each with where its turn began. */
function madeInTurns({
  containers,
  sites,
  iterations,
}: Records): { root: number; turnAt: number }[][] {
  const byLoop = group(iterations, ({ site }) => site);
  const made: { root: number; turnAt: number; series: string }[] = [];
  for (const [root, { depth, madeBy, born, isTracked, hasRows }] of containers.entries()) {
    const turns = byLoop.get(sites[madeBy]?.loops.at(-1) ?? NONE);
    if (!turns || depth > 0 || !(isTracked || hasRows)) continue;
    const turn = turns[iterationBefore(turns, born)];
    if (turn) made.push({ root, turnAt: turn.at, series: `${madeBy} ${turn.round}` });
  }
  return [...group(made, ({ series }) => series).values()];
}

/** Roots are one table if one is made from the other, and they share a name or only copy. */
export function joinRoots(records: Records, tallies: Map<number, Tally>) {
  const { containers, copies } = records;
  const leaders = new Map<number, number>();
  function leaderOf(root: number): number {
    let leader = root;
    while (leaders.has(leader)) leader = leaders.get(leader) ?? leader;
    if (leader !== root) leaders.set(root, leader);
    return leader;
  }
  const members = new Set(tallies.keys());
  function join(one: number, other: number) {
    members.add(one).add(other);
    const [early, late] = [leaderOf(one), leaderOf(other)].sort((a, b) => a - b);
    if (early !== late) leaders.set(late, early);
  }
  const shareName = (one: number, other: number) =>
    containers[one].names.some((name) => containers[other].names.includes(name));
  const origins = new Map(
    copies.map(({ from, to }) => [containers[to].root, containers[from].root]),
  );
  /** A first row that is never written may start two tables, and belongs to the first that reads it. */
  const owners = new Map<number, number>();
  function joinRead(root: number, from: number) {
    if (!tallies.has(from) && !owners.has(from)) owners.set(from, root);
    if (shareName(root, owners.get(from) ?? root)) join(root, from);
  }
  const mirrors = new Set<number>();
  const read = new Set([...tallies.values()].flatMap(({ reads }) => [...reads.keys()]));
  for (const [root, { reads, dependent, copied }] of tallies) {
    for (const from of reads.keys()) {
      const isMirror =
        dependent === copied && reads.size === 1 && tallies.get(from)?.reads.has(root);
      if (isMirror && !mirrors.has(from)) mirrors.add(root);
      if (isMirror) join(root, from);
      else if (shareName(root, from)) joinRead(root, from);
      const origin = origins.get(from);
      if (origin !== undefined && !tallies.has(from) && shareName(root, origin))
        for (const earlier of [from, origin]) joinRead(root, earlier);
    }
  }
  for (const copy of copies) {
    const from = containers[copy.from].root;
    const to = containers[copy.to].root;
    const isUsed = read.has(to) || tallies.has(to) || shareName(from, to);
    const isMade =
      (tallies.get(from)?.firstDependent ?? Infinity) < copy.at ||
      shareName(from, to) ||
      (members.has(from) && !tallies.has(from) && !owners.has(to));
    if (isUsed && isMade) join(from, to);
  }
  // The first row is often made before the loop, and known only by a name that later rows bear.
  const borne = new Set(
    [...members].flatMap((root) =>
      containers[root].names.map((name) => `${leaderOf(root)} ${name}`),
    ),
  );
  for (const [root, { reads }] of tallies)
    for (const from of reads.keys())
      if (containers[from].names.some((name) => borne.has(`${leaderOf(root)} ${name}`)))
        joinRead(root, from);
  // Once a row is made from an earlier turn's, so are the line's others, even those that read nothing.
  const firstBorn = new Map<number, number>();
  for (const root of members) {
    const leader = leaderOf(root);
    firstBorn.set(leader, Math.min(firstBorn.get(leader) ?? Infinity, containers[root].born));
  }
  const rolling = madeInTurns(records).filter((series) =>
    series.some(({ root, turnAt }) => (firstBorn.get(leaderOf(root)) ?? Infinity) <= turnAt),
  );
  for (const series of rolling) for (const { root } of series) join(series[0].root, root);
  return { groups: group(members, leaderOf), leaderOf, mirrors };
}
