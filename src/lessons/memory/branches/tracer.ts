import type { Quantity } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import { stateReader } from '../model/read-state';
import { freshIn, type State } from '../model/recurrence';
import { solveTable, termsOf, valueAt, type Term } from '../model/solve-table';

export type BranchesEvent =
  | { type: 'state-shown' | 'first-card-split' | 'second-card-split' | 'chances-added' }
  | ({ type: 'chance-counted' | 'branch-priced' } & Term)
  | ({ type: 'mean-found' } & Quantity);

export interface BranchesFrame {
  event: BranchesEvent;
  state: State;
  /** How many of the move's two cards have had their cases split. */
  splits: number;
  counted: Term[];
  priced: Term[];
}

const MOMENTS: Record<string, string | undefined> = {
  'first-card-split': 'first',
  'second-card-split': 'second',
  'chances-added': 'bar',
};

export default smallTracer<State, BranchesEvent, BranchesFrame>({
  reader: stateReader,
  *solve(state) {
    const table = solveTable(state.cards);
    const terms = termsOf(table, state);
    yield { type: 'state-shown' };
    yield { type: 'first-card-split' };
    for (const term of terms) {
      if (term.branch === 2 && freshIn(state) > 0) yield { type: 'second-card-split' };
      yield { type: 'chance-counted', ...term };
    }
    yield { type: 'chances-added' };
    for (const term of terms) if (term.isPossible) yield { type: 'branch-priced', ...term };
    yield { type: 'mean-found', ...valueAt(table, state) };
  },
  fold: (past, state) => ({
    event: past[past.length - 1],
    state,
    splits: past.filter(({ type }) => type.endsWith('split')).length,
    counted: past.flatMap((event) => (event.type === 'chance-counted' ? event : [])),
    priced: past.flatMap((event) => (event.type === 'branch-priced' ? event : [])),
  }),
  moment: (event) =>
    'branch' in event
      ? `${event.type === 'chance-counted' ? 'p' : 'cost-'}${event.branch}`
      : MOMENTS[event.type],
  landmark: ({ type }) =>
    type === 'state-shown'
      ? 'how likely?'
      : type === 'chances-added'
        ? 'how many moves?'
        : undefined,
});
