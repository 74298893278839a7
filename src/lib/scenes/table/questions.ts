import type { SteppedFrame } from '../../engines/table/tracer';
import { quantityAt, valueOf } from '../../engines/table/working';
import { numberQuestion } from '../../quiz/number-question';
import { pickQuestion, type Mistake, type PredictQuestion } from '../../quiz/question';
import { equals, listed, sum } from '../../base/numbers';
import { BEST } from './words';
import { inSymbols } from './working';

const MOST_LISTED = 6;

/** As a cell is opened: which cells it reads. Once its terms are in: its value. */
export function questionsAt({
  event,
  cell,
  terms,
  steps,
}: SteppedFrame): PredictQuestion<SteppedFrame>[] {
  if (event.type !== 'cell-opened' && event.type !== 'term-weighed') return [];
  const {
    shape,
    recurrence: { rule, meaning },
  } = steps;
  const name = shape.nameOf(cell);
  const key = shape.keyOf(cell);
  const all = steps.termsOf(cell);
  const possible = all.filter(({ isPossible }) => isPossible);
  const cases = listed(possible.map((term) => `“${term.name}” is ${inSymbols(steps, term)}`));

  if (event.type === 'cell-opened') {
    const reads = possible.flatMap(({ cells }) => cells.map((one) => shape.keyOf(one)));
    const wording = {
      id: `reads-${key}`,
      prompt: `Which cells does ${name} read?`,
      hint: `Go through the cases: ${listed(all.map((term) => `“${term.name}”`))}. Where does each possible one leave you?`,
      worked: `${cases}.`,
    };
    const question = pickQuestion(wording, 'Pick them in the table, then check.', reads);
    return reads.length > 0
      ? [{ ...question, setting: `Each cell is ${meaning}. Next is ${name}.` }]
      : [];
  }

  const value = quantityAt(steps.table, shape.indexOf(cell));
  if (terms.length < all.length || possible.length < 2 || !Number.isFinite(value.value)) return [];
  const values = possible.map((term) => valueOf(term).value).filter(Number.isFinite);
  // A cell that is read may be out of view.
  const reads = possible.flatMap(({ cells, reads }) =>
    cells.flatMap((one, at) =>
      shape.keyOf(one) === key ? [] : `${shape.nameOf(one)} ${equals(reads[at])}`,
    ),
  );
  const known =
    reads.length > 0 && reads.length <= MOST_LISTED
      ? `It reads ${listed([...new Set(reads)])}.`
      : '';
  const way =
    rule === 'sum'
      ? 'Add the cases up.'
      : `Only one case can be chosen, so take the ${BEST[rule]}.`;
  const mistakes: Mistake<number>[] = [
    ...values.map((gives) => ({
      id: 'one-case',
      gives,
      message: `That is what one case gives. ${way}`,
    })),
    { id: 'sum', gives: sum(values), message: `That adds the cases up. ${way}` },
  ];
  const wording = {
    id: `cell-${key}`,
    prompt: `What is ${name}?`,
    hint: `Put the values of the outlined cells into each case. ${way}`,
    worked: `${cases}, so ${name} ${equals(value)}.`,
  };
  const question = numberQuestion(
    wording,
    value.value,
    Number.isInteger(value.value) ? 'whole' : 'hundredths',
    () => mistakes,
  );
  return [{ ...question, setting: `All the cases of ${name} are in. ${known}` }];
}
