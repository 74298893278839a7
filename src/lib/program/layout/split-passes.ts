/** Assigns each of a table's writes and copies to a pass. */
import { NONE } from '../replay/data/dataflow';
import { readsOf, SAMPLE_READS, type ContainerFilter } from '../replay/data/sources';
import type { Copy } from '../replay/records/change-replay';
import type { Iteration } from '../replay/records/loop-replay';
import type { Run } from '../replay/run';
import { BEFORE_LOOP, bufferOf, PassBuilder, type Passes } from './pass-rows';
import type { Writes } from './writes';

/** Only this many of the first writes are searched for buffers that are read before they are written. */
const MOST_FIRST_WRITES = 50;

/** Goes through the writes and the copies once, in the order in which they happened. */
class PassSplitter {
  readonly #builder: PassBuilder;
  readonly #isInTable: ContainerFilter;
  readonly #copies: Copy[];
  #nextWrite = 0;
  #nextDependent = 0;
  #nextCopy = 0;

  constructor(
    private readonly run: Run,
    private readonly table: number,
    private readonly writes: Writes,
    private readonly iterations: Iteration[],
    private readonly isAlternating: boolean,
  ) {
    const { tableOf } = run;
    this.#builder = new PassBuilder(run, iterations, isAlternating);
    this.#isInTable = (container) => tableOf[container] === table;
    this.#copies = run.copies.filter(
      ({ from, to }) => this.#isInTable(from) && this.#isInTable(to),
    );
  }

  #bufferAt(entry: number): number {
    return bufferOf(this.run, this.run.dataflow.containers[entry], this.isAlternating);
  }

  #buffersReadBy(write: number): number[] {
    const reads = readsOf(this.run.dataflow, write, this.#isInTable, SAMPLE_READS);
    return reads.map((read) => this.#bufferAt(read));
  }

  #isCreatedInLoop(root: number): boolean {
    const { iterations, run } = this;
    return iterations.length > 0 && run.containers[root].createdAt > iterations[0].at;
  }

  /** The roots that an iteration creates and that nothing fills, oldest first. */
  #unwrittenRoots(): number[] {
    const { containers, tables } = this.run;
    const filled = new Set(this.#copies.map(({ to }) => containers[to].root));
    for (const write of this.writes.all) filled.add(this.#bufferAt(write));
    return tables[this.table].roots
      .filter((root) => !filled.has(root) && this.#isCreatedInLoop(root))
      .sort((first, second) => containers[first].createdAt - containers[second].createdAt);
  }

  /** Applies the copies up to an entry. Returns the buffer that the last one filled, or `NONE`. */
  #applyCopiesUpTo(entry: number): number {
    const { run, isAlternating } = this;
    let target = NONE;
    while (this.#nextCopy < this.#copies.length && this.#copies[this.#nextCopy].at <= entry) {
      const { at, from, to } = this.#copies[this.#nextCopy];
      this.#nextCopy += 1;
      target = bufferOf(run, to, isAlternating);
      this.#builder.copy(bufferOf(run, from, isAlternating), target, at);
    }
    return target;
  }

  /** Opens a pass for a write that reads other cells. The other buffers that it reads need passes first. */
  #openForDependentWrite(write: number, buffer: number, iteration: number): void {
    for (const source of this.#buffersReadBy(write))
      if (source !== buffer) this.#builder.ensure(source);
    this.#builder.open(buffer, iteration, write - 1);
  }

  /** Assigns the writes before the entry `until` to the passes of one iteration. */
  #assignWrites(iteration: number, until: number): void {
    const builder = this.#builder;
    const { all, dependent } = this.writes;
    const { mirrors } = this.run.tables[this.table];
    const hasNextIteration = this.iterations.length > 0 && iteration < this.iterations.length;
    const copiedMirrors = new Set<number>();
    let hasWorked = false;
    while (this.#nextWrite < all.length && all[this.#nextWrite] < until) {
      const write = all[this.#nextWrite];
      this.#nextWrite += 1;
      const buffer = this.#bufferAt(write);
      const isDependent = dependent[this.#nextDependent] === write;
      if (isDependent) this.#nextDependent += 1;
      this.#applyCopiesUpTo(write);
      if (isDependent && mirrors.includes(buffer)) {
        // A row that is copied back cell by cell counts as one copy, at its first write.
        if (!copiedMirrors.has(buffer))
          builder.copy(this.#buffersReadBy(write)[0] ?? buffer, buffer, write);
        copiedMirrors.add(buffer);
        continue;
      }
      const openIteration = builder.openIterationOf(buffer);
      if (openIteration === undefined || openIteration < iteration) {
        // A row that is cleared after an iteration's work belongs to the next iteration.
        const isForNext = hasWorked && hasNextIteration;
        if (isDependent) this.#openForDependentWrite(write, buffer, iteration);
        else builder.open(buffer, isForNext ? iteration + 1 : iteration, write);
      }
      if (isDependent && iteration !== BEFORE_LOOP) hasWorked = true;
      builder.write(buffer, write);
    }
  }

  /** Gives a starting pass to each buffer that the first writes read before anything has filled it. */
  #openStartingPasses(): void {
    const { containers } = this.run;
    const { all, dependent } = this.writes;
    const firstWrites = new Map<number, number>();
    for (const write of all.slice(0, MOST_FIRST_WRITES).reverse())
      firstWrites.set(this.#bufferAt(write), write);
    for (const write of dependent.slice(0, MOST_FIRST_WRITES))
      for (const source of this.#buffersReadBy(write)) {
        if (source === this.#bufferAt(write)) continue;
        const existsBeforeLoop = this.isAlternating || !this.#isCreatedInLoop(source);
        const isCopy = this.#copies.some(
          ({ at, to }) => at <= write && containers[to].root === source,
        );
        const isUnwritten = write < (firstWrites.get(source) ?? Infinity);
        if (existsBeforeLoop && !isCopy && isUnwritten) this.#builder.ensure(source);
      }
  }

  /** An iteration that writes nothing still gets a pass, if it creates a row or copies one. */
  #openEmptyPass(iteration: number, until: number, unwrittenRoots: number[]): void {
    const created = unwrittenRoots.find(
      (root) => this.run.containers[root].createdAt <= until && this.#builder.passIn(root) === NONE,
    );
    const buffer = created ?? this.#applyCopiesUpTo(until);
    if (buffer !== NONE) this.#builder.open(buffer, iteration, until - 1);
  }

  split(): Passes {
    const { iterations } = this;
    const builder = this.#builder;
    const { roots } = this.run.tables[this.table];
    const isInPlace = roots.length === 1 && !this.isAlternating;
    const unwrittenRoots = this.#unwrittenRoots();
    this.#assignWrites(BEFORE_LOOP, iterations[0]?.at ?? this.writes.dependent[0]);
    if (isInPlace) builder.ensure(roots[0]);
    this.#openStartingPasses();
    for (const [index, iteration] of iterations.entries()) {
      const until = iterations[index + 1]?.at ?? iteration.until;
      if (isInPlace) builder.open(roots[0], index, iteration.at);
      this.#assignWrites(index, until);
      if (builder.lastIteration < index) this.#openEmptyPass(index, until, unwrittenRoots);
    }
    this.#assignWrites(iterations.length, Infinity);
    this.#applyCopiesUpTo(Infinity);
    return builder.result;
  }
}

export const splitIntoPasses = (
  run: Run,
  table: number,
  writes: Writes,
  iterations: Iteration[],
  isAlternating: boolean,
): Passes => new PassSplitter(run, table, writes, iterations, isAlternating).split();
