import type { Narration } from '$lib/stage/scene';
import { decimal, grouped, tex, type Quantity } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { freshIn, nameOf, unknownIn } from '../model/recurrence';
import type { Term } from '../model/solve-table';
import type { TableFrame, TableOptions } from './tracer';
import {
  chanceTex,
  inFull,
  sumTex,
  whereNext,
  whyChance,
  whyImpossible,
} from '../words/branch-words';

/** A quantity as the reader asked to see it. */
export const shown = (quantity: Quantity, { numbers }: TableOptions): Quantity =>
  numbers === 'decimals' ? { value: quantity.value } : quantity;

export const shownTerms = (terms: Term[], options: TableOptions): Term[] =>
  terms.map((term) => ({
    ...term,
    chance: shown(term.chance, options),
    reads: term.reads && shown(term.reads, options),
  }));

export function narrateTable(frame: TableFrame, options: TableOptions): Narration {
  const { event, state } = frame;
  const terms = shownTerms(frame.terms, options);
  const cell = nameOf(state);

  switch (event.type) {
    case 'table-opened':
      return {
        caption: `D[T,K] is the average number of moves left with T cards face down, K of them known. We want ${cell}. Each cell needs only cells nearer the end of the game, so we start there.`,
        formula: [`D[T,K] = \\text{expected moves left}`, `${cell} = {?}`],
        line: 'start',
      };
    case 'cell-opened':
      return {
        caption: `${cell}: ${counted(state.cards, 'card')} face down, ${grouped(state.known)} known and ${grouped(unknownIn(state))} unknown. We turn an unknown card, and go through the four branches one by one.`,
        formula: [`T = ${state.cards},\\quad K = ${state.known}`, `${cell} = {?}`],
        line: 'open',
      };
    case 'branch-weighed': {
      const { branch } = event;
      const rest = branch < 4 ? '+\\cdots' : '';
      // Long indices leave room for the newest term alone.
      const latest = sumTex(state.cards < 12 ? terms : terms.slice(-1));
      const earlier = latest.symbols === sumTex(terms).symbols ? '' : '\\cdots+';
      const sum = latest.symbols
        ? [`${cell} = ${earlier}${latest.symbols}${rest}`, `= ${earlier}${latest.numbers}${rest}`]
        : [`${cell} = \\cdots`];
      if (!event.isPossible) {
        return {
          caption: `P${branch} cannot happen here, because ${whyImpossible(state, branch)}. A branch of probability 0 adds nothing, so we never read its cell.`,
          formula: [`\\tone${branch}{P_${branch}} = 0`, ...sum],
          line: branch > 1 && freshIn(state) === 0 ? 'skip2' : `skip${branch}`,
          tone: branch,
        };
      }
      const term = terms[branch - 1];
      return {
        caption: `${whyChance(state, term)} ${whereNext(term)}`,
        formula: [chanceTex(state, term), ...sum],
        line: `p${branch}`,
        tone: branch,
      };
    }
    case 'cell-solved': {
      const value = shown(event, options);
      if (state.cards === 0) {
        return {
          caption:
            'With no cards face down the game is over, so D[0,0] = 0. We work back from this cell.',
          formula: ['D[0,0] = 0'],
          line: 'base',
        };
      }
      const isCertain = terms.filter(({ isPossible }) => isPossible).length === 1;
      const reason = isCertain
        ? 'Only one branch can happen, so we add its move to the cell that it reads'
        : 'For each branch, we add its moves to the cell that it reads, and multiply by its probability. The sum is the cell’s value';
      const { symbols, numbers } = sumTex(terms, value);
      const fraction = value.exact?.includes('/') ? `= ${tex(value, Infinity)}` : '';
      return {
        caption: `${reason}: ${cell} ${inFull(value)}.`,
        // Long indices leave room for the numbers alone.
        formula: [
          ...(state.cards < 20
            ? [`${cell} = ${symbols}`, `= ${numbers}`]
            : [`${cell} = ${numbers}`]),
          ...(numbers.endsWith(fraction) ? [] : [`${cell} ${fraction}`]),
        ],
        line: 'store',
      };
    }
    case 'answer-found': {
      const value = shown(event, options);
      const fraction = value.exact?.includes('/') ? `= ${tex(value, Infinity)}` : '';
      return {
        caption: `A game starts with all ${counted(state.cards, 'card')} face down and none known. So with the best play it takes ${cell} ${inFull(value, 10)} ${plural(value.value, 'move')} on average.`,
        formula: [
          `${cell} ${Number.isInteger(value.value) ? '=' : '\\approx'} ${decimal(value.value, 10)} ${fraction}`,
        ],
        line: 'answer',
      };
    }
  }
}
