import type { ReportProgress } from '../../trace/tracer';
import { evaluatorOf } from './evaluator';
import type { CellWriter, CellRead, Recurrence } from './recurrence';
import { OUTSIDE, Shape } from './shape';

export const NEVER = 2 ** 31 - 1;
/** The phase that stores a cell. Any other is the number, from 1, of the read that is tried. */
export const STORE = 0;
/** A phase is kept in one byte. */
const MOST_READS = 255;
/** Stands for the index of a cell that is named by a term which is not possible. */
const GUARDED = -2;
const CELLS_A_REPORT = 65_536;

export interface TopDownSolution {
  /** Each cell's value, or NaN if it was never stored. */
  values: Float64Array;
  /** The cell in hand and the phase at each step, from step 1. */
  cells: Int32Array;
  phases: Uint8Array;
  /** The steps at which each cell was first called and was stored, or `NEVER`. */
  calledAt: Int32Array;
  storedAt: Int32Array;
  /** How many calls were open as each cell was called, its own included. */
  depth: Int32Array;
  calls: number;
  /** How many calls it would take with no memo, as a logarithm to base 10: it gets huge. */
  logCallsWithoutMemo: number;
  stored: number;
  /** Whether the last step read outside the table. */
  hasCrashed: boolean;
}

/** Runs a cell's definition for its reads alone. */
class ReadCollector implements CellWriter {
  /** The reads of every open call, in order. Each is a cell's index, `GUARDED` or `OUTSIDE`. */
  readonly indices: number[] = [];
  /** Three places for each read, one on each axis. */
  readonly places: number[] = [];
  count = 0;

  constructor(private readonly shape: Shape) {}

  is(): void {}

  /** A term's cells are named just before the term, so a read is the position of its first cell. */
  at(first: number, second = 0, third = 0): CellRead {
    const { places, count } = this;
    places[3 * count] = first;
    places[3 * count + 1] = second;
    places[3 * count + 2] = third;
    this.indices[count] = this.shape.indexAt(first, second, third);
    this.count = count + 1;
    return count as CellRead;
  }

  all(...reads: CellRead[]): CellRead {
    return Math.min(this.count, ...reads) as CellRead;
  }

  term(_: string, isPossible: boolean, __: number, read?: CellRead): void {
    if (!isPossible && read !== undefined) this.indices.fill(GUARDED, read, this.count);
  }
}

function copyInto<Column extends Int32Array | Uint8Array>(larger: Column, column: Column): Column {
  larger.set(column);
  return larger;
}

/** Memoised recursion from the table's last cell, on a stack of its own. */
export function solveTopDown(recurrence: Recurrence, report?: ReportProgress): TopDownSolution {
  const shape = new Shape(recurrence);
  const { size } = shape;
  const logCalls = new Float64Array(size);
  const calledAt = new Int32Array(size).fill(NEVER);
  const storedAt = new Int32Array(size).fill(NEVER);
  const depth = new Int32Array(size);
  const evaluator = evaluatorOf(recurrence, shape);
  const reads = new ReadCollector(shape);
  // An open call's reads start at `from`, and `next` is the one to try. `read` is the one that called it.
  const stack: { index: number; read: number; from: number; next: number }[] = [];
  let step = 0;
  let calls = 1;
  let stored = 0;
  let hasCrashed = false;

  const { indices, places } = reads;

  /** Calls the cell that a read names. */
  function call(read: number) {
    const index = indices[read];
    const from = reads.count;
    recurrence.define(reads, places[3 * read], places[3 * read + 1], places[3 * read + 2]);
    if (reads.count - from > MOST_READS)
      throw new Error(`A call may read up to ${MOST_READS} cells.`);
    calledAt[index] = step;
    stack.push({ index, read, from, next: from });
    depth[index] = stack.length;
  }
  /** The logarithm of how many calls a cell makes with no memo: its own, and those of all its reads. */
  function logCallsFrom(from: number, cell: number): number {
    let most = 0;
    let total = 1;
    for (let at = from; at < reads.count; at += 1) {
      if (indices[at] < 0 || indices[at] === cell) continue;
      const log = logCalls[indices[at]];
      total = log > most ? total * Math.exp(most - log) + 1 : total + Math.exp(log - most);
      most = Math.max(most, log);
    }
    return most + Math.log(total);
  }

  reads.at(...shape.placesAt(size - 1));
  call(0);
  const room = reads.count * size + 1;
  let cells = new Int32Array(room);
  let phases = new Uint8Array(room);
  while (stack.length > 0 && !hasCrashed) {
    step += 1;
    if (step === cells.length) {
      cells = copyInto(new Int32Array(2 * step), cells);
      phases = copyInto(new Uint8Array(2 * step), phases);
    }
    const top = stack[stack.length - 1];
    const { index, read, from } = top;
    cells[step] = index;
    if (top.next === reads.count) {
      evaluator.store(index, places[3 * read], places[3 * read + 1], places[3 * read + 2]);
      logCalls[index] = logCallsFrom(from, index);
      storedAt[index] = step;
      reads.count = from;
      stack.pop();
      stored += 1;
      if (stored % CELLS_A_REPORT === 0) report?.(stored / size);
      continue;
    }
    const next = indices[top.next];
    top.next += 1;
    phases[step] = top.next - from;
    hasCrashed = next === OUTSIDE;
    if (next < 0 || next === index) continue;
    calls += 1;
    if (calledAt[next] === NEVER) call(top.next - 1);
    else if (storedAt[next] === NEVER)
      throw new Error(`${shape.nameOf(shape.cellAt(next))} waits for itself.`);
  }
  return {
    values: evaluator.values,
    cells: cells.subarray(0, step + 1),
    phases: phases.subarray(0, step + 1),
    calledAt,
    storedAt,
    depth,
    calls,
    logCallsWithoutMemo: logCalls[size - 1] / Math.LN10,
    stored,
    hasCrashed,
  };
}
