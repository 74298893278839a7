/** What each task tells and must not be told, so that no question of an assignment answers another. */
import type { Facts } from '$lib/quiz/practice-set';
import { range } from '$lib/base/numbers';
import { indexOf, isSame, keyOf, possibleFrom, stateAt, type State } from '../model/recurrence';
import type { Task } from './tasks';

type CellTask = Extract<Task, { type: 'cell-asked' }>;

/** The values of K in a cell's figure. */
export function columnsShown({ state, shown }: CellTask): number[] {
  return shown ? range(state.known - 1, state.known + 2) : range(0, state.cards / 2);
}

/** The cells whose values a cell's figure gives. */
export function cellsShown(task: CellTask): State[] {
  const { state, shown } = task;
  const reads = possibleFrom(state).map(({ next }) => next);
  return [state.cards - 2, state.cards]
    .flatMap((cards) => columnsShown(task).map((known) => ({ cards, known })))
    .filter((cell) => cell.known <= cell.cards / 2 && indexOf(cell) < indexOf(state))
    .filter((cell) => shown !== 'read' || reads.some((read) => isSame(read, cell)));
}

/** Version 1 cannot draw its cells apart, so their figures give no more than each must. */
export const frameOf = (task: Task, version: 1 | 2): Task =>
  task.type === 'cell-asked' ? { ...task, shown: version === 1 ? 'read' : 'near' } : task;

const valueOf = (cell: State) => `the value of ${keyOf(cell)}`;
const chancesAt = (state: State) => `the chances at ${keyOf(state)}`;
/** A deal that is typed is played out, so it could be the one that another question asks about. */
const anyDealOf = (cards: number) => `the moves of any deal of ${cards} cards`;
const alone = (...facts: string[]): Facts => ({ hides: facts, shows: facts });

export function factsOf(task: Task): Facts {
  switch (task.type) {
    case 'chance-asked':
      return alone(chancesAt(task.state));
    case 'reads-asked':
      return alone(`what ${keyOf(task.state)} reads`);
    case 'table-asked':
      return alone(...range(1, indexOf(task.state)).map(stateAt).map(valueOf));
    case 'cell-asked': {
      const cells = [task.state, ...cellsShown({ ...task, shown: 'near' })];
      return {
        hides: [valueOf(task.state)],
        shows: [...cells.map(valueOf), chancesAt(task.state)],
      };
    }
    case 'moves-asked': {
      const moves = `the moves of ${task.deal.join()}`;
      return { hides: [moves, anyDealOf(task.deal.length)], shows: [moves] };
    }
    case 'deal-asked': {
      const example = `a deal of ${task.deal.length} cards in ${task.moves} moves`;
      return { hides: [example], shows: [example, anyDealOf(task.deal.length)] };
    }
  }
}
