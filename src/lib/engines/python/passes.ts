/** A list that is updated in place, or swapped with another, has a row for each pass of the outer loop. */
import { firstIndex } from '../../trace/timeline';
import { isSameCell, NONE, Tag, tagAt } from './ledger';
import type { Tick } from './replay';
import type { Run } from './run';
import { readsOf } from './sources';
import type { FoundTable } from './tables';
import { briefly, indexOf, valueOf } from './values';

export interface Pass {
  /** Its first write and its last, in the ledger. */
  start: number;
  end: number;
  label: string;
  /** The container that it fills. */
  holder: number;
  /** The pass whose values it begins with, or `NONE`. */
  before: number;
}

export interface Passes {
  /** The outer loop's counter, if it has one. */
  symbol: string;
  passes: Pass[];
  /** The table is two rows that take turns, as with `dp[i % 2]`, so its first index only picks one. */
  isAlternating: boolean;
  /** By container: from where in the ledger on it holds which pass. */
  holdings: Map<number, { at: number; pass: number }[]>;
}

/** The container that a pass fills: a root, or one of an alternating table's two rows. */
export function holderOf({ strips }: Run, strip: number, isAlternating: boolean): number {
  if (!isAlternating) return strips[strip].root;
  while (strips[strip].depth > 1) strip = strips[strip].parent;
  return strip;
}

const tickBefore = (ticks: Tick[], entry: number) =>
  firstIndex(ticks.length, (at) => ticks[at].at > entry) - 1;

/** The iterations of the outermost loop that goes round more than once as the table is written. */
function outerTicks(run: Run, writes: number[]): Tick[] {
  const { ledger, sites } = run;
  const byLoop = new Map<number, Tick[]>();
  for (const tick of run.ticks) {
    if (!byLoop.has(tick.site)) byLoop.set(tick.site, []);
    byLoop.get(tick.site)?.push(tick);
  }
  const middle = writes[writes.length >> 1];
  const around = sites[ledger.sites[middle]].loops;
  const turnsOf = (ticks: Tick[]) =>
    tickBefore(ticks, writes[writes.length - 1]) - Math.max(0, tickBefore(ticks, writes[0]));
  // The loop may be in a caller, and is then known only by going round while the writes go on.
  const isUnderWay = (ticks: Tick[]) => ticks[0].at <= writes[0] && turnsOf(ticks) > 0;
  const own = around.map((loop) => byLoop.get(loop) ?? []).find((ticks) => turnsOf(ticks) > 0);
  return own ?? [...byLoop.values()].find(isUnderWay) ?? [];
}

const MOST_LOOKED_AT = 200_000;

/** Whether one picture of the cells would lose what they held: a value is used, and then replaced. */
function isOverwritten(
  run: Run,
  writes: number[],
  ticks: Tick[],
  isOwn: (strip: number) => boolean,
) {
  const { ledger } = run;
  const isOneList = indexOf(run, ledger.strips[writes[0]], ledger.keys[writes[0]]).length === 1;
  /** By cell, the pass in which another first read it. */
  const used = new Map<string, number>();
  const nameOf = (strip: number, key: number) => `${strip} ${key}`;
  const hasRewrite = writes.some((write) => ledger.links[write] !== NONE);
  for (const write of hasRewrite || isOneList ? writes.slice(0, MOST_LOOKED_AT) : []) {
    const pass = tickBefore(ticks, write);
    const usedIn = used.get(nameOf(ledger.strips[write], ledger.keys[write])) ?? Infinity;
    const earlier = ledger.links[write];
    const wasWritten = earlier >= writes[0] && tickBefore(ticks, earlier) < pass;
    if (usedIn <= pass && (wasWritten || (isOneList && usedIn === pass))) return true;
    for (const read of readsOf(ledger, write, isOwn, 8)) {
      const name = nameOf(ledger.strips[read], ledger.keys[read]);
      const isOther = tagAt(ledger, read) === Tag.range || !isSameCell(ledger, read, write);
      if (isOther && (isOneList || !used.has(name))) used.set(name, pass);
    }
  }
  return false;
}

/** Whether a table has two rows, or two places for rows, that are filled in turn. */
function alternates(run: Run, writes: number[], ticks: Tick[]): boolean {
  const { ledger, strips } = run;
  let [last, lastPass, changes] = [NONE, NONE, 0];
  for (const write of writes) {
    const strip = ledger.strips[write];
    if (strips[strip].depth === 0 || strips[strips[strip].root].length !== 2) return false;
    const holder = holderOf(run, strip, true);
    if (holder === last) continue;
    const pass = tickBefore(ticks, write);
    if (pass === lastPass) return false;
    [last, lastPass, changes] = [holder, pass, changes + 1];
  }
  return changes > 2;
}

