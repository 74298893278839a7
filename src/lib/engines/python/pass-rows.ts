/** Deals a table's writes out to its passes, and knows which pass each container holds when. */
import { firstIndex } from '../../trace/timeline';
import { Kind, NONE } from './ledger';
import type { Tick } from './replay';
import type { Run } from './run';
import { readsOf } from './sources';
import { briefly, valueOf } from './values';
import type { Writes } from './writes';

export interface Pass {
  /** Where in the ledger its container begins to hold it, and where it is first drawn. */
  start: number;
  shownFrom: number;
  /** Its last write, and the point after which its container is used for something else. */
  end: number;
  until: number;
  label: string;
  /** The container that it fills. */
  holder: number;
  /** The pass whose values it begins with, or `NONE`. */
  before: number;
}

export interface Passes {
  /** The outer loop's counter, if it has one that is fit to show. */
  symbol: string;
  passes: Pass[];
  /** The table is two rows that take turns, as with `dp[i % 2]`, so its first index only picks one. */
  isAlternating: boolean;
  /** By container: from where in the ledger on it holds which pass. */
  holdings: Map<number, { at: number; pass: number }[]>;
}

export const START_LABEL = 'start';
export const END_LABEL = 'end';
const LABEL_ROOM = 7;
const BEFORE_LOOP = -1;

/** The container that a pass fills: a root, or one of an alternating table's two rows. */
export function holderOf({ strips }: Run, strip: number, isAlternating: boolean): number {
  if (!isAlternating) return strips[strip].root;
  while (strips[strip].depth > 1) strip = strips[strip].parent;
  return strips[strip].container;
}

/** The pass that a container holds at a point of the ledger, or `NONE`. */
export function passHeld({ holdings }: Passes, holder: number, time: number): number {
  const own = holdings.get(holder) ?? [];
  const turn = firstIndex(own.length, (at) => own[at].at > time) - 1;
  return own[Math.max(0, turn)]?.pass ?? NONE;
}

/** The counter's values if they are short enough to tell the turns apart, and else 1, 2, 3. */
function labelsOf(run: Run, ticks: Tick[]) {
  const { name = '' } = run.sites[ticks[0]?.site] ?? {};
  const values = ticks.map(({ kind, value }) => valueOf(run, kind, value));
  const fits = values.every(({ kind, text }) => kind !== Kind.object || text.length <= LABEL_ROOM);
  const symbol = fits ? name : '';
  const labels = values.map((value, turn) => (symbol ? briefly(value, LABEL_ROOM) : `${turn + 1}`));
  return { symbol, labels };
}

class PassBuilder {
  readonly found: Passes;
  /** The latest turn that has a pass. */
  lastTurn = BEFORE_LOOP;
  /** By container: the turn whose writes go into the pass that it holds. */
  readonly #openIn = new Map<number, number>();
  readonly #labels: string[];

  constructor(
    run: Run,
    private readonly ticks: Tick[],
    isAlternating: boolean,
  ) {
    const { symbol, labels } = labelsOf(run, ticks);
    this.#labels = labels;
    this.found = { symbol, passes: [], isAlternating, holdings: new Map() };
  }

  heldBy(holder: number): number {
    return this.found.holdings.get(holder)?.at(-1)?.pass ?? NONE;
  }

  turnOpenIn(holder: number): number | undefined {
    return this.#openIn.get(holder);
  }

  #hold(holder: number, at: number, pass: number): void {
    const { holdings } = this.found;
    if (!holdings.has(holder)) holdings.set(holder, []);
    if (this.heldBy(holder) !== pass) holdings.get(holder)?.push({ at, pass });
  }

  #close(holder: number, at: number): void {
    const pass = this.found.passes[this.heldBy(holder)];
    if (pass?.holder === holder) pass.until = Math.max(pass.end, Math.min(pass.until, at - 1));
    this.#openIn.delete(holder);
  }

  #labelOf(turn: number): string {
    const { passes } = this.found;
    if (this.ticks.length === 0) return turn === BEFORE_LOOP ? START_LABEL : `${passes.length}`;
    return turn === BEFORE_LOOP ? START_LABEL : (this.#labels[turn] ?? END_LABEL);
  }

  /** `turn` may be one past the last, for what is written after the loop. */
  open(holder: number, turn: number, shownFrom: number): void {
    const { passes, holdings } = this.found;
    const held = passes[this.heldBy(holder)];
    const since = Math.max(holdings.get(holder)?.at(-1)?.at ?? 0, (held?.end ?? NONE) + 1);
    const start = Math.max(since, Math.min(shownFrom, this.ticks[turn]?.at ?? shownFrom));
    const until = turn === BEFORE_LOOP ? this.ticks[0]?.at : this.ticks[turn]?.until;
    const before = this.heldBy(holder);
    this.#close(holder, start);
    const label = this.#labelOf(turn);
    passes.push({
      start,
      shownFrom,
      end: start - 1,
      until: (until ?? Infinity) - 1,
      label,
      holder,
      before,
    });
    this.#hold(holder, start, passes.length - 1);
    this.#openIn.set(holder, turn);
    this.lastTurn = Math.max(this.lastTurn, turn);
  }

  /** A container that is read before it is written shows what it began with. */
  ensure(holder: number): void {
    if (this.heldBy(holder) === NONE) this.open(holder, BEFORE_LOOP, 0);
  }

  copy(from: number, to: number, at: number): void {
    if (from === to) return;
    this.ensure(from);
    this.#close(from, at + 1);
    this.#close(to, at);
    this.#hold(to, at, this.heldBy(from));
  }

  write(holder: number, entry: number): void {
    const pass = this.found.passes[this.heldBy(holder)];
    pass.end = entry;
    pass.until = Math.max(pass.until, entry);
  }
}

