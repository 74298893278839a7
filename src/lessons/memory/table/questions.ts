import type { PredictQuestion } from '$lib/quiz/question';
import { listed, spell, type Quantity } from '$lib/base/numbers';
import { nameOf, outcomesOf } from '../model/recurrence';
import type { Table } from '../model/solve-table';
import {
  cellQuestion,
  chanceQuestion,
  describe,
  placesToWork,
  readsQuestion,
} from '../words/questions';
import tableTracer, { type TableFrame } from './tracer';

function equalsAt(quantity: Quantity, places: number): string {
  const spelled = spell(quantity, 7, places);
  return `${spelled === quantity.exact ? '=' : '≈'} ${spelled}`;
}

export function tableQuestions(table: Table, step: number): PredictQuestion<TableFrame>[] {
  const { event, state, terms } = tableTracer.frameAt(table, step);
  if (event.type !== 'cell-opened' && event.type !== 'branch-weighed') return [];
  const next = outcomesOf(state).at(terms.length);
  if (!next) {
    const places = placesToWork(table, state);
    const parts = terms.flatMap(({ branch, chance, next, reads }) =>
      reads
        ? `P${branch} = ${chance.exact} leads to ${nameOf(next)} ${equalsAt(reads, places)}`
        : [],
    );
    return [{ ...cellQuestion(table, state), setting: `${listed(parts)}.` }];
  }
  const isUncertain = next.isPossible && next.chance.value < 1;
  return [
    ...(event.type === 'cell-opened' ? [readsQuestion(state)] : []),
    ...(isUncertain ? [chanceQuestion(state, next.branch)] : []),
  ].map((question) => ({
    ...question,
    setting: `In ${nameOf(state)} there are ${describe(state)}`,
  }));
}
