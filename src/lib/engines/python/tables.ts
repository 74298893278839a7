/** Which containers are tables, and which of them the program is about. */
import { isSameCell, NONE, Tag, tagAt, type Ledger } from './ledger';
import type { Copy, Fall } from './replay';
import type { Site } from './reply';
import { readsOf } from './sources';
import type { Strip } from './strips';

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

interface Records {
  ledger: Ledger;
  sites: Site[];
  strips: Strip[];
  copies: Copy[];
  uses: number[];
  fall?: Fall;
}

interface Tally {
  writes: number;
  /** Of its writes, how many read another cell, and how many only copy the same place of another root. */
  dependent: number;
  copied: number;
  /** By root, how often another cell of it was read. */
  reads: Map<number, number>;
}

const MOST_TALLIED = 12;
const MOST_TABLES = 24;
const MOST_WEIGHED = 200;
/** Not those of a table that only keeps the way back to the answer. */
const USUAL_NAMES = /^(?!.*(path|route|choice|trace)).*(dp|memo|cache|table)/i;
const WRITES_A_TURN = 100_000;

function* tallyWrites({ ledger, strips }: Records): Generator<void, Map<number, Tally>> {
  const tallies = new Map<number, Tally>();
  const isWanted = (strip: number) => !strips[strip].isScratch;
  for (let entry = 0, writes = 0; entry < ledger.flags.length; entry += 1) {
    if (tagAt(ledger, entry) !== Tag.write || !isWanted(ledger.strips[entry])) continue;
    if (++writes % WRITES_A_TURN === 0) yield;
    const { root } = strips[ledger.strips[entry]];
    let tally = tallies.get(root);
    if (!tally)
      tallies.set(root, (tally = { writes: 0, dependent: 0, copied: 0, reads: new Map() }));
    let [others, isCopy] = [0, false];
    for (const read of readsOf(ledger, entry, isWanted, MOST_TALLIED)) {
      const isRange = tagAt(ledger, read) === Tag.range;
      if (!isRange && isSameCell(ledger, read, entry)) continue;
      const from = strips[ledger.strips[read]].root;
      tally.reads.set(from, (tally.reads.get(from) ?? 0) + (isRange ? 2 : 1));
      others += 1;
      isCopy =
        from !== root &&
        ledger.keys[read] === ledger.keys[entry] &&
        read === entry - 1 &&
        ledger.values[read] === ledger.values[entry];
    }
    tally.writes += 1;
    tally.dependent += Number(others > 0);
    tally.copied += Number(others === 1 && isCopy);
  }
  return tallies;
}

/** Roots are one table if one is made from the other, and they share a name or only copy. */
function joinRoots({ strips, copies }: Records, tallies: Map<number, Tally>) {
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
    strips[one].names.some((name) => strips[other].names.includes(name));
  const origins = new Map(copies.map(({ from, to }) => [strips[to].root, strips[from].root]));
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
    const [from, to] = [strips[copy.from].root, strips[copy.to].root];
    const isUsed = read.has(to) || tallies.has(to) || shareName(from, to);
    const isMade =
      tallies.get(from)?.dependent ||
      shareName(from, to) ||
      (members.has(from) && !tallies.has(from) && !owners.has(to));
    if (isUsed && isMade) join(from, to);
  }
  // The first row is often made before the loop, and known only by a name that later rows bear.
  const borne = new Set(
    [...members].flatMap((root) => strips[root].names.map((name) => `${leaderOf(root)} ${name}`)),
  );
  for (const [root, { reads }] of tallies)
    for (const from of reads.keys())
      if (strips[from].names.some((name) => borne.has(`${leaderOf(root)} ${name}`)))
        joinRead(root, from);
  const groups = new Map<number, number[]>();
  for (const root of members) {
    if (!groups.has(leaderOf(root))) groups.set(leaderOf(root), []);
    groups.get(leaderOf(root))?.push(root);
  }
  return { groups, leaderOf, mirrors };
}

/** The shortest name that is common among the written rows comes first: `dp`, and not `next_dp`. */
function namesOf(strips: Strip[], roots: number[], tallies: Map<number, Tally>): string[] {
  const counts = new Map<string, number>();
  for (const root of roots)
    for (const name of strips[root].names)
      counts.set(name, (counts.get(name) ?? 0) + Number(tallies.has(root)));
  const written = roots.filter((root) => tallies.has(root)).length;
  const isCommon = (name: string) => Number(3 * (counts.get(name) ?? 0) >= written);
  return [...counts.keys()].sort(
    (one, other) => isCommon(other) - isCommon(one) || one.length - other.length,
  );
}

/** Best first. The table is the container whose writes depend most on reads of itself. */
export function* findTables(records: Records): Generator<void, FoundTable[]> {
  const { ledger, strips, uses, fall } = records;
  const tallies = yield* tallyWrites(records);
  const fallen = fall && strips[fall.strip].root;
  if (fallen !== undefined && !tallies.has(fallen))
    tallies.set(fallen, { writes: 0, dependent: 0, copied: 0, reads: new Map() });
  const { groups, leaderOf, mirrors } = joinRoots(records, tallies);
  const printed = new Set(
    uses
      .slice(-MOST_WEIGHED)
      .flatMap((use) => readsOf(ledger, use, () => true, 8))
      .map((read) => leaderOf(strips[ledger.strips[read]].root)),
  );
  const all = [...groups]
    .map(([leader, roots]) => {
      const own = roots.flatMap((root) => tallies.get(root) ?? []);
      const reads = new Map<number, number>();
      for (const [from, count] of own.flatMap((tally) => [...tally.reads]))
        reads.set(leaderOf(from), (reads.get(leaderOf(from)) ?? 0) + count);
      const dependent = own.reduce((total, tally) => total + tally.dependent, 0);
      return { leader, roots, reads, dependent, names: namesOf(strips, roots, tallies) };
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
    recurrent.some(({ leader, needs }) => needs.has(one.leader) && !one.needs.has(leader));
  const rank = (one: Weighed) => (!one.isRecurrent ? 0 : isHelper(one) ? 1 : 2);
  const isTable = ({ leader, isRecurrent, isUsual, needs }: Weighed) =>
    isRecurrent ||
    isUsual ||
    (leader === fallen && recurrent.length === 0) ||
    recurrent.some((one) => needs.has(one.leader));
  const seen = new Map<string, number>();
  return weighed
    .filter(isTable)
    .sort(
      (one, other) =>
        rank(other) - rank(one) || other.score - one.score || one.leader - other.leader,
    )
    .slice(0, MOST_TABLES)
    .map(({ roots, names }) => {
      const name = names[0] ?? 'table';
      const turn = (seen.get(name) ?? 0) + 1;
      seen.set(name, turn);
      const label = turn > 1 ? `${name} (${turn})` : name;
      return { name, label, names, roots, mirrors: roots.filter((root) => mirrors.has(root)) };
    });
}

/** By strip, its table's place in the list, or `NONE`. */
export function tablesByStrip(strips: Strip[], tables: FoundTable[]): Int8Array {
  const byRoot = new Map(tables.flatMap(({ roots }, at) => roots.map((root) => [root, at])));
  return Int8Array.from(strips, ({ root }) => byRoot.get(root) ?? NONE);
}
