import { equals, listed, sum } from '../../../base/numbers';
import type { StatedFrame } from '../../../engines/table/tracer';
import { quantityAt, termValue, type WorkedTerm } from '../../../engines/table/working';
import type { Mistake } from '../../../quiz/question';
import { sentences } from '../../sentences';
import type { CellQuestion, ReadsQuestion, ValueQuestion } from '../questions';
import { BEST } from './words';
import { inSymbols, possibleOf } from './working';

const MOST_READS_LISTED = 6;

const casesInWords = ({ steps }: StatedFrame, terms: WorkedTerm[]) =>
  listed(terms.map((term) => `“${term.name}” is ${inSymbols(steps, term)}`));

function readsQuestion(frame: StatedFrame): ReadsQuestion {
  const { cell, steps } = frame;
  const { shape, recurrence } = steps;
  const cellName = shape.nameOf(cell);
  const terms = steps.termsOf(cell);
  const possible = possibleOf(terms);
  const caseNames = listed(terms.map((term) => `“${term.name}”`));
  return {
    id: `reads-${shape.keyOf(cell)}`,
    cellName,
    setting: `Each cell is ${recurrence.meaning}. Next is ${cellName}.`,
    hint: `Go through the cases: ${caseNames}. Where does each possible one leave you?`,
    worked: `${casesInWords(frame, possible)}.`,
    readKeys: possible.flatMap(({ cells }) => cells).map((read) => shape.keyOf(read)),
  };
}

/** The values are said as well as shown, because a cell that is read may be out of view. */
function readsInWords({ cell, steps: { shape } }: StatedFrame, possible: WorkedTerm[]) {
  const values = possible
    .flatMap(({ cells, reads }) => cells.map((read, at) => ({ read, value: reads[at] })))
    .filter(({ read }) => shape.indexOf(read) !== shape.indexOf(cell))
    .map(({ read, value }) => `${shape.nameOf(read)} ${equals(value)}`);
  if (values.length === 0 || values.length > MOST_READS_LISTED) return undefined;
  return `It reads ${listed([...new Set(values)])}.`;
}

function mistakesOf(possible: WorkedTerm[], advice: string): Mistake<number>[] {
  const values = possible.map((term) => termValue(term).value).filter(Number.isFinite);
  const message = `That is what one case gives. ${advice}`;
  return [
    ...values.map((gives) => ({ id: 'one-case', gives, message })),
    { id: 'sum', gives: sum(values), message: `That adds the cases up. ${advice}` },
  ];
}

function valueQuestion(frame: StatedFrame): ValueQuestion | undefined {
  const { cell, terms, steps } = frame;
  const { shape, table } = steps;
  const { rule } = steps.recurrence;
  const possible = possibleOf(terms);
  if (terms.length < steps.termsOf(cell).length || possible.length < 2) return undefined;
  const cellName = shape.nameOf(cell);
  const quantity = quantityAt(table, shape.indexOf(cell));
  const advice =
    rule === 'sum'
      ? 'Add the cases up.'
      : `Only one case can be chosen, so take the ${BEST[rule]}.`;
  return {
    id: `cell-${shape.keyOf(cell)}`,
    cellName,
    setting: sentences(`All the cases of ${cellName} are in.`, readsInWords(frame, possible)),
    hint: `Put the values of the outlined cells into each case. ${advice}`,
    worked: `${casesInWords(frame, possible)}, so ${cellName} ${equals(quantity)}.`,
    value: quantity.value,
    mistakes: mistakesOf(possible, advice),
  };
}

/** As a cell is opened, asks which cells it reads. Once its terms are in, asks for its value. */
export function questionsAt(frame: StatedFrame): CellQuestion[] {
  if (frame.event.type === 'cell-opened') return [readsQuestion(frame)];
  const question = frame.event.type === 'term-weighed' ? valueQuestion(frame) : undefined;
  return question ? [question] : [];
}
