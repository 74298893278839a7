import { mex } from '$lib/engines/game/game';
import { smallTracer } from '$lib/trace/small-tracer';
import { solveForest, type Forest } from '../model/forest';
import { mexValuer, movesFrom } from '../model/positions';
import { forestOf, stringReader, textOf, type Brackets } from '../model/read-strings';

export type WrapEvent =
  | { type: 'inside-read'; text: string }
  | { type: 'move-valued'; pair: number; open: number; leaves: string; value: number }
  | { type: 'gap-found' | 'wrapped-gap-found'; value: number }
  | { type: 'pair-added' | 'zero-joined' }
  /** The same moves' values inside the new pair, by pair. */
  | { type: 'moves-shifted'; values: number[] };

export interface WrapFrame {
  event: WrapEvent;
  /** A, without the wrapping pair. */
  text: string;
  forest: Forest;
  moves: Extract<WrapEvent, { type: 'move-valued' }>[];
  gap?: number;
  isWrapped: boolean;
  shifted?: number[];
  hasZero: boolean;
}

const MOMENTS: Record<string, string | undefined> = {
  'gap-found': 'gap',
  'pair-added': 'wrap',
  'moves-shifted': 'shift',
  'zero-joined': 'zero',
};

export default smallTracer<Brackets, WrapEvent, WrapFrame>({
  reader: stringReader({ pairs: 10, why: 'for showing every move' }),
  *solve(input) {
    const text = textOf(input);
    const forest = solveForest(text);
    // From the moves alone: the fast solver adds the very 1 that is to be shown.
    const grundyOf = mexValuer();
    const results = movesFrom(text);
    yield { type: 'inside-read', text };
    for (const [pair, leaves] of results.entries()) {
      yield {
        type: 'move-valued',
        pair,
        open: forest.open[pair] + 1,
        leaves,
        value: grundyOf(leaves),
      };
    }
    yield { type: 'gap-found', value: mex(results.map(grundyOf)) };
    yield { type: 'pair-added' };
    const values = results.map((leaves) => grundyOf(`(${leaves})`));
    if (values.length > 0) yield { type: 'moves-shifted', values };
    yield { type: 'zero-joined' };
    yield { type: 'wrapped-gap-found', value: mex([0, ...values]) };
  },
  fold: (past, input) => ({
    event: past[past.length - 1],
    text: textOf(input),
    forest: forestOf(input),
    moves: past.filter((event) => event.type === 'move-valued'),
    gap: past.flatMap((event) => (event.type === 'gap-found' ? event.value : [])).at(0),
    isWrapped: past.some(({ type }) => type === 'pair-added'),
    shifted: past.find((event) => event.type === 'moves-shifted')?.values,
    hasZero: past.some(({ type }) => type === 'zero-joined'),
  }),
  moment: (event) => (event.type === 'move-valued' ? `move-${event.open}` : MOMENTS[event.type]),
  landmark: ({ type }) =>
    type === 'inside-read'
      ? 'the moves from A'
      : type === 'pair-added'
        ? 'the moves from (A)'
        : undefined,
});
