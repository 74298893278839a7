import { grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { seeded } from '$lib/base/random';
import { quote, InputError, type TextSpan } from '$lib/base/input-error';
import { casesOf, miscounted } from '$lib/trace/cases';
import { lines, plain, wordsIn, type TextLine } from '$lib/base/text';
import type { Reader, ReportDoubt } from '$lib/trace/tracer';
import { edgeListOf, walkTree } from './edges';
import { grundyOf, OPEN, solveForest, winnerOf, type Forest } from './forest';
import { SHAPES } from './generate';
import { readTrees } from './read-trees';

/** One case, and where the text has it. A tree or a named shape is written out only when needed. */
export type Brackets = { pairs: number; span: TextSpan } & (
  { text: string } | { ends: Float64Array } | { shape: string; seed: number }
);

export function textOf(input: Brackets): string {
  if ('ends' in input) return walkTree(input.ends).text;
  return 'text' in input ? input.text : SHAPES[input.shape](input.pairs, seeded(input.seed));
}

export function forestOf(input: Brackets): Forest {
  if (!('ends' in input)) return solveForest(textOf(input));
  const { text, vertices } = walkTree(input.ends);
  return { ...solveForest(text), vertices };
}

/** A text with another string in place of one of its cases. The other cases stay as they are. */
export function withCase(typed: string, cases: Brackets[], index: number, text: string): string {
  if (cases.length === 1) return text || 'empty';
  const { at, length } = cases[index].span;
  const written = 'ends' in cases[index] ? edgeListOf(solveForest(text)) : text || 'empty';
  return typed.slice(0, at) + written + typed.slice(at + length);
}

export interface PairLimit {
  pairs: number;
  /** Completes "over the limit of 24 brackets …". */
  why: string;
}

const JUDGE_LIMIT: PairLimit = { pairs: 500_000, why: 'for one case' };
const EXAMPLES = 'Type round brackets, such as (()()), or a tree’s edge list.';
const NAMED = /^(flat|nested|random)\s+(\d[\d, ]{0,20})(brackets|pairs)?$/i;

const LABEL = /^[ \t]*(?:[a-z]{1,10} ?[=:] ?){1,2}/gim;
/** Nobody types a longer line by hand. */
const LONGEST_DOUBTED = 2000;

type CheckPairs = (pairs: number, span: TextSpan) => void;

const spanOf = ({ at, length }: TextLine): TextSpan => ({ at, length });

function refuseStray({ text, at }: TextLine, index: number): never {
  const mark = String.fromCodePoint(text.codePointAt(index) ?? 0);
  const span = { at: at + index, length: mark.length };
  const remove = [{ label: 'Remove it', text: '' }];
  if (!'[]{}<>'.includes(mark))
    throw new InputError(`${quote(mark)} is not a bracket. ${EXAMPLES}`, span, remove);
  const round = text
    .replace(/[[{<]/g, '(')
    .replace(/[\]}>]/g, ')')
    .slice(index);
  const fixes = [{ label: 'Make them round', text: round }];
  throw new InputError(
    `Only round brackets count here, not ${quote(mark)}.`,
    { ...span, length: round.length },
    fixes,
  );
}

/** 1 for (, −1 for ) and 0 for the rest. A branch here would be mispredicted on half a long string. */
const riseOf = (code: number) => Number(code === OPEN) - Number(code === OPEN + 1);

function readString(line: TextLine, checkPairs: CheckPairs): Brackets {
  const { text, at } = line;
  const stray = text.search(/[^()\s"'`]/);
  if (stray >= 0) refuseStray(line, stray);
  const remove = [{ label: 'Remove it', text: '' }];
  let depth = 0;
  let brackets = 0;
  let settled = 0;
  for (let index = 0; index < text.length; index += 1) {
    const rise = riseOf(text.charCodeAt(index));
    depth += rise;
    brackets += rise & 1;
    if (depth > 0) continue;
    settled = index + 1;
    if (depth === 0) continue;
    const message = 'This bracket closes nothing. Remove it, or add a ( before it.';
    throw new InputError(message, { at: at + index, length: 1 }, remove);
  }
  const pairs = brackets / 2;
  checkPairs(pairs, line);
  if (depth > 0) {
    const message = 'This bracket is never closed. Add a ) after it, or remove it.';
    throw new InputError(message, { at: at + settled, length: 1 }, remove);
  }
  return {
    pairs,
    span: spanOf(line),
    text: 2 * pairs === text.length ? text : text.replace(/[^()]+/g, ''),
  };
}

function readCase(line: TextLine, seed: number, checkPairs: CheckPairs): Brackets {
  if (/^empty$/i.test(line.text)) return { pairs: 0, span: spanOf(line), text: '' };
  const [, shape, size, unit] = line.text.match(NAMED) ?? [];
  if (!shape) return readString(line, checkPairs);
  const pairs = Number(size.replace(/\D/g, '')) / (unit?.toLowerCase() === 'pairs' ? 1 : 2);
  checkPairs(pairs, line);
  if (pairs % 1) throw new InputError('Brackets come in pairs, so ask for an even number.', line);
  return { pairs, span: spanOf(line), shape: shape.toLowerCase(), seed };
}

/** How many more brackets a text opens than it closes. */
function surplusOf({ text }: TextLine): number {
  let surplus = 0;
  for (let at = 0; at < text.length; at += 1) surplus += riseOf(text.charCodeAt(at));
  return surplus;
}

/** Splits a list, or a judge file that lost its line ends. Otherwise spaces mean nothing. */
function casesOnOneLine(line: TextLine, ondoubt?: ReportDoubt): TextLine[] {
  if (/^\d+[\s,;]+["']?\(/.test(line.text)) return casesOf(wordsIn(line, /[^\s,;]+/g));
  if (/[,;](?<=[)"'] ?.) ?["'(]/.test(line.text)) {
    const isArray = /^\[.*\]$/.test(line.text);
    return casesOf(wordsIn(line, isArray ? /[^,;[\]]+/g : /[^,;]+/g));
  }
  const words = line.length < LONGEST_DOUBTED ? [...wordsIn(line, /[^\s"']+/g)] : [];
  if (words.length > 1 && words.every((word) => word.text[0] === '(' && surplusOf(word) === 0)) {
    const text = words.map((word) => word.text).join('\n');
    ondoubt?.('Read as one string.', [{ label: `Read as ${words.length} strings`, text }]);
  }
  return [line];
}

/** Joins the lines of a string that was wrapped. One that never closes is left to be refused. */
function unwrapped(rows: TextLine[], text: string): TextLine[] {
  const cases: TextLine[] = [];
  let first = 0;
  let surplus = 0;
  for (const [index, row] of rows.entries()) {
    surplus += surplusOf(row);
    if (surplus > 0) continue;
    const { at } = rows[first];
    const length = row.at + row.length - at;
    cases.push({ text: text.slice(at, at + length), at, length });
    [first, surplus] = [index + 1, 0];
  }
  return [...cases, ...rows.slice(first)];
}

function readCases(
  typed: string,
  seed: number,
  { pairs: most, why }: PairLimit,
  ondoubt?: ReportDoubt,
): Brackets[] {
  const checkPairs: CheckPairs = (pairs, span) => {
    if (pairs <= most) return;
    const size = pairs < 1e14 ? counted(2 * pairs, 'bracket') : 'That many brackets';
    throw new InputError(
      `${size} is over the limit of ${grouped(2 * most)} brackets ${why}. Try a shorter string.`,
      span,
    );
  };
  // A label, as in `s = "(())"` or `Input: (())`, is blanked, which keeps every offset.
  const text = plain(typed).replace(LABEL, (label) => ' '.repeat(label.length));
  if (/^[\s"'[]*\d/.test(text) && !/\([\s"']*[()]|empty|flat|nested|random/i.test(text)) {
    return readTrees(text, checkPairs).map((tree) => ({ pairs: tree.ends.length / 2, ...tree }));
  }
  let rows = casesOf(lines(text));
  if (rows.length === 0) throw new InputError(EXAMPLES);
  if (rows.length === 1) rows = casesOnOneLine(rows[0], ondoubt);

  const count = rows.length > 1 && /^"?\d+"?$/.test(rows[0].text) ? rows.shift() : undefined;
  const announced = Number(count?.text.replaceAll('"', ''));
  const cases = rows.length === 1 || announced === rows.length ? rows : unwrapped(rows, text);
  if (count && announced !== cases.length) throw miscounted(count, cases.length);
  if (!count && cases.length < rows.length) {
    const read = `${counted(rows.length, 'line')} were read as ${counted(cases.length, 'string')}`;
    ondoubt?.(`${read}, since a line that leaves a bracket open goes on in the next.`, []);
  }
  return cases.map((line) => readCase(line, seed, checkPairs));
}

function describe(input: Brackets): string {
  const pairs = counted(input.pairs, 'pair');
  if ('ends' in input) return `Tree of ${counted(input.pairs + 1, 'vertex', 'vertices')}: ${pairs}`;
  return `${counted(2 * input.pairs, 'bracket')} (${pairs})${'shape' in input ? `, ${input.shape}` : ''}`;
}

export const stringReader = (limit = JUDGE_LIMIT): Reader<Brackets> => ({
  read: (text, { seed }, ondoubt) => readCases(text, seed, limit, ondoubt),
  describe,
  *answers(inputs) {
    for (const input of inputs) {
      const grundy = grundyOf(textOf(input));
      yield `${winnerOf(grundy)}, g = ${grouped(grundy)}`;
    }
  },
});

/** Brackets alone, as an answer to a question. */
export const readOneString = (typed: string) =>
  textOf(readString({ text: plain(typed), at: 0, length: typed.length }, () => {}));

export const isLong = ({ pairs }: Brackets) => pairs > 20_000;
