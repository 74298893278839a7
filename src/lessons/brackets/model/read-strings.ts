import { counted, grouped } from '$lib/trace/numbers';
import { seeded } from '$lib/trace/random';
import { quote, Refusal, type Span } from '$lib/trace/refusal';
import { lines, plain, type Line } from '$lib/trace/text';
import type { Reader } from '$lib/trace/tracer';
import { grundyOf, OPEN, winnerOf } from './forest';
import { SHAPES } from './generate';
import { readTrees } from './read-trees';

/** One case. A named shape is written out only by `textOf`, as that can take a while. */
export type Brackets = { pairs: number } & (
  { text: string; isTree?: boolean } | { shape: string; seed: number }
);

export const textOf = (input: Brackets) =>
  'text' in input ? input.text : SHAPES[input.shape](input.pairs, seeded(input.seed));

export interface PairLimit {
  pairs: number;
  /** Completes "over the limit of 24 brackets …". */
  why: string;
}

const JUDGE_LIMIT: PairLimit = { pairs: 500_000, why: 'for one case' };
const EXAMPLES = 'Type round brackets, such as (()()), or a tree’s edge list.';
const NAMED = /^(flat|nested|random)\s+(\d[\d, ]{0,20})(brackets|pairs)?$/i;

type CheckPairs = (pairs: number, span: Span) => void;

function refuseStray({ text, at }: Line, index: number): never {
  const mark = String.fromCodePoint(text.codePointAt(index) ?? 0);
  const span = { at: at + index, length: mark.length };
  const remove = [{ label: 'Remove it', text: '' }];
  if (!'[]{}<>'.includes(mark))
    throw new Refusal(`${quote(mark)} is not a bracket. ${EXAMPLES}`, span, remove);
  const round = text
    .replace(/[[{<]/g, '(')
    .replace(/[\]}>]/g, ')')
    .slice(index);
  const fixes = [{ label: 'Make them round', text: round }];
  throw new Refusal(
    `Only round brackets count here, not ${quote(mark)}.`,
    { ...span, length: round.length },
    fixes,
  );
}

function readString(line: Line, checkPairs: CheckPairs): Brackets {
  const { text, at } = line;
  const stray = text.search(/[^()\s"'`]/);
  if (stray >= 0) refuseStray(line, stray);
  let [depth, pairs, outermost] = [0, 0, 0];
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code === OPEN) {
      if (depth === 0) outermost = index;
      depth += 1;
      pairs += 1;
    } else if (code === OPEN + 1 && --depth < 0) {
      const message = 'This bracket closes nothing. Remove it, or add a ( before it.';
      throw new Refusal(message, { at: at + index, length: 1 }, [{ label: 'Remove it', text: '' }]);
    }
  }
  checkPairs(pairs - depth / 2, line);
  if (depth > 0) {
    const message = 'This bracket is never closed. Add a ) after it, or remove it.';
    throw new Refusal(message, { at: at + outermost, length: 1 }, [
      { label: 'Remove it', text: '' },
    ]);
  }
  return { pairs, text: 2 * pairs === text.length ? text : text.replace(/[^()]+/g, '') };
}

function readCase(line: Line, seed: number, checkPairs: CheckPairs): Brackets {
  if (/^empty$/i.test(line.text)) return { pairs: 0, text: '' };
  const [, shape, size, unit] = line.text.match(NAMED) ?? [];
  if (!shape) return readString(line, checkPairs);
  const pairs = Number(size.replace(/\D/g, '')) / (unit?.toLowerCase() === 'pairs' ? 1 : 2);
  checkPairs(pairs, line);
  if (pairs % 1) throw new Refusal('Brackets come in pairs, so ask for an even number.', line);
  return { pairs, shape: shape.toLowerCase(), seed };
}

/** Splits a judge file that lost its line ends. Without a count, spaces mean nothing. */
function casesOnOneLine(line: Line): Line[] {
  if (!/^\d+\s+["']?\(/.test(line.text)) return [line];
  return Array.from(line.text.matchAll(/[^\s,;]+/g), ({ 0: text, index }) => ({
    text,
    at: line.at + index,
    length: text.length,
  }));
}

function readCases(typed: string, seed: number, { pairs: most, why }: PairLimit): Brackets[] {
  const checkPairs: CheckPairs = (pairs, span) => {
    if (pairs <= most) return;
    const size = pairs < 1e14 ? counted(2 * pairs, 'bracket') : 'That many brackets';
    throw new Refusal(
      `${size} is over the limit of ${grouped(2 * most)} brackets ${why}. Try a shorter string.`,
      span,
    );
  };
  const text = plain(typed);
  if (/^[\s"']*\d/.test(text) && !/\([\s"']*[()]|empty|flat|nested|random/i.test(text)) {
    return readTrees(text, checkPairs).map((tree) => ({
      pairs: tree.length / 2,
      text: tree,
      isTree: true,
    }));
  }
  let cases = [...lines(text)];
  if (cases.length === 0) throw new Refusal(EXAMPLES);
  if (cases.length === 1) cases = casesOnOneLine(cases[0]);

  const count = cases.length > 1 && /^"?\d+"?$/.test(cases[0].text) ? cases.shift() : undefined;
  const announced = Number(count?.text.replaceAll('"', ''));
  if (count && announced !== cases.length) {
    const message = `This announces ${counted(announced, 'case')} and holds ${grouped(cases.length)}.`;
    throw new Refusal(message, count, [
      { label: `Make the count ${cases.length}`, text: String(cases.length) },
    ]);
  }
  return cases.map((line) => readCase(line, seed, checkPairs));
}

function describe(input: Brackets): string {
  const pairs = counted(input.pairs, 'pair');
  if ('text' in input && input.isTree)
    return `Tree of ${counted(input.pairs + 1, 'vertex', 'vertices')}: ${pairs}`;
  return `${counted(2 * input.pairs, 'bracket')} (${pairs})${'shape' in input ? `, ${input.shape}` : ''}`;
}

export const stringReader = (limit = JUDGE_LIMIT): Reader<Brackets> => ({
  read: (text, { seed }) => readCases(text, seed, limit),
  describe,
  answers: (inputs) =>
    inputs
      .map(textOf)
      .map(grundyOf)
      .map((grundy) => `${winnerOf(grundy)}, g = ${grouped(grundy)}`),
});

/** Brackets alone, as an answer to a question. */
export const readOneString = (typed: string) =>
  textOf(readString({ text: plain(typed), at: 0, length: typed.length }, () => {}));

export const isLong = ({ pairs }: Brackets) => pairs > 20_000;
