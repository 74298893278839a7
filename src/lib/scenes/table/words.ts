import { symbolOf } from '../../engines/table/recurrence';
import type { SteppedFrame } from '../../engines/table/tracer';
import { valueOf, type WorkedTerm } from '../../engines/table/working';
import type { Narration } from '../../stage/scene';
import { equals, listed, spell, type Quantity } from '../../base/numbers';
import { counted } from '../../trace/numbers';
import { asTex, inNumbers, inSymbols, placesIn, toneOf } from './working';

/** A cell with more terms than this is written with its newest alone. */
const MOST_WRITTEN = 4;
export const BEST = { min: 'smallest', max: 'largest' };

const equalsTex = (quantity: Quantity) => asTex(equals(quantity)).replace('≈', '\\approx');

/** The possible terms so far, joined by the table's rule. */
function joined(
  { steps, terms }: SteppedFrame,
  write: (term: WorkedTerm) => string,
  isWhole: boolean,
): string {
  const possible = terms.filter(({ isPossible }) => isPossible);
  const parts = [
    ...(possible.length > MOST_WRITTEN ? ['\\cdots'] : []),
    ...possible.slice(-MOST_WRITTEN).map((term) => `\\tone${toneOf(term)}{${asTex(write(term))}}`),
    ...(isWhole ? [] : ['\\cdots']),
  ];
  const { rule } = steps.recurrence;
  return rule === 'sum' ? parts.join('+') || '0' : `\\${rule}(${parts.join(',\\;\\allowbreak ')})`;
}

function whyValue({ event, terms, steps }: SteppedFrame): string {
  const { rule } = steps.recurrence;
  const possible = terms.filter(({ isPossible }) => isPossible);
  const winner = 'winner' in event && event.winner && terms[event.winner - 1];
  if (terms.length === 0) return 'This is a base case, and reads no other cell';
  if (possible.length === 0) return 'No case is possible';
  if ((winner ? [winner] : possible).some(({ selves }) => selves))
    return 'The cell is on both sides of its own equation, so we solve for it';
  if (possible.length === 1) return `Only “${possible[0].name}” is possible`;
  if (rule === 'sum') return 'We add the cases up';
  return winner ? `The ${BEST[rule]} is “${winner.name}”` : 'No case leads anywhere';
}

export function narrate(frame: SteppedFrame): Narration {
  const { event, cell, terms, steps } = frame;
  const { shape, recurrence } = steps;
  const name = shape.nameOf(cell);
  const symbols = (isWhole: boolean) =>
    `${name} = ${joined(frame, (term) => inSymbols(steps, term), isWhole)}`;
  const general = `${recurrence.name}[${shape.axes.map(symbolOf)}]`;
  const places = shape.axes.map((axis) => `${symbolOf(axis)} = ${cell[axis.key]}`);

  switch (event.type) {
    case 'table-opened':
      return {
        caption: `${general} is ${recurrence.meaning}. We want ${name}. Each cell needs only cells before it, so we fill the table in order.`,
        formula: [`${name} = {?}`],
      };
    case 'cell-opened':
      return {
        caption: `Next is ${name}, where ${listed(places)}. It has ${counted(steps.termsOf(cell).length, 'case')} to weigh.`,
        formula: [`${name} = {?}`],
      };
    case 'term-weighed': {
      const { term } = event;
      const shared = {
        tone: toneOf(term),
        formula: [symbols(term.number === steps.termsOf(cell).length)],
      };
      if (!term.isPossible)
        return {
          ...shared,
          caption: `“${term.name}” is not possible where ${listed(places)}, so its cell is never read.`,
        };
      const gives = `“${term.name}” gives ${inSymbols(steps, term)}`;
      if (term.selves)
        return { ...shared, caption: `${gives}. That is this very cell, which we will solve for.` };
      const value = valueOf(term);
      const numbers = inNumbers(term, placesIn(steps, [term], value.value));
      const working = numbers === spell(value) || term.cells.length === 0 ? '' : ` = ${numbers}`;
      const isPlain = inSymbols(steps, term) === spell(value);
      return { ...shared, caption: `${gives}${working}${isPlain ? '' : ` ${equals(value)}`}.` };
    }
    case 'cell-solved': {
      const possible = terms.filter(({ isPossible }) => isPossible);
      const digits = placesIn(steps, possible, event.value);
      const hasWorking =
        possible.length > 0 &&
        possible.length <= MOST_WRITTEN &&
        !possible.some(({ selves }) => selves);
      const working = hasWorking
        ? `= ${joined(frame, (term) => inNumbers(term, digits), true)}`
        : name;
      return {
        caption: `${whyValue(frame)}: ${name} ${equals(event)}.`,
        formula: [
          ...(possible.length > 0 ? [symbols(true)] : []),
          `${working} ${equalsTex(event)}`,
        ],
      };
    }
    case 'answer-found':
      return {
        caption: `The last cell is the answer: ${name} ${equals(event)}.${event.winner ? ' The arrows follow each cell’s winning case, and spell out the choices that reach it.' : ''}`,
        formula: [`${name} ${equalsTex(event)}`],
      };
  }
}
