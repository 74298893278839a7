/** Deals a table's writes out to its passes, and knows which pass each original holds when. */
import { firstIndex } from '../../trace/timeline';
import { Kind } from '../log/contract';
import { NONE } from '../replay/dataflow';
import type { Iteration } from '../replay/loop-replay';
import type { Run } from '../replay/run';
import { readsOf } from '../replay/sources';
import { shortValue, valueOf } from '../replay/values';
import type { Writes } from './writes';

export interface Pass {
  /** Where in the dataflow its original begins to hold it, and where it is first drawn. */
  start: number;
  shownFrom: number;
  /** Its last write, and the point after which its original is used for something else. */
  end: number;
  until: number;
  label: string;
  /** The original that it fills. */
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
  /** By original: from where in the dataflow on it holds which pass. */
  holdings: Map<number, { at: number; pass: number }[]>;
}

export const START_LABEL = 'start';
export const END_LABEL = 'end';
const LABEL_ROOM = 7;
const BEFORE_LOOP = -1;

/** The original that a pass fills: a root, or one of an alternating table's two rows. */
export function holderOf({ containers }: Run, container: number, isAlternating: boolean): number {
  if (!isAlternating) return containers[container].root;
  while (containers[container].depth > 1) container = containers[container].parent;
  return containers[container].original;
}

/** The pass that a original holds at a point of the dataflow, or `NONE`. */
export function passHeld({ holdings }: Passes, holder: number, time: number): number {
  const own = holdings.get(holder) ?? [];
  const turn = firstIndex(own.length, (at) => own[at].at > time) - 1;
  return own[Math.max(0, turn)]?.pass ?? NONE;
}

/** The counter's values if they are short enough to tell the turns apart, and else 1, 2, 3. */
function labelsOf(run: Run, iterations: Iteration[]) {
  const { name = '' } = run.sites[iterations[0]?.site] ?? {};
  const values = iterations.map(({ kind, value }) => valueOf(run, kind, value));
  const fits = values.every(({ kind, text }) => kind !== Kind.object || text.length <= LABEL_ROOM);
  const symbol = fits ? name : '';
  const labels = values.map((value, turn) =>
    symbol ? shortValue(value, LABEL_ROOM) : `${turn + 1}`,
  );
  return { symbol, labels };
}

class PassBuilder {
  readonly found: Passes;
  /** The latest turn that has a pass. */
  lastTurn = BEFORE_LOOP;
  /** By original: the turn whose writes go into the pass that it holds. */
  readonly #openIn = new Map<number, number>();
  readonly #labels: string[];

  constructor(
    run: Run,
    private readonly iterations: Iteration[],
    isAlternating: boolean,
  ) {
    const { symbol, labels } = labelsOf(run, iterations);
    this.#labels = labels;
    this.found = { symbol, passes: [], isAlternating, holdings: new Map() };
  }

  rawValueAt(holder: number): number {
    return this.found.holdings.get(holder)?.at(-1)?.pass ?? NONE;
  }

  turnOpenIn(holder: number): number | undefined {
    return this.#openIn.get(holder);
  }

  #hold(holder: number, at: number, pass: number): void {
    const { holdings } = this.found;
    if (!holdings.has(holder)) holdings.set(holder, []);
    if (this.rawValueAt(holder) !== pass) holdings.get(holder)?.push({ at, pass });
  }

  #close(holder: number, at: number): void {
    const pass = this.found.passes[this.rawValueAt(holder)];
    if (pass?.holder === holder) pass.until = Math.max(pass.end, Math.min(pass.until, at - 1));
    this.#openIn.delete(holder);
  }

  #labelOf(turn: number): string {
    const { passes } = this.found;
    if (this.iterations.length === 0)
      return turn === BEFORE_LOOP ? START_LABEL : `${passes.length}`;
    return turn === BEFORE_LOOP ? START_LABEL : (this.#labels[turn] ?? END_LABEL);
  }

  /** `turn` may be one past the last, for what is written after the loop. */
  open(holder: number, turn: number, shownFrom: number): void {
    const { passes, holdings } = this.found;
    const held = passes[this.rawValueAt(holder)];
    const since = Math.max(holdings.get(holder)?.at(-1)?.at ?? 0, (held?.end ?? NONE) + 1);
    const start = Math.max(since, Math.min(shownFrom, this.iterations[turn]?.at ?? shownFrom));
    const until = turn === BEFORE_LOOP ? this.iterations[0]?.at : this.iterations[turn]?.until;
    const before = this.rawValueAt(holder);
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

  /** A original that is read before it is written shows what it began with. */
  ensure(holder: number): void {
    if (this.rawValueAt(holder) === NONE) this.open(holder, BEFORE_LOOP, 0);
  }

  copy(from: number, to: number, at: number): void {
    if (from === to) return;
    this.ensure(from);
    this.#close(from, at + 1);
    this.#close(to, at);
    this.#hold(to, at, this.rawValueAt(from));
  }

  write(holder: number, entry: number): void {
    const pass = this.found.passes[this.rawValueAt(holder)];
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
  iterations: Iteration[],
  isAlternating: boolean,
): Passes {
  const { dataflow, containers, tableOf } = run;
  const { roots, mirrors } = run.tables[table];
  const builder = new PassBuilder(run, iterations, isAlternating);
  const isInPlace = roots.length === 1 && !isAlternating;
  const isOwn = (container: number) => tableOf[container] === table;
  const holderAt = (entry: number) => holderOf(run, dataflow.containers[entry], isAlternating);
  const sourcesOf = (write: number) => readsOf(dataflow, write, isOwn, 8).map(holderAt);
  const copies = run.copies.filter(({ from, to }) => isOwn(from) && isOwn(to));
  const filled = new Set([...all.map(holderAt), ...copies.map(({ to }) => containers[to].root)]);
  const isMadeInLoop = (root: number) =>
    iterations.length > 0 && containers[root].born > iterations[0].at;
  /** Rows that a turn makes and never writes. */
  const unwritten = roots
    .filter((root) => !filled.has(root) && isMadeInLoop(root))
    .sort((one, other) => containers[one].born - containers[other].born);
  let nextWrite = 0;
  let nextDependent = 0;
  let nextCopy = 0;

  /** Makes the copies up to an entry. Gives the original of the last. */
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
          !isDependent && worked.size > 0 && iterations.length > 0 && turn < iterations.length;
        builder.open(holder, turn + Number(isForNext), isDependent ? write - 1 : write);
      }
      if (isDependent && turn !== BEFORE_LOOP) worked.add(holder);
      builder.write(holder, write);
    }
  }

  deal(BEFORE_LOOP, iterations[0]?.at ?? dependent[0]);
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
      const isCopy = copies.some(({ at, to }) => at <= write && containers[to].root === source);
      if (
        isMade &&
        !isCopy &&
        write < (firstWrites.get(source) ?? Infinity) &&
        source !== holderAt(write)
      )
        builder.ensure(source);
    }
  for (const [turn, iteration] of iterations.entries()) {
    const until = iterations[turn + 1]?.at ?? iteration.until;
    if (isInPlace) builder.open(roots[0], turn, iteration.at);
    deal(turn, until);
    if (builder.lastTurn >= turn) continue;
    const made = unwritten.find(
      (root) => containers[root].born <= until && builder.rawValueAt(root) === NONE,
    );
    const holder = made ?? copyUpTo(until);
    if (holder !== NONE) builder.open(holder, turn, until - 1);
  }
  deal(iterations.length, Infinity);
  copyUpTo(Infinity);
  return builder.found;
}
