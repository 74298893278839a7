/** A comment's words, with the numbers and the items of the cell in hand put in. */
import { memoize } from '../../base/memoize';
import { range } from '../../base/numbers';
import { shortened } from '../../base/text';
import type { Candidate } from '../decisions/candidate';
import { lastPartOf, siteOf } from '../decisions/statement';
import { cellDepthOf, isTurnStart, turnAfter, turnBefore } from '../decisions/turn';
import { placeAt, tickPositionsOf } from '../layout/grid';
import { END_LABEL, START_LABEL } from '../layout/pass-rows';
import type { ProgramTrace } from '../layout/trace';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { valueAt } from '../replay/values';
import { commentOn, commentOnLine, definitionsOf, type Definition } from './comments';
import { axisInputsOf, itemText, sequenceOf } from './inputs';
import { maskAxisAt, setText } from './masks';

/** The text of each name that is known at a step. */
type Known = Map<string, string>;

const LONGEST_SLICE = 16;
/** An index with one of these names could be a word, so it is put in only where it has braces. */
const WORDS = ['a', 'A', 'I'];
const NAMED_ROLES = ['variable', 'plain-variable', 'assign', 'turn', 'iteration'];

/** The comment that says what the table's cells mean. A memo may go by its function's name. */
export const definitionOf = memoize(({ run, grid }: ProgramTrace): { found?: Definition } => {
  if (!grid) return {};
  const symbols = grid.arrangement.axes.map(({ symbol }) => symbol).join();
  const functions = run.sites.filter(
    ({ role, parameters }) => role === 'enter' && parameters.join() === symbols,
  );
  const names = [...run.tables[grid.table].names, ...functions.map(({ name }) => name)];
  const fits = ({ name, indices }: Definition) =>
    names.map(lastPartOf).includes(name) && indices.length === grid.arrangement.axes.length;
  return { found: definitionsOf(run).find(fits) };
});

/** The cell's indices by their names, and the items on its axes. */
function knownOfCell(trace: ProgramTrace, place: number): Known {
  const { grid } = trace;
  const known: Known = new Map();
  if (!grid || place === NONE) return known;
  for (const [axis, position] of tickPositionsOf(grid, place).entries()) {
    const { symbol, ticks } = grid.axes[axis];
    const tick = ticks[position];
    for (const { written, textAt } of axisInputsOf(trace)[axis]) {
      const text = textAt(position);
      if (text !== undefined) known.set(written.replace(/\s/g, ''), text);
    }
    const isPasses = axis === 0 && !!grid.passes;
    if (isPasses && (tick === START_LABEL || tick === END_LABEL)) continue;
    const name = isPasses ? symbol : definitionOf(trace).found?.indices.at(axis - grid.axes.length);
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

const ORDINALS = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
/** What a comment's "i-th" becomes. */
const ordinal = (text: string) => text + (ENDINGS[ORDINALS.select(Number(text))] ?? 'th');

const BRACES = /\{([^{}]+)\}/g;
const withoutBraces = (text: string) => text.replace(BRACES, '$1');

const withNamesFilled = (text: string, known: Known) =>
  text.replace(/[A-Za-z_]\w*(?![\w[(])/g, (name) => known.get(name) ?? name);

const withBracesFilled = (trace: ProgramTrace, text: string, known: Known) =>
  text.replace(
    BRACES,
    (_, inside) => textFor(trace, inside, known) ?? withNamesFilled(inside, known),
  );

/** The definition's own words, with no braces. */
export const generalMeaning = ({ text }: Definition) => withoutBraces(text);

/** What a comment calls a candidate, with nothing put in. */
export function generalNameOf({ run }: ProgramTrace, candidate: Candidate): string | undefined {
  const comment = commentOn(run, candidate);
  return comment && withoutBraces(comment);
}

/** What a cell means, if a comment defines it. A comment with no braces has its indices put in too. */
export function meaningAt(trace: ProgramTrace, place: number): string | undefined {
  const definition = definitionOf(trace).found;
  if (!definition || place === NONE) return undefined;
  return filledMeaning(trace, definition, knownOfCell(trace, place));
}

export function filledMeaning(
  trace: ProgramTrace,
  definition: Pick<Definition, 'text' | 'indices'>,
  known: Known,
): string {
  const { text, indices } = definition;
  if (/\{.+\}/.test(text)) return withBracesFilled(trace, text, known);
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

/** What is known when a candidate is weighed: its cell, and the variables of its turn so far. */
function knownOfCandidate(trace: ProgramTrace, { write, statement }: Candidate): Known {
  const { run, grid } = trace;
  const known = knownOfCell(trace, grid ? placeAt(run, grid, write) : NONE);
  const around = [...turnBefore(run, write).statements, write, ...turnAfter(run, write).statements];
  const soFar = around.filter((end) => end <= statement);
  // What an earlier turn of an inner loop held is out of date.
  const current = soFar.slice(
    Math.max(
      0,
      soFar.findLastIndex((end) => isTurnStart(run, end)),
    ),
  );
  const counters = soFar.filter((end) => isTurnStart(run, end));
  const entries = current.flatMap((end) => range(startOf(run.dataflow, end), end));
  for (const entry of [...counters, ...entries]) {
    const { role, name, span } = siteOf(run, entry);
    const tag = tagAt(run.dataflow, entry);
    if (tag === Tag.guard || tag === Tag.exit) continue;
    const written = role === 'read' ? run.code.slice(...span).replace(/\s/g, '') : name;
    const isNamed = role === 'read' || NAMED_ROLES.includes(role);
    if (isNamed && written) known.set(written, itemText(valueAt(run, entry)));
  }
  for (const [axis, position] of grid
    ? tickPositionsOf(grid, placeAt(run, grid, write)).entries()
    : []) {
    const { symbol, ticks } = grid?.axes[axis] ?? { symbol: '', ticks: [] };
    const isCounter = !siteOf(run, write).isIndexComputed || run.calls.length > 0;
    if (isCounter && !known.has(symbol)) known.set(symbol, `${ticks[position]}`);
  }
  return known;
}

const LONGEST_NAME = 70;

function filledName(trace: ProgramTrace, comment: string | undefined, candidate: Candidate) {
  if (!comment?.includes('{')) return comment;
  return shortened(
    withBracesFilled(trace, comment, knownOfCandidate(trace, candidate)),
    LONGEST_NAME,
  );
}

/** What a comment calls a candidate. */
export const commentedName = (trace: ProgramTrace, candidate: Candidate) =>
  filledName(trace, commentOn(trace.run, candidate), candidate);

/** What a comment calls the line that a candidate is on, if it does not name the candidate itself. */
export const commentedLine = (trace: ProgramTrace, candidate: Candidate) =>
  filledName(trace, commentOnLine(trace.run, candidate.source.site), candidate);

/** The counter of the inner loop that a candidate came up in, such as `j = 2`. */
export function counterOf({ run }: ProgramTrace, { write, statement }: Candidate) {
  const loopDepth = cellDepthOf(run, write);
  const side =
    statement > write
      ? [...turnBefore(run, write).statements, ...turnAfter(run, write).statements]
      : turnBefore(run, write).statements;
  const start = side.findLast((end) => end < statement && isTurnStart(run, end));
  if (start === undefined) return undefined;
  const { name, loopDepth: depth, span } = siteOf(run, start);
  const [from] = siteOf(run, statement).span;
  const isInLoop = depth > loopDepth && from >= span[0] && from < span[1];
  return name && isInLoop ? `${name} = ${itemText(valueAt(run, start))}` : undefined;
}
