import type { ReportProgress } from '$lib/trace/tracer';
import { cellCount, indexOf, stateAt } from './cells';
import type { Branch } from './recurrence';

/** A step is a cell and a phase: 1 to 4 try that branch, and this one stores the result. */
export const STORE = 5;
export const PHASES = 8;
export const NEVER = 2 ** 31 - 1;

export interface TopDown {
  cards: number;
  values: Float64Array;
  /** By step from 1: `cell * PHASES + phase`. */
  steps: Int32Array;
  /** By cell: the steps at which it was first called and stored, or `NEVER`. */
  calledAt: Int32Array;
  storedAt: Int32Array;
  /** By cell: how many calls were open, its own included. */
  depth: Uint16Array;
  calls: number;
  stored: number;
  /** Whether the last step read outside the table. */
  hasCrashed: boolean;
}

/** The memoised recursion, on a stack of its own. The guard of the branch `unguarded` is left out. */
export function solveTopDown(deck: number, unguarded?: Branch, report?: ReportProgress): TopDown {
  const cells = cellCount(deck);
  const values = new Float64Array(cells);
  const steps = new Int32Array(STORE * cells + 1);
  const [calledAt, storedAt] = [
    new Int32Array(cells).fill(NEVER),
    new Int32Array(cells).fill(NEVER),
  ];
  const depth = new Uint16Array(cells);
  const stack = [{ cell: cells - 1, cards: deck, known: 0, phase: 0 }];
  [calledAt[cells - 1], depth[cells - 1]] = [0, 1];
  let [step, calls, stored, hasCrashed] = [0, 1, 0, false];

  while (stack.length > 0 && !hasCrashed) {
    const call = stack[stack.length - 1];
    const { cell, cards, known } = call;
    const [unknown, fresh, row] = [cards - known, cards - 2 * known, cards / 2 + 1];
    const phase = (call.phase = cards === 0 ? STORE : call.phase + 1);
    steps[++step] = cell * PHASES + phase;
    if (phase === STORE) {
      const second = fresh > 0 ? fresh / (unknown * (unknown - 1)) : 0;
      if (known > 0) values[cell] += (known / unknown) * (1 + values[cell - row + 1]);
      if (fresh > 0)
        values[cell] += second * (1 + values[cell - row] + known * (2 + values[cell - row]));
      if (fresh > 2) values[cell] += second * (fresh - 2) * (1 + values[cell - 2]);
      storedAt[cell] = step;
      stack.pop();
      if (++stored % 65_536 === 0) report?.(stored / cells);
      continue;
    }
    const isPossible =
      phase === 1
        ? known > 0
        : phase === 2
          ? fresh > 0
          : phase === 3
            ? fresh > 0 && known > 0
            : fresh > 2;
    hasCrashed = !isPossible && phase === unguarded;
    if (!isPossible) continue;
    calls += 1;
    const next = phase === 1 ? cell - row + 1 : phase === 4 ? cell - 2 : cell - row;
    if (calledAt[next] !== NEVER) continue;
    calledAt[next] = step;
    depth[next] = stack.push({
      cell: next,
      cards: phase === 4 ? cards : cards - 2,
      known: known + (phase === 1 ? -1 : phase === 4 ? 2 : 0),
      phase: 0,
    });
  }
  return {
    cards: deck,
    values,
    steps: steps.subarray(0, step + 1),
    calledAt,
    storedAt,
    depth,
    calls,
    stored,
    hasCrashed,
  };
}

/** How many calls the same recursion makes with no memo, as a logarithm to base 10: it gets huge. */
export function logCallsWithoutMemo(deck: number): number {
  const logs = new Float64Array(cellCount(deck));
  for (let cell = 1; cell < logs.length; cell += 1) {
    const { cards, known } = stateAt(cell);
    const [fresh, above] = [cards - 2 * known, indexOf({ cards: cards - 2, known })];
    const first = known > 0 ? logs[above + 1] : -Infinity;
    const middle = fresh > 0 ? logs[above] + (known > 0 ? Math.LN2 : 0) : -Infinity;
    const fourth = fresh > 2 ? logs[cell - 2] : -Infinity;
    const most = Math.max(first, middle, fourth);
    logs[cell] =
      most +
      Math.log(
        Math.exp(-most) +
          Math.exp(first - most) +
          Math.exp(middle - most) +
          Math.exp(fourth - most),
      );
  }
  return logs[logs.length - 1] / Math.LN10;
}
