import Fraction from 'fraction.js';
import type { ReportProgress } from '../../trace/tracer';
import { evaluatorOf } from './evaluator';
import type { Recurrence, SolvedTable } from './recurrence';
import { OUTSIDE, Shape } from './shape';
import { recordCell, weightOf } from './terms';
import { infinityText } from './working';

export interface FilledTable extends SolvedTable {
  /** For each cell, how many steps the cells before it take. A last entry counts the steps of all. */
  stepsBefore: Int32Array;
}

const CELLS_A_REPORT = 50_000;

/** Fills a table in order. Each cell is written once, so the table is its own history. */
export function fillTable(
  recurrence: Recurrence,
  isExact = false,
  report?: ReportProgress,
): FilledTable {
  const shape = new Shape(recurrence);
  const evaluator = evaluatorOf(recurrence, shape);
  const { values } = evaluator;
  const stepsBefore = new Int32Array(shape.size + 1);
  let reported = 0;
  for (let row = 0; row < shape.rows; row += 1) {
    const stop = evaluator.storeRow(row, stepsBefore);
    if (stop < shape.starts[row + 1]) throw faultAt(recurrence, shape, stop);
    if (shape.starts[row] - reported > CELLS_A_REPORT) {
      reported = shape.starts[row];
      report?.(reported / shape.size);
    }
  }
  return {
    values,
    stepsBefore,
    exact: isExact ? fillExactly(recurrence, shape, values, report) : undefined,
  };
}

/** Why a cell has no value, for whoever wrote its definition. */
function faultAt(recurrence: Recurrence, shape: Shape, index: number): Error {
  const cell = shape.cellAt(index);
  const name = shape.nameOf(cell);
  const reads = recordCell(recurrence, shape, cell)
    .terms.filter(({ isPossible }) => isPossible)
    .flatMap(({ cells }) => cells);
  const outside = reads.find((read) => shape.indexOf(read) === OUTSIDE);
  if (outside)
    return new Error(
      `${name} reads ${shape.nameOf(outside)}, which is outside the table. Say when that term is possible.`,
    );
  const later = reads.find((read) => shape.indexOf(read) > index);
  if (later)
    return new Error(
      `${name} reads ${shape.nameOf(later)}, which is not filled yet. Change the order of the axes.`,
    );
  return new Error(`${name} is not a number. Look for a weight of 0/0.`);
}

/** The same table in lowest terms. `values` says which cells are infinite. */
function fillExactly(
  recurrence: Recurrence,
  shape: Shape,
  values: Float64Array,
  report?: ReportProgress,
): string[] {
  const { rule } = recurrence;
  const fractions = new Array<Fraction>(shape.size);
  const one = new Fraction(1);
  const add = (parts: Fraction[]) =>
    parts.reduce((total, part) => total.add(part), new Fraction(0));

  /** Each term is `fixed + loop × x`, where x is the cell itself. */
  function solve(cellIndex: number): Fraction {
    const { terms, base } = recordCell(recurrence, shape, shape.cellAt(cellIndex));
    if (base !== undefined) return new Fraction(base);
    const parts: { fixed: Fraction; loop: Fraction }[] = [];
    for (const term of terms) {
      const others = term.cells
        .map((cell) => shape.indexOf(cell))
        .filter((index) => index !== cellIndex);
      // An infinite cell has no fraction, and a term that reads one cannot have won.
      if (!term.isPossible || others.some((index) => !fractions[index])) continue;
      const weight = new Fraction(weightOf(term).exact);
      const rest = add(others.map((index) => fractions[index])).add(term.amount);
      parts.push({ fixed: rest.mul(weight), loop: weight.mul(term.cells.length - others.length) });
    }
    if (rule === 'sum') {
      const fixed = add(parts.map(({ fixed }) => fixed));
      const loop = add(parts.map(({ loop }) => loop));
      return loop.equals(0) ? fixed : fixed.div(one.sub(loop));
    }
    return parts
      .filter(({ loop }) => loop.lt(1))
      .map(({ fixed, loop }) => fixed.div(one.sub(loop)))
      .reduce((best, part) => (part.lt(best) === (rule === 'min') ? part : best));
  }

  return Array.from(values, (value, index) => {
    report?.(index / shape.size);
    if (!Number.isFinite(value)) return infinityText(value);
    fractions[index] = solve(index);
    return fractions[index].toFraction();
  });
}
