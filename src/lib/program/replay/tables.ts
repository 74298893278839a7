/** Which heap are tables, and which of them the program is about. */
import { NONE } from './dataflow';
import { joinRoots, newTally, tallyWrites, type Records, type Tally } from './roots';
import { readsOf } from './sources';
import type { Container } from './containers';
import { USUAL_NAMES } from './tracking';

export interface FoundTable {
  /** As the program calls it. `label` also tells it from others of that name. */
  name: string;
  label: string;
  /** Every name that it goes by. */
  names: string[];
  /** More than one where the program swaps rows, or makes a new one for each pass. */
  roots: number[];
  /** The roots that only ever get copies of another's cells. */
  mirrors: number[];
}

const MOST_TABLES = 24;
const MOST_WEIGHED = 200;

/** First is the shortest name that the written rows are often indexed by: `dp`, and not `next_dp` or `_`. */
function namesOf(containers: Container[], roots: number[], tallies: Map<number, Tally>): string[] {
  const counts = new Map<string, number>();
  for (const root of roots)
    for (const name of containers[root].names)
      counts.set(name, (counts.get(name) ?? 0) + Number(tallies.has(root)));
  const indexed = new Set(
    roots.flatMap((root) => containers[root].names.slice(0, containers[root].indexedNames)),
  );
  const written = roots.filter((root) => tallies.has(root)).length;
  const isCommon = (name: string) => Number(3 * (counts.get(name) ?? 0) >= written);
  return [...counts.keys()].sort(
    (one, other) =>
      Number(indexed.has(other)) - Number(indexed.has(one)) ||
      isCommon(other) - isCommon(one) ||
      Number(other === 'dp') - Number(one === 'dp') ||
      one.length - other.length,
  );
}

/** The tables of several test cases have one name, and stand together in the order of their cases. */
function inOrderOfMaking<Table extends { names: string[]; seenAt: number; rank: number }>(
  ranked: Table[],
): Table[] {
  const kindOf = ({ names, rank }: Table) => `${names[0]} ${rank}`;
  const kinds = ranked.map(kindOf);
  return ranked.toSorted(
    (one, other) =>
      kinds.indexOf(kindOf(one)) - kinds.indexOf(kindOf(other)) || one.seenAt - other.seenAt,
  );
}

/** Best first. The table is the original whose writes depend most on reads of itself. */
export function* findTables(records: Records): Generator<void, FoundTable[]> {
  const { dataflow, containers, prints, missingCell } = records;
  const tallies = yield* tallyWrites(records);
  const rootOfMissing = missingCell && containers[missingCell.container].root;
  if (rootOfMissing !== undefined && !tallies.has(rootOfMissing))
    tallies.set(rootOfMissing, newTally());
  const { groups, leaderOf, mirrors } = joinRoots(records, tallies);
  const printed = new Set(
    prints
      .slice(-MOST_WEIGHED)
      .flatMap((print) => readsOf(dataflow, print, () => true, 8))
      .map((read) => leaderOf(containers[dataflow.containers[read]].root)),
  );
  const all = [...groups]
    .map(([leader, roots]) => {
      const own = roots.flatMap((root) => tallies.get(root) ?? []);
      const reads = new Map<number, number>();
      for (const [from, count] of own.flatMap((tally) => [...tally.reads]))
        reads.set(leaderOf(from), (reads.get(leaderOf(from)) ?? 0) + count);
      const dependent = own.reduce((total, tally) => total + tally.dependent, 0);
      const sources = new Set(own.flatMap((tally) => [...tally.sources]).map(leaderOf));
      const seenAt = roots.reduce(
        (first, root) => Math.min(first, containers[root].seenAt),
        Infinity,
      );
      return {
        leader,
        roots,
        reads,
        sources,
        seenAt,
        dependent,
        names: namesOf(containers, roots, tallies),
      };
    })
    .sort((one, other) => other.dependent - one.dependent)
    .slice(0, MOST_WEIGHED);
  const byLeader = new Map(all.map((group) => [group.leader, group]));
  const weighed = all.map((group) => {
    const needs = new Set(group.reads.keys());
    for (const leader of needs)
      for (const further of byLeader.get(leader)?.reads.keys() ?? []) needs.add(further);
    const isRecurrent = needs.has(group.leader);
    const isUsual = group.names.some((name) => USUAL_NAMES.test(name));
    const ownReads = group.reads.get(group.leader) ?? (isRecurrent ? group.dependent / 2 : 0);
    const score = Math.log2(1 + ownReads) + (isUsual ? 3 : 0) + (printed.has(group.leader) ? 2 : 0);
    return { ...group, needs, isRecurrent, isUsual, score };
  });
  const recurrent = weighed.filter(({ isRecurrent }) => isRecurrent);
  type Weighed = (typeof weighed)[number];
  /** Factorials and prefix sums, however long, are made for the table that reads them. */
  const isHelper = (one: Weighed) =>
    !one.isUsual &&
    recurrent.some(({ leader, sources }) => sources.has(one.leader) && !one.needs.has(leader));
  const rank = (one: Weighed) => (!one.isRecurrent ? 0 : isHelper(one) ? 1 : 2);
  const isTable = ({ leader, isRecurrent, isUsual, needs }: Weighed) =>
    isRecurrent ||
    isUsual ||
    (leader === rootOfMissing && recurrent.length === 0) ||
    recurrent.some((one) => needs.has(one.leader));
  const seen = new Map<string, number>();
  /** A table that is written only under another's tests keeps the way back for that one. */
  const isFollower = (one: Weighed) =>
    recurrent.some(
      ({ leader, needs }) =>
        one.reads.has(leader) && !one.sources.has(leader) && !needs.has(one.leader) && !one.isUsual,
    );
  const ranked = weighed
    .filter(isTable)
    .map((one) => ({ ...one, rank: rank(one) - (isFollower(one) ? 0.5 : 0) }))
    .sort(
      (one, other) => other.rank - one.rank || other.score - one.score || one.seenAt - other.seenAt,
    );
  return inOrderOfMaking(ranked)
    .slice(0, MOST_TABLES)
    .map(({ roots, names }) => {
      const name = names[0] ?? 'table';
      const turn = (seen.get(name) ?? 0) + 1;
      seen.set(name, turn);
      const label = turn > 1 ? `${name} (${turn})` : name;
      return { name, label, names, roots, mirrors: roots.filter((root) => mirrors.has(root)) };
    });
}

/** By container, its table's place in the list, or `NONE`. */
export function tablesByContainer(containers: Container[], tables: FoundTable[]): Int8Array {
  const byRoot = new Map(tables.flatMap(({ roots }, at) => roots.map((root) => [root, at])));
  return Int8Array.from(containers, ({ root }) => byRoot.get(root) ?? NONE);
}