/** `dependent` are those of the table's `writes` that read another cell. */
export function findPasses(run: Run, table: FoundTable, writes: number[], dependent: number[]) {
  if (dependent.length === 0) return undefined;
  const { ledger, tableOf } = run;
  const isOwn = (strip: number) => run.tables[tableOf[strip]] === table;
  const ticks = outerTicks(run, dependent);
  const isSingle = table.roots.length === 1;
  const isAlternating = isSingle && alternates(run, dependent, ticks);
  if (
    isSingle &&
    !isAlternating &&
    !(ticks.length > 0 && isOverwritten(run, dependent, ticks, isOwn))
  )
    return undefined;

  const { name: symbol = '' } = run.sites[ticks[0]?.site] ?? {};
  const found: Passes = { symbol, passes: [], isAlternating, holdings: new Map() };
  const { passes, holdings } = found;
  const holderAt = (entry: number) => holderOf(run, ledger.strips[entry], isAlternating);
  const heldBy = (holder: number) => holdings.get(holder)?.at(-1)?.pass ?? NONE;
  const turns = new Map<number, number>();
  const firstTurn = tickBefore(ticks, dependent[0]);

  function hold(holder: number, at: number, pass: number) {
    if (!holdings.has(holder)) holdings.set(holder, []);
    if (heldBy(holder) !== pass) holdings.get(holder)?.push({ at, pass });
  }
  function open(holder: number, start: number, turn: number) {
    const { kind = 0, value = 0 } = ticks[turn] ?? {};
    const isBefore = turn < firstTurn || (turn < 0 && start < dependent[0]);
    const counter =
      symbol && turn >= 0
        ? briefly(valueOf(run, kind, value), 7)
        : `${turn < 0 ? passes.length : turn - firstTurn + 1}`;
    passes.push({
      start,
      end: start,
      label: isBefore ? 'start' : counter,
      holder,
      before: heldBy(holder),
    });
    hold(holder, start, passes.length - 1);
    turns.set(holder, turn);
  }
  /** A container that is read before it is written shows what it began with. */
  const ensure = (holder: number) => heldBy(holder) === NONE && open(holder, 0, -2);

  const copies = run.copies.filter(({ from, to }) => isOwn(from) && isOwn(to));
  let copied = 0;
  function copyUpTo(entry: number) {
    for (; copied < copies.length && copies[copied].at <= entry; copied += 1) {
      const [from, to] = [copies[copied].from, copies[copied].to].map((strip) =>
        holderOf(run, strip, isAlternating),
      );
      if (from === to) continue;
      ensure(from);
      hold(to, copies[copied].at, heldBy(from));
      turns.delete(to);
    }
  }
  const inPlace = isSingle && !isAlternating;
  for (let at = 0, turn = -1, next = 0; at < writes.length; at += 1) {
    const [write, holder] = [writes[at], holderAt(writes[at])];
    while (turn + 1 < ticks.length && ticks[turn + 1].at <= write) turn += 1;
    copyUpTo(write);
    const isDependent = dependent[next] === write && ++next > 0;
    const isNew = turns.get(holder) !== Math.max(turn, firstTurn - 1);
    if (isDependent && (isNew || table.mirrors.includes(holder))) {
      const sources = readsOf(ledger, write, isOwn, 8).map(holderAt);
      for (const source of sources) if (source !== holder || inPlace) ensure(source);
      if (table.mirrors.includes(holder)) {
        hold(holder, write, heldBy(sources[0]));
        continue;
      }
    }
    if (isNew) open(holder, write, Math.max(turn, firstTurn - 1));
    passes[heldBy(holder)].end = write;
  }
  copyUpTo(ledger.flags.length);
  return found;
}

/** The pass that holds the value which an entry read or wrote, or `NONE`. */
export function passOf(
  run: Run,
  found: Passes,
  entry: number,
  strip = run.ledger.strips[entry],
): number {
  const holder = holderOf(run, strip, found.isAlternating);
  const holdings = found.holdings.get(holder) ?? [];
  const { pass = NONE } =
    holdings[Math.max(0, firstIndex(holdings.length, (at) => holdings[at].at > entry) - 1)] ?? {};
  if (pass === NONE || tagAt(run.ledger, entry) !== Tag.read) return pass;
  const { start, end, before } = found.passes[pass];
  // While a pass is under way, a cell that it has not yet written is still the pass before's.
  return entry < end && run.ledger.links[entry] < start && before !== NONE ? before : pass;
}
