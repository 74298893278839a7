import { range } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import { positionsFrom, tidy, type Position } from '../model/positions';
import {
  halvesOf,
  isOfProof,
  proofFrame,
  proofMoment,
  prove,
  shortStringReader,
  type ProofEvent,
  type ProofFrame,
} from '../model/xor-proof';
import { textOf, type Brackets } from '../model/read-strings';
import { reachedFrom, sumGrid } from '../model/sum-grid';

export type MexEvent =
  | { type: 'graph-built'; positions: Omit<Position, 'value'>[] }
  | { type: 'position-valued'; index: number; text: string; reached: number[]; value: number }
  /** `move` leads to a position of value 0, if there is one. */
  | { type: 'winner-found'; value: number; move?: number }
  /** The string cut into its first group and the rest. */
  | { type: 'sum-opened'; parts: Omit<Position, 'moves'>[]; size: number }
  | { type: 'sum-valued'; row: number; column: number; reached: number[]; value: number }
  | { type: 'sum-compared'; row: number; column: number; value: number };

export interface MexFrame {
  event: MexEvent;
  positions: Omit<Position, 'value'>[];
  /** The values so far, by position. */
  values: number[];
  /** What a question asks about, before it has a value: a position, or a cell of the grid. */
  asked?: number | { row: number; column: number };
  sum?: { parts: Omit<Position, 'moves'>[]; grid: (number | undefined)[][] };
}

/** `proof=on` shows the proof that `why-xor` teaches. No control offers it, but links have it. */
export type MexOptions = { proof: 'off' | 'on' };

/** The grid of two piles is drawn up to this size. */
const MOST_GRID = 7;

function* solveSum(text: string, positions: Position[]): Generator<MexEvent> {
  if (halvesOf(text).includes('')) return;
  const parts = halvesOf(text).map((part) => ({
    text: part,
    value: positions.find((position) => position.text === tidy(part))?.value ?? 0,
  }));
  const [row, column] = parts.map(({ value }) => value);
  const size = Math.max(3, row, column);
  if (size > MOST_GRID) return;
  const grid = sumGrid(size, size);
  yield { type: 'sum-opened', parts, size };
  for (const row of range(1, size)) {
    for (const column of range(1, size)) {
      yield {
        type: 'sum-valued',
        row,
        column,
        reached: reachedFrom(grid, row, column),
        value: grid[row][column],
      };
    }
  }
  yield { type: 'sum-compared', row, column, value: grid[row][column] };
}

export default smallTracer<Brackets, MexEvent | ProofEvent, MexFrame | ProofFrame, MexOptions>({
  reader: shortStringReader,
  options: { proof: { initial: 'off', values: ['off', 'on'] } },
  *solve(input, { options }) {
    if (options.proof === 'on') return yield* prove(textOf(input));
    const positions = positionsFrom(textOf(input));
    yield { type: 'graph-built', positions: positions.map(({ text, moves }) => ({ text, moves })) };
    for (const [index, { text, moves, value }] of positions.entries()) {
      yield {
        type: 'position-valued',
        index,
        text,
        reached: moves.map((move) => positions[move].value),
        value,
      };
    }
    const { text, moves, value } = positions[positions.length - 1];
    yield { type: 'winner-found', value, move: moves.find((move) => positions[move].value === 0) };
    yield* solveSum(text, positions);
  },
  fold(past) {
    const event = past[past.length - 1];
    if (isOfProof(event)) return proofFrame(past.filter(isOfProof));
    const opened = past.find((event) => event.type === 'sum-opened');
    const sizes = range(0, opened?.size ?? 0);
    // Beside an empty pile, a pile is just itself.
    const grid = sizes.map((row) =>
      sizes.map((column) => (row && column ? undefined : row + column)),
    );
    for (const event of past)
      if (event.type === 'sum-valued') grid[event.row][event.column] = event.value;
    return {
      event,
      positions: past.find((event) => event.type === 'graph-built')?.positions ?? [],
      values: past.filter((event) => event.type === 'position-valued').map(({ value }) => value),
      sum: opened && { parts: opened.parts, grid },
    };
  },
  moment(event) {
    if (isOfProof(event)) return proofMoment(event);
    if (event.type === 'position-valued') return `value-${event.text || 'empty'}`;
    if (event.type === 'sum-valued') return `sum-${event.row}-${event.column}`;
    return { 'winner-found': 'winner', 'sum-opened': 'sum' }[event.type as string];
  },
  landmark: ({ type }) =>
    ({ 'graph-built': 'labelling the graph', 'sum-opened': 'two games side by side' })[
      type as string
    ],
});
