/** The caption and formula of each step of a stated recurrence. */
import { about, equals, listed, spell, type Quantity } from '../../../base/numbers';
import { symbolOf } from '../../../engines/table/recurrence';
import type { StatedFrame } from '../../../engines/table/tracer';
import { termValue, type WorkedTerm } from '../../../engines/table/working';
import type { Narration } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { cellValueInWords, CUES, nextCellInWords, PATH_IN_WORDS } from '../words';
import { asTex, decimalPlacesFor, inNumbers, inSymbols, possibleOf, toneOf } from './working';

/** A formula shows only the latest terms, up to this many. */
const MOST_TERMS_WRITTEN = 4;
export const BEST = { min: 'smallest', max: 'largest' };

const equalsTex = (quantity: Quantity) => asTex(equals(quantity)).replace('≈', '\\approx');

const indicesInWords = ({ cell, steps }: StatedFrame) =>
  listed(steps.shape.axes.map((axis) => `${symbolOf(axis)} = ${cell[axis.key]}`));

/** The possible terms so far, joined by the table's rule. Dots stand for those left out or to come. */
function termsTex({ cell, steps, terms }: StatedFrame, write: (term: WorkedTerm) => string) {
  const possible = possibleOf(terms);
  const parts = possible
    .slice(-MOST_TERMS_WRITTEN)
    .map((term) => `\\tone${toneOf(term)}{${asTex(write(term))}}`);
  if (possible.length > MOST_TERMS_WRITTEN) parts.unshift('\\cdots');
  if (terms.length < steps.termsOf(cell).length) parts.push('\\cdots');
  const { rule } = steps.recurrence;
  return rule === 'sum' ? parts.join('+') || '0' : `\\${rule}(${parts.join(',\\;\\allowbreak ')})`;
}

function symbolsTex(frame: StatedFrame): string {
  const { cell, steps } = frame;
  return `${steps.shape.nameOf(cell)} = ${termsTex(frame, (term) => inSymbols(steps, term))}`;
}

function termInWords(frame: StatedFrame, term: WorkedTerm): string {
  if (!term.isPossible)
    return `“${term.name}” is not possible where ${indicesInWords(frame)}, so its cell is never read.`;
  const symbols = inSymbols(frame.steps, term);
  if (term.selves > 0)
    return `“${term.name}” gives ${symbols}. That is this very cell, which we will solve for.`;
  const value = termValue(term);
  const numbers = inNumbers(term, decimalPlacesFor(frame.steps, [term], value.value));
  const working = [symbols];
  if (term.cells.length > 0 && numbers !== spell(value)) working.push(`= ${numbers}`);
  if (symbols !== spell(value)) working.push(equals(value));
  return `“${term.name}” gives ${working.join(' ')}.`;
}

function reasonInWords({ terms, steps }: StatedFrame, winner: WorkedTerm | undefined): string {
  const { rule } = steps.recurrence;
  const possible = possibleOf(terms);
  if (terms.length === 0) return 'This is a base case, and reads no other cell.';
  if (possible.length === 0) return 'No case is possible.';
  if ((winner ? [winner] : possible).some(({ selves }) => selves > 0))
    return 'The cell is on both sides of its own equation, and we solve for it.';
  if (possible.length === 1) return `Only “${possible[0].name}” is possible.`;
  if (rule === 'sum') return 'We add the cases up.';
  return winner ? `The ${BEST[rule]} is “${winner.name}”.` : 'No case leads anywhere.';
}

function solvedFormula(frame: StatedFrame, value: Quantity): string[] {
  const { cell, terms, steps } = frame;
  const possible = possibleOf(terms);
  const result = `${steps.shape.nameOf(cell)} ${equalsTex(value)}`;
  if (possible.length === 0) return [result];
  if (possible.length > MOST_TERMS_WRITTEN || possible.some(({ selves }) => selves > 0))
    return [symbolsTex(frame), result];
  const places = decimalPlacesFor(steps, possible, value.value);
  const numbers = termsTex(frame, (term) => inNumbers(term, places));
  return [symbolsTex(frame), `= ${numbers} ${equalsTex(value)}`];
}

export function narrate(frame: StatedFrame): Narration {
  const { event, cell, terms, steps } = frame;
  const { shape, recurrence } = steps;
  const name = shape.nameOf(cell);

  switch (event.type) {
    case 'table-opened': {
      const anyCell = `${recurrence.name}[${shape.axes.map(symbolOf).join()}]`;
      return {
        caption: `${anyCell} is ${recurrence.meaning}. We want ${name}. Each cell needs only cells before it, so we fill the table in order.`,
        formula: [`${name} = {?}`],
      };
    }
    case 'cell-opened':
      return {
        caption: sentences(
          nextCellInWords(name, { indices: indicesInWords(frame) }),
          `It has ${counted(steps.termsOf(cell).length, 'case')} to weigh.`,
        ),
        cue: CUES.nextCell,
        formula: [`${name} = {?}`],
      };
    case 'term-weighed':
      return {
        caption: termInWords(frame, event.term),
        cue: CUES.nextRead(name),
        tone: toneOf(event.term),
        formula: [symbolsTex(frame)],
      };
    case 'cell-solved': {
      const winner = terms.find(({ number }) => number === event.winner);
      return {
        caption: sentences(reasonInWords(frame, winner), cellValueInWords(name, about(event))),
        cue: CUES.value(name),
        formula: solvedFormula(frame, event),
      };
    }
    case 'answer-found':
      return {
        caption: sentences(
          `The last cell is the answer: ${name} ${equals(event)}.`,
          event.winner !== undefined && PATH_IN_WORDS,
        ),
        formula: [`${name} ${equalsTex(event)}`],
      };
  }
}
