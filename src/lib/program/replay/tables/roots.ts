/** Decides which root containers are one table, as when a program makes a new row for each pass. */
import { group, rollup } from 'd3-array';
import { NONE } from '../data/dataflow';
import { iterationBefore } from '../records/loop-replay';
import type { ReplayResult, StatsByRoot } from './write-stats';

export interface RootGroups {
  /** The roots of each group, by its leader, which is its lowest root. */
  groups: Map<number, number[]>;
  leaderOf: (root: number) => number;
  /** The roots that only ever get copies of another root's cells. */
  mirrors: Set<number>;
}

interface RootInLoop {
  root: number;
  /** The entry at which the iteration that created the root began. */
  iterationStart: number;
  series: string;
}

/** The roots that are created in loops. Those from one site in one round of its loop are a series. */
function seriesOfRoots({ containers, sites, iterations }: ReplayResult): RootInLoop[][] {
  const byLoop = group(iterations, ({ site }) => site);
  const roots: RootInLoop[] = [];
  for (const [
    root,
    { depth, creationSite, createdAt, isTracked, hasRows },
  ] of containers.entries()) {
    const ofLoop = byLoop.get(sites[creationSite]?.loops.at(-1) ?? NONE);
    if (!ofLoop || depth > 0 || !(isTracked || hasRows)) continue;
    const iteration = ofLoop[iterationBefore(ofLoop, createdAt)];
    if (!iteration) continue;
    roots.push({
      root,
      iterationStart: iteration.at,
      series: `${creationSite} ${iteration.round}`,
    });
  }
  return [...group(roots, ({ series }) => series).values()];
}

/** A union-find structure over roots, with one method for each reason to join two of them. */
class RootJoiner {
  /** Every root that is written, or has been joined to another. */
  readonly members: Set<number>;
  readonly mirrors = new Set<number>();
  readonly #leaders = new Map<number, number>();
  /** A first row that is never written may start two tables. It belongs to its first reader. */
  readonly #firstReaders = new Map<number, number>();

  constructor(
    private readonly result: ReplayResult,
    private readonly stats: StatsByRoot,
  ) {
    this.members = new Set(stats.keys());
  }

  leaderOf(root: number): number {
    let leader = root;
    while (this.#leaders.has(leader)) leader = this.#leaders.get(leader) ?? leader;
    if (leader !== root) this.#leaders.set(root, leader);
    return leader;
  }

  #join(first: number, second: number): void {
    this.members.add(first).add(second);
    const leaders = [this.leaderOf(first), this.leaderOf(second)];
    if (leaders[0] !== leaders[1]) this.#leaders.set(Math.max(...leaders), Math.min(...leaders));
  }

  #shareName(first: number, second: number): boolean {
    const { containers } = this.result;
    return containers[first].names.some((name) => containers[second].names.includes(name));
  }

  /** Joins a root to one that it reads, unless that one belongs to a reader with other names. */
  #joinSource(root: number, source: number): void {
    if (!this.stats.has(source) && !this.#firstReaders.has(source))
      this.#firstReaders.set(source, root);
    if (this.#shareName(root, this.#firstReaders.get(source) ?? root)) this.#join(root, source);
  }

  /** Joins each root to those that it reads, if they share a name or it only copies them back. */
  joinByReads(): void {
    const { stats, mirrors } = this;
    const { containers, copies } = this.result;
    const copiedFrom = new Map(
      copies.map(({ from, to }) => [containers[to].root, containers[from].root]),
    );
    for (const [root, { reads, dependentWrites, copyingWrites }] of stats) {
      const onlyCopies = dependentWrites === copyingWrites && reads.size === 1;
      for (const source of reads.keys()) {
        if (onlyCopies && stats.get(source)?.reads.has(root)) {
          if (!mirrors.has(source)) mirrors.add(root);
          this.#join(root, source);
        } else if (this.#shareName(root, source)) this.#joinSource(root, source);

        // A copy that is only read stands for the root that it was copied from.
        const origin = copiedFrom.get(source);
        if (origin === undefined || stats.has(source) || !this.#shareName(root, origin)) continue;
        this.#joinSource(root, source);
        this.#joinSource(root, origin);
      }
    }
  }

  /**
   * Joins a copy to its source if they share a name, or if it is used and comes from a table. A lone
   * copy that is then written under another name is a table of its own.
   */
  joinByCopies(): void {
    const { stats } = this;
    const { containers, copies } = this.result;
    const readRoots = new Set([...stats.values()].flatMap(({ reads }) => [...reads.keys()]));
    const ends = copies.flatMap(({ from, to }) => [containers[from].root, containers[to].root]);
    const copyCounts = rollup(
      ends,
      ({ length }) => length,
      (root) => root,
    );
    for (const copy of copies) {
      const from = containers[copy.from].root;
      const to = containers[copy.to].root;
      const isLone = copyCounts.get(from) === 1 && copyCounts.get(to) === 1;
      const isUsed = stats.has(to) ? !isLone : readRoots.has(to);
      const isWorkedOut = (stats.get(from)?.firstDependentWrite ?? Infinity) < copy.at;
      const isUnwrittenRow =
        this.members.has(from) && !stats.has(from) && !this.#firstReaders.has(to);
      if (this.#shareName(from, to) || (isUsed && (isWorkedOut || isUnwrittenRow)))
        this.#join(from, to);
    }
  }

  /** The first row is often made before the loop, and shares a name only with later rows. */
  joinFirstRows(): void {
    const { containers } = this.result;
    const nameInGroup = (root: number, name: string) => `${this.leaderOf(root)} ${name}`;
    const groupNames = new Set(
      [...this.members].flatMap((root) =>
        containers[root].names.map((name) => nameInGroup(root, name)),
      ),
    );
    for (const [root, { reads }] of this.stats)
      for (const source of reads.keys())
        if (containers[source].names.some((name) => groupNames.has(nameInGroup(root, name))))
          this.#joinSource(root, source);
  }

  /** If one row of a series is joined to an older row, all are joined, even those that read nothing. */
  joinSeries(): void {
    const { containers } = this.result;
    const groupStarts = new Map<number, number>();
    const groupStartOf = (root: number) => groupStarts.get(this.leaderOf(root)) ?? Infinity;
    for (const root of this.members)
      groupStarts.set(
        this.leaderOf(root),
        Math.min(groupStartOf(root), containers[root].createdAt),
      );
    const rolling = seriesOfRoots(this.result).filter((series) =>
      series.some(({ root, iterationStart }) => groupStartOf(root) <= iterationStart),
    );
    for (const series of rolling) for (const { root } of series) this.#join(series[0].root, root);
  }
}

/** The order of the rules matters, as each builds on the groups that the earlier ones made. */
export function groupRoots(result: ReplayResult, stats: StatsByRoot): RootGroups {
  const joiner = new RootJoiner(result, stats);
  joiner.joinByReads();
  joiner.joinByCopies();
  joiner.joinFirstRows();
  joiner.joinSeries();
  const leaderOf = (root: number) => joiner.leaderOf(root);
  return { groups: group(joiner.members, leaderOf), leaderOf, mirrors: joiner.mirrors };
}
