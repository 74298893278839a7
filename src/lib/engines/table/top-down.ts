import type { ReportProgress } from '../../trace/tracer';
import { evaluatorOf } from './evaluator';
import type { CellWriter, Read, Recurrence } from './recurrence';
import { OUTSIDE, Shape } from './shape';

export const NEVER = 2 ** 31 - 1;
/** The phase that stores a cell. Any other is the number, from 1, of the read that is tried. */
export const STORE = 0;
const MOST_READS = 255;
const GUARDED = -2;

export interface TopDown {
  /** NaN in a cell that was never stored. */
  values: Float64Array;
  /** By step from 1: the cell in hand, and the phase. */
  cells: Int32Array;
  phases: Uint8Array;
  /** By cell: the steps at which it was first called and stored, or `NEVER`. */
  calledAt: Int32Array;
  storedAt: Int32Array;
  /** By cell: how many calls were open, its own included. */
  depth: Int32Array;
  calls: number;
  /** How many calls it would take with no memo, as a logarithm to base 10: it gets huge. */
  logCallsWithoutMemo: number;
  stored: number;
  /** Whether the last step read outside the table. */
  hasCrashed: boolean;
}

/** Runs a cell's definition for its reads alone. */
class Reads implements CellWriter {
  /** Those of every open call, in order: an index, `GUARDED` or `OUTSIDE`, and the cell's places. */
  readonly indices: number[] = [];
  readonly places: number[] = [];
  count = 0;

  constructor(private readonly shape: Shape) {}

  is(): void {}

  /** A term's cells are named just before it, so a read is where they begin. */
  at(first: number, second = 0, third = 0): Read {
    const { places, count } = this;
    places[3 * count] = first;
    places[3 * count + 1] = second;
    places[3 * count + 2] = third;
    this.indices[count] = this.shape.indexAt(first, second, third);
    return this.count++ as Read;
  }

  all(...reads: Read[]): Read {
    return Math.min(this.count, ...reads) as Read;
  }

  term(_: string, isPossible: boolean, __: number, read?: Read): void {
    if (!isPossible && read !== undefined) this.indices.fill(GUARDED, read, this.count);
  }
}

function grown<Column extends Int32Array | Uint8Array>(column: Column, larger: Column): Column {
  larger.set(column);
  return larger;
}

/** Memoised recursion from the table's last cell, on a stack of its own. */
export function solveTopDown(recurrence: Recurrence, report?: ReportProgress): TopDown {
  const shape = new Shape(recurrence);
  const { size } = shape;
  const logCalls = new Float64Array(size);
  const [calledAt, storedAt, depth] = [NEVER, NEVER, 0].map((fill) =>
    new Int32Array(size).fill(fill),
  );
  const evaluator = evaluatorOf(recurrence, shape);
  const reads = new Reads(shape);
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
    depth[index] = stack.push({ index, read, from, next: from });
  }
  /** The logarithm of one call and all that its reads would make. */
  function logCallsFrom(from: number, own: number): number {
    let most = 0;
    let total = 1;
    for (let at = from; at < reads.count; at += 1) {
      if (indices[at] < 0 || indices[at] === own) continue;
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
    if (++step === cells.length)
      [cells, phases] = [
        grown(cells, new Int32Array(2 * step)),
        grown(phases, new Uint8Array(2 * step)),
      ];
    const top = stack[stack.length - 1];
    const { index, read, from } = top;
    cells[step] = index;
    if (top.next === reads.count) {
      evaluator.store(index, places[3 * read], places[3 * read + 1], places[3 * read + 2]);
      logCalls[index] = logCallsFrom(from, index);
      storedAt[index] = step;
      reads.count = from;
      stack.pop();
      if (++stored % 65_536 === 0) report?.(stored / size);
      continue;
    }
    const next = indices[top.next++];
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
