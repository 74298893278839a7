import { quantityOf } from '$lib/engines/table/working';
import { range, type Quantity } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import Fraction from 'fraction.js';
import { stateReader } from '../model/read-state';
import { cellCount, freshIn, outcomesOf, stateAt, type State } from '../model/recurrence';
import { solveTable, valueAt } from '../model/solve-table';
import type { Rule } from '../model/strategy';
import { leastOf, wholeGameSolver, type Choices } from './whole-game';

/** With `tables` on, two last steps show the solver's values for every state. */
export type ChoicesOptions = { tables: 'off' | 'on' };

/** The moves left on average from the state, if this is chosen whenever the decision comes up now. */
export interface Choice {
  id: string;
  moves: Quantity;
  /** How much worse that is than best play. */
  loss: Quantity;
  /** The moves left on average once the decision has come up. */
  onward: Quantity;
}

export interface Decision {
  rule: Rule;
  /** How likely it is to come up in this move. */
  chance: Quantity;
  /** The strategy's own choice comes first. None if the decision cannot come up. */
  choices: Choice[];
}

export type ChoicesEvent =
  | { type: 'state-shown' }
  | ({ type: 'decision-faced' | 'decision-valued' } & Decision)
  | { type: 'strategy-judged'; best: Quantity; strategy: Quantity }
  /** Each list has a value for every cell of the table, up to the state's row. */
  | { type: 'tables-compared'; strategy: Quantity[]; best: Quantity[] }
  /** `waiting` is `best` with one more pair face down, both of whose cards are known. */
  | { type: 'pair-added'; best: Quantity[]; waiting: Quantity[] };

export type TablesEvent = Extract<ChoicesEvent, { best: Quantity[] }>;

export interface ChoicesFrame {
  event: ChoicesEvent;
  state: State;
  valued: Decision[];
}

const MOMENTS: Partial<Record<ChoicesEvent['type'], string>> = {
  'strategy-judged': 'verdict',
  'tables-compared': 'tables',
  'pair-added': 'waiting',
};

export default smallTracer<State, ChoicesEvent, ChoicesFrame, ChoicesOptions>({
  reader: stateReader,
  options: { tables: { initial: 'off', values: ['off', 'on'] } },
  *solve(state, { options: { tables } }) {
    const analyse = wholeGameSolver();
    const unseen = freshIn(state) / 2;
    const singles = state.known;
    const { best, first, afterMatch, afterNew } = analyse({ unseen, singles, pairs: 0 });
    const [matching, , finding] = outcomesOf(state).map(({ chance }) => new Fraction(chance.exact));
    const found = finding.gt(0)
      ? analyse({ unseen: unseen - 1, singles, pairs: 1 }).first
      : undefined;
    const decisions: [Rule, chance: Fraction, Choices][] = [
      [1, new Fraction(1), first],
      [2, matching, afterMatch],
      [3, matching.neg().add(1), afterNew],
      [
        4,
        finding,
        found ? { collect: found.collect, postpone: found.unknown, paired: found.paired } : {},
      ],
    ];

    yield { type: 'state-shown' };
    for (const [rule, chance, options] of decisions) {
      const choices = Object.entries(options).map(([id, value]) => {
        const loss = value.sub(leastOf(options)).mul(chance);
        return {
          id,
          moves: quantityOf(best.add(loss)),
          loss: quantityOf(loss),
          onward: quantityOf(value),
        };
      });
      const decision = { rule, chance: quantityOf(chance), choices };
      if (choices.length > 1) yield { type: 'decision-faced', ...decision };
      yield { type: 'decision-valued', ...decision };
    }
    const table = solveTable(state.cards);
    yield { type: 'strategy-judged', best: quantityOf(best), strategy: valueAt(table, state) };
    if (tables === 'off') return;

    const cells = range(0, cellCount(state.cards) - 1).map(stateAt);
    const bestWith = (pairs: number) =>
      cells.map((cell) =>
        quantityOf(analyse({ unseen: freshIn(cell) / 2, singles: cell.known, pairs }).best),
      );
    const strategy = cells.map((cell) => valueAt(table, cell));
    const bestTable = bestWith(0);
    yield { type: 'tables-compared', strategy, best: bestTable };
    yield { type: 'pair-added', best: bestTable, waiting: bestWith(1) };
  },
  fold: (past, state) => ({
    event: past[past.length - 1],
    state,
    valued: past.flatMap((event) => (event.type === 'decision-valued' ? event : [])),
  }),
  moment: (event) =>
    'rule' in event
      ? `${event.type === 'decision-faced' ? 'ask' : 'rule'}-${event.rule}`
      : MOMENTS[event.type],
});
