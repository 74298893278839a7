/** What a cell means, in the words of the comment that defines its table. */
import { memoize } from '../../base/memoize';
import { lastPartOf } from '../decisions/statement';
import type { ProgramTrace } from '../layout/trace';
import { NONE } from '../replay/data/dataflow';
import { knownOfCell, withBracesFilled, withoutBraces, type Known } from './braces';
import { definitionsOf, type Definition } from './comments';

/** An index with one of these names could be a word, so it is put in only where it has braces. */
const WORDS = ['a', 'A', 'I'];

/** The comment that says what the table's cells mean. A memo may go by its function's name. */
export const definitionOf = memoize(({ run, grid }: ProgramTrace): Definition | undefined => {
  if (!grid) return undefined;
  const symbols = grid.arrangement.axes.map(({ symbol }) => symbol).join();
  const functions = run.sites.filter(
    ({ role, parameters }) => role === 'enter' && parameters.join() === symbols,
  );
  const names = [...run.tables[grid.table].names, ...functions.map(({ name }) => name)];
  const fits = ({ name, indices }: Definition) =>
    names.map(lastPartOf).includes(name) && indices.length === grid.arrangement.axes.length;
  return definitionsOf(run).find(fits);
});

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
/** What a comment's "i-th" becomes. */
const ordinal = (text: string) => text + (ENDINGS[ORDINALS.select(Number(text))] ?? 'th');

/** The definition's own words, with no braces. */
export const generalMeaning = ({ text }: Definition) => withoutBraces(text);

/** What a cell means, if a comment defines it. A comment with no braces has its indices put in too. */
export function meaningAt(trace: ProgramTrace, place: number): string | undefined {
  const definition = definitionOf(trace);
  if (!definition || place === NONE) return undefined;
  const axisCount = trace.grid?.axes.length ?? 0;
  const nameOf = (axis: number) => definition.indices.at(axis - axisCount);
  return filledMeaning(trace, definition, knownOfCell(trace, place, nameOf));
}

export function filledMeaning(
  trace: ProgramTrace,
  definition: Pick<Definition, 'text' | 'indices'>,
  known: Known,
): string {
  const { text, indices } = definition;
  // In `M_i x M_{i+1}`, the braces are those of a subscript, so the other subscripts are filled too.
  const withSubscripts = /_\{/.test(text) ? text.replace(/_([a-z])\b/g, '_{$1}') : text;
  if (/\{.+\}/.test(text)) return withBracesFilled(trace, withSubscripts, known);
  const isIndex = (word: string) => indices.includes(word) && !WORDS.includes(word);
  // A name that is a word, as in "the amount that is left", is put in only if it is a lone letter
  // or has no article before it.
  return text.replace(
    /(\b(?:the|an?|this|that|its|each|of|total|max|min|maximum|minimum|given) )?([A-Za-z_]\w*)(-?th\b)?/g,
    (whole, article = '', word: string, ending = '') => {
      const [, stem = word] = word.match(/^([a-z])th$/) ?? [];
      const isNoun = article && word.length > 1 && stem === word;
      if (!isIndex(stem) || isNoun) return whole;
      const value = known.get(stem) ?? stem;
      return article + (ending || stem !== word ? ordinal(value) : value);
    },
  );
}
