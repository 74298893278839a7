/** The picture of a stated recurrence. A cell's number is its index in the order of filling. */
import { spell } from '../../../base/numbers';
import type { Shape } from '../../../engines/table/shape';
import type { TableSteps, TermOfCell } from '../../../engines/table/steps';
import type { StatedFrame } from '../../../engines/table/tracer';
import { quantityAt, termValue, type WorkedTerm } from '../../../engines/table/working';
import { heatOf } from '../../../figures/table/look';
import { sheetOf } from '../../../figures/table/sheet';
import type { CellCase, CellCases, CellMarks, TablePicture, TableStep } from '../picture';
import { inSymbols, toneOf } from './working';

/** If no value has more characters than this, cells may be as narrow as that, in px. */
const SHORT_VALUE = 3;
const NARROW_CELL = 30;

const winnerOf = ({ event }: StatedFrame) => ('winner' in event ? event.winner : undefined);

/** The number of the term that is being weighed, or that has won. */
const litTermOf = (frame: StatedFrame) =>
  frame.event.type === 'term-weighed' ? frame.event.term.number : winnerOf(frame);

function casesOf(frame: StatedFrame): CellCases {
  const { event, cell, terms, steps } = frame;
  function stateOf({ number, isPossible }: WorkedTerm): CellCase['state'] {
    if (number > terms.length) return 'waiting';
    if (!isPossible) return 'impossible';
    return number === winnerOf(frame) ? 'won' : 'weighed';
  }
  function caseOf(term: WorkedTerm): CellCase {
    const hasValue = term.number <= terms.length && term.isPossible && term.selves === 0;
    return {
      name: term.name,
      tone: toneOf(term),
      state: stateOf(term),
      formula: term.isPossible ? inSymbols(steps, term) : 'not possible',
      value: hasValue ? spell(termValue(term)) : undefined,
    };
  }
  const litTerm = litTermOf(frame);
  const all = event.type === 'table-opened' ? [] : steps.termsOf(cell);
  return {
    title: steps.shape.nameOf(cell),
    count: all.length,
    caseAt: (position) => caseOf(all[position]),
    followed: Math.max(0, terms.length - 1),
    lit: litTerm === undefined ? undefined : litTerm - 1,
    isSolved: 'value' in event,
  };
}

function marksOf(frame: StatedFrame, terms: TermOfCell[]): CellMarks {
  const { shape } = frame.steps;
  const flows = terms.flatMap(({ cell, term }) =>
    term.cells.map((read) => ({
      from: shape.indexOf(read),
      to: shape.indexOf(cell),
      tone: toneOf(term),
      tag: `${term.number}`,
      isStrong: frame.event.type === 'answer-found' || term.number === litTermOf(frame),
    })),
  );
  return { flows, tones: new Map(flows.map(({ from, tone }) => [from, tone])) };
}

/** Winning terms that read several cells make a tree, which is no path. */
function pathThrough(shape: Shape, winners: TermOfCell[]): number[] {
  if (winners.some(({ term }) => term.cells.length > 1)) return [];
  const cells = winners.flatMap(({ cell, term }) => [cell, ...term.cells]);
  return [...new Set(cells.map((cell) => shape.indexOf(cell)))];
}

function stepAt(frame: StatedFrame): TableStep {
  const { event, terms, filled, steps } = frame;
  const { shape, table } = steps;
  const focus = shape.indexOf(frame.cell);
  const isFilled = (cell: number) => cell < filled;
  const winners = event.type === 'answer-found' ? [...steps.pathTo(frame.cell)] : [];
  const weighed = terms
    .filter(({ isPossible }) => isPossible)
    .map((term) => ({ cell: frame.cell, term }));
  return {
    ...marksOf(frame, winners.length > 0 ? winners : weighed),
    focus,
    isWhole: event.type === 'table-opened' || event.type === 'answer-found',
    cellsInvolved: [focus],
    path: pathThrough(shape, winners),
    lookOf: (cell) => ({
      value: isFilled(cell) ? quantityAt(table, cell) : undefined,
      sign: cell === focus ? '?' : undefined,
    }),
    heat: heatOf(table, isFilled),
    marksOnPointing: (cell) =>
      isFilled(cell) ? marksOf(frame, steps.termsAround(shape.cellAt(cell))) : undefined,
    seekOnPressing: (cell) =>
      `${isFilled(cell) ? 'cell' : 'open'}-${shape.keyOf(shape.cellAt(cell))}`,
    cases: casesOf(frame),
  };
}

/** The table is one layer, as a third axis only adds rows to its sheet. */
export function statedPicture({ recurrence, shape, table }: TableSteps): TablePicture<StatedFrame> {
  const hasShortValues = table.exact?.every(({ length }) => length <= SHORT_VALUE);
  const sheet = { ...sheetOf(shape), narrowest: hasShortValues ? NARROW_CELL : undefined };
  return {
    label: recurrence.meaning,
    layerCount: 1,
    layerExtent: sheet,
    sheetOf: () => sheet,
    layerOf: () => 0,
    pointOf: (cell) => sheet.placeOf(shape.cellAt(cell)),
    keyOf: (cell) => shape.keyOf(shape.cellAt(cell)),
    nameOf: (cell) => shape.nameOf(shape.cellAt(cell)),
    stepAt,
  };
}
