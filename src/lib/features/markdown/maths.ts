/** Finds maths in Markdown. Its tokens are `maths_block`, `maths_display` and `maths_inline`. */
import type { MarkdownIt, StateBlock, StateCore, StateInline } from 'markdown-it';

const CLOSINGS: Record<string, string | undefined> = { '\\[': '\\]', '\\(': '\\)' };
const closingOf = (opening: string) => CLOSINGS[opening] ?? opening;
/** Codeforces writes three dollars for one. */
const DISPLAY_OPENINGS = ['$$$$$$', '$$', '\\['];
const OPENINGS = ['$$$$$$', '$$$', '$$', '\\[', '\\(', '$'];

/**
 * For each parser state: the position from which a closing is known not to occur, so that no
 * stretch is searched twice in vain.
 */
const noClosingFrom = new WeakMap<object, Map<string, number>>();

export function indexOfClosing(
  state: StateInline | StateBlock,
  closing: string,
  from: number,
): number {
  const positions = noClosingFrom.get(state) ?? new Map<string, number>();
  noClosingFrom.set(state, positions);
  if (from >= (positions.get(closing) ?? Infinity)) return -1;
  let at = state.src.indexOf(closing, from);
  const isEscapedDollar = () => closing === '$' && state.src[at - 1] === '\\';
  while (at >= 0 && isEscapedDollar()) at = state.src.indexOf(closing, at + 1);
  if (at < 0) positions.set(closing, from);
  return at;
}

const looksLikeTex = (text: string) => /[\\^_=]/.test(text);

/** A price such as "$5 or $6" is no formula, and nor is a citation such as `\[1\]`. */
function isFormula(opening: string, tex: string, next = ''): boolean {
  if (!tex.trim()) return false;
  if (opening === '\\[') return tex !== tex.trim() || looksLikeTex(tex);
  if (opening !== '$') return true;
  if (tex.includes('`')) return false;
  const spacedEnds = [tex[0], tex.at(-1)].filter((end) => !end?.trim()).length;
  return !/\d/.test(next) && (spacedEnds === 0 || (spacedEnds === 2 && looksLikeTex(tex)));
}

function mathsInText(state: StateInline, isSilent: boolean): boolean {
  const opening = OPENINGS.find((candidate) => state.src.startsWith(candidate, state.pos));
  if (!opening) return false;
  const start = state.pos + opening.length;
  const end = indexOfClosing(state, closingOf(opening), start);
  const after = end + closingOf(opening).length;
  if (end < 0 || after > state.posMax) return false;
  // GitHub writes a formula as code between the dollars.
  const tex = state.src.slice(start, end).replace(/^`([^`]+)`$/, '$1');
  if (!isFormula(opening, tex, state.src[after])) return false;
  const type = DISPLAY_OPENINGS.includes(opening) ? 'maths_display' : 'maths_inline';
  if (!isSilent) {
    const token = state.push(type, '', 0);
    token.content = tex;
  }
  state.pos = after;
  return true;
}

/** Enough characters to hold the longest opening, such as `\begin{alignat*}`. */
const LONGEST_OPENING = 30;
/** A line that is indented by this much is code. */
const CODE_INDENT = 4;

/** Maths on lines of its own, any of which may look like a list's item or a heading's rule. */
function mathsOnLines(state: StateBlock, first: number, endLine: number, isSilent: boolean) {
  const start = state.bMarks[first] + state.tShift[first];
  const [opening, environment] =
    state.src
      .slice(start, start + LONGEST_OPENING)
      .match(/^(?:\$\$(?!\$)|\\\[|\\begin(\{[A-Za-z]+\*?\}))/) ?? [];
  if (!opening || state.sCount[first] - state.blkIndent >= CODE_INDENT) return false;
  const closing = environment ? `\\end${environment}` : closingOf(opening);
  const end = indexOfClosing(state, closing, start + opening.length);
  if (end < 0) return false;
  let last = first;
  while (last < endLine && state.eMarks[last] <= end) last += 1;
  if (last === endLine) return false;
  if (state.src.slice(end + closing.length, state.eMarks[last]).trim()) return false;
  const whole = state.getLines(first, last + 1, state.blkIndent, false).trim();
  const tex = environment ? whole : whole.slice(opening.length, -closing.length);
  if (!isFormula(opening, tex)) return false;
  if (isSilent) return true;
  const token = state.push('maths_block', '', 0);
  token.content = tex;
  token.map = [first, last + 1];
  state.line = last + 1;
  return true;
}

/** reveal.js keeps Markdown away from a displayed formula by writing it as code, alone in its paragraph. */
function unwrapCode({ tokens }: StateCore): void {
  for (const [at, token] of tokens.entries()) {
    if (token.type !== 'inline' || tokens[at - 1]?.type !== 'paragraph_open') continue;
    const [, formula] = token.content.match(/^`(\$\$[^`]+\$\$|\\\[[^`]+\\\])`$/) ?? [];
    if (formula && looksLikeTex(formula.slice(2, -2))) token.content = formula;
  }
}

export function maths(parser: MarkdownIt): void {
  parser.core.ruler.before('inline', 'maths_as_code', unwrapCode);
  parser.inline.ruler.before('escape', 'maths', mathsInText);
  parser.block.ruler.before('table', 'maths', mathsOnLines, {
    alt: ['paragraph', 'reference', 'blockquote', 'list'],
  });
}
