/** Fills the braces of a comment with what is known at a step. */
import { range } from '../../base/numbers';
import { tickPositionsOf } from '../layout/grid';
import { END_LABEL, START_LABEL } from '../layout/pass-rows';
import type { ProgramTrace } from '../layout/trace';
import { axisInputsOf } from './inputs';
import { maskAxisAt, setText } from './masks';
import { sequenceOf } from './sightings';

/** The text of each name that is known at a step. An item's name, such as `a[i-1]`, has no spaces. */
export type Known = Map<string, string>;

const LONGEST_SLICE = 16;

/**
 * The items on a cell's axes, and its indices. `nameOf` gives the name of the index on an axis, if it
 * has one.
 */
export function knownOfCell(
  trace: ProgramTrace,
  place: number,
  nameOf: (axis: number) => string | undefined,
): Known {
  const { grid } = trace;
  const known: Known = new Map();
  if (!grid || place < 0) return known;
  for (const [axis, position] of tickPositionsOf(grid, place).entries()) {
    const { symbol, ticks } = grid.axes[axis];
    const tick = ticks[position];
    for (const { written, textAt } of axisInputsOf(trace)[axis]) {
      const text = textAt(position);
      if (text !== undefined) known.set(written.replace(/\s/g, ''), text);
    }
    const isPasses = axis === 0 && !!grid.passes;
    if (isPasses && (tick === START_LABEL || tick === END_LABEL)) continue;
    const name = isPasses ? symbol : nameOf(axis);
    if (name) known.set(name, maskAxisAt(trace, axis) ? setText(Number(tick)) : `${tick}`);
  }
  return known;
}

/** A sum such as `i - 1`, worked out. */
function numberIn(expression: string, known: Known): number {
  const terms = expression.match(/[-+]?[^-+]+/g) ?? ['?'];
  return terms.reduce((total, term) => {
    const size = term.replace(/^[-+]/, '');
    return total + (term.startsWith('-') ? -1 : 1) * Number(known.get(size) ?? size);
  }, 0);
}

/** What stands for the inside of a pair of braces: a name, a sum, an item or a slice of the input. */
function textFor(trace: ProgramTrace, inside: string, known: Known): string | undefined {
  const expression = inside.replace(/\s/g, '');
  const [, name, from, colon, to] = expression.match(/^([\w.]+)\[([^:]*)(:?)(.*)\]$/) ?? [];
  const number = numberIn(expression, known);
  if (known.has(expression) || !name)
    return known.get(expression) ?? (Number.isNaN(number) ? undefined : `${number}`);
  const { itemAt } = sequenceOf(trace, name);
  const start = from ? numberIn(from, known) : 0;
  if (!colon) return itemAt(start);
  const stop = numberIn(to, known);
  if (Number.isNaN(stop - start)) return undefined;
  const first = Math.max(start, stop - LONGEST_SLICE);
  const items = range(first, stop - 1).map(itemAt);
  if (items.includes(undefined)) return undefined;
  if (items.length === 0) return 'nothing';
  const isText = items.every((item) => item?.length === 1 && !/\d/.test(item));
  const text = (first > start ? '…' : '') + items.join(isText ? '' : ', ');
  return isText ? `“${text}”` : `[${text}]`;
}

const BRACES = /\{([^{}]+)\}/g;
/** The braces of a subscript, as in `M_{i+1}`, stay. So do those that tell a name from a word, as in `a coin of {coin}`. */
export const withoutBraces = (text: string) =>
  text.replace(/(?<![_^])\{([^{}]+)\}/g, (whole, inside: string) =>
    text.replace(BRACES, '').split(' ').includes(inside) ? whole : inside,
  );

const withNamesFilled = (text: string, known: Known) =>
  text.replace(/[A-Za-z_]\w*(?![\w[(])/g, (name) => known.get(name) ?? name);

export const withBracesFilled = (trace: ProgramTrace, text: string, known: Known) =>
  text.replace(
    BRACES,
    (_, inside) => textFor(trace, inside, known) ?? withNamesFilled(inside, known),
  );