/** How many of the first writes are asked which containers they read. */
const MOST_FIRST_WRITES = 50;

export function splitIntoPasses(
  run: Run,
  table: number,
  { all, dependent }: Writes,
  ticks: Tick[],
  isAlternating: boolean,
): Passes {
  const { ledger, strips, tableOf } = run;
  const { roots, mirrors } = run.tables[table];
  const builder = new PassBuilder(run, ticks, isAlternating);
  const isInPlace = roots.length === 1 && !isAlternating;
  const isOwn = (strip: number) => tableOf[strip] === table;
  const holderAt = (entry: number) => holderOf(run, ledger.strips[entry], isAlternating);
  const sourcesOf = (write: number) => readsOf(ledger, write, isOwn, 8).map(holderAt);
  const copies = run.copies.filter(({ from, to }) => isOwn(from) && isOwn(to));
  const filled = new Set([...all.map(holderAt), ...copies.map(({ to }) => strips[to].root)]);
  const isMadeInLoop = (root: number) => ticks.length > 0 && strips[root].born > ticks[0].at;
  /** Rows that a turn makes and never writes. */
  const unwritten = roots
    .filter((root) => !filled.has(root) && isMadeInLoop(root))
    .sort((one, other) => strips[one].born - strips[other].born);
  let nextWrite = 0;
  let nextDependent = 0;
  let nextCopy = 0;

  /** Makes the copies up to an entry. Gives the container of the last. */
  function copyUpTo(entry: number): number {
    let copy = NONE;
    for (; nextCopy < copies.length && copies[nextCopy].at <= entry; nextCopy += 1) {
      const { at, from, to } = copies[nextCopy];
      copy = holderOf(run, to, isAlternating);
      builder.copy(holderOf(run, from, isAlternating), copy, at);
    }
    return copy;
  }

  /** Deals out the writes before `until`. */
  function deal(turn: number, until: number): void {
    const worked = new Set<number>();
    const mirrored = new Set<number>();
    for (; nextWrite < all.length && all[nextWrite] < until; nextWrite += 1) {
      const write = all[nextWrite];
      const holder = holderAt(write);
      const isDependent = dependent[nextDependent] === write;
      nextDependent += Number(isDependent);
      copyUpTo(write);
      if (isDependent && mirrors.includes(holder)) {
        if (!mirrored.has(holder)) builder.copy(sourcesOf(write)[0] ?? holder, holder, write);
        mirrored.add(holder);
        continue;
      }
      const openIn = builder.turnOpenIn(holder);
      if (openIn === undefined || openIn < turn) {
        if (isDependent)
          sourcesOf(write)
            .filter((one) => one !== holder)
            .forEach((one) => builder.ensure(one));
        // A row that is cleared once the turn's work is done is the next turn's.
        const isForNext =
          !isDependent && worked.size > 0 && ticks.length > 0 && turn < ticks.length;
        builder.open(holder, turn + Number(isForNext), isDependent ? write - 1 : write);
      }
      if (isDependent && turn !== BEFORE_LOOP) worked.add(holder);
      builder.write(holder, write);
    }
  }

  deal(BEFORE_LOOP, ticks[0]?.at ?? dependent[0]);
  if (isInPlace) builder.ensure(roots[0]);
  const firstWrites = new Map(
    all
      .slice(0, MOST_FIRST_WRITES)
      .toReversed()
      .map((one) => [holderAt(one), one]),
  );
  for (const write of dependent.slice(0, MOST_FIRST_WRITES))
    for (const source of sourcesOf(write)) {
      const isMade = isAlternating || !isMadeInLoop(source);
      const isCopy = copies.some(({ at, to }) => at <= write && strips[to].root === source);
      if (
        isMade &&
        !isCopy &&
        write < (firstWrites.get(source) ?? Infinity) &&
        source !== holderAt(write)
      )
        builder.ensure(source);
    }
  for (const [turn, tick] of ticks.entries()) {
    const until = ticks[turn + 1]?.at ?? tick.until;
    if (isInPlace) builder.open(roots[0], turn, tick.at);
    deal(turn, until);
    if (builder.lastTurn >= turn) continue;
    const made = unwritten.find(
      (root) => strips[root].born <= until && builder.heldBy(root) === NONE,
    );
    const holder = made ?? copyUpTo(until);
    if (holder !== NONE) builder.open(holder, turn, until - 1);
  }
  deal(ticks.length, Infinity);
  copyUpTo(Infinity);
  return builder.found;
}
