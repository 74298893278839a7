/** `<details>` and `<summary>`, with which GitHub folds a hint away, fold it here too. */
import type { MarkdownIt, StateBlock, StateCore, Token } from 'markdown-it';
import { htmlToken, inlineToken } from './tokens.ts';

const TAG = /(<\/?(?:details|summary)(?:\s[^<>]*)?>)/i;
const FOLD_LINE = /^<\/?(details|summary)[\s>]|<\/details>$/i;
const EMPHASIS_TAG = /<\/?(b|strong|i|em|code)>/gi;
/** A line that is indented by this much is code. */
const CODE_INDENT = 4;

function foldLine(state: StateBlock, line: number, _: number, isSilent: boolean): boolean {
  const text = state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]).trim();
  if (!FOLD_LINE.test(text) || state.sCount[line] - state.blkIndent >= CODE_INDENT) return false;
  if (isSilent) return true;
  for (const piece of text.split(TAG).filter((one) => one.trim())) {
    const token = state.push(TAG.test(piece) ? 'fold_tag' : 'fold_text', '', 0);
    token.content =
      token.type === 'fold_tag' ? piece.toLowerCase().replace(/\s.*|[<>]/g, '') : piece;
    token.map = [line, line + 1];
  }
  state.line = line + 1;
  return true;
}

/** Every fold is closed within the block that opened it, whatever tags its author left out. */
function closeFolds(state: StateCore): void {
  const tokens: Token[] = [];
  /** The level of each fold that is open. */
  const open: number[] = [];
  const push = (html: string) => tokens.push(htmlToken(state, html));
  function closeFold() {
    if (open.pop() !== undefined) push('</details>\n');
  }
  for (const [at, token] of state.tokens.entries()) {
    const { type, content, level, map } = token;
    while ((open.at(-1) ?? -1) > level) closeFold();
    if (type === 'fold_text') {
      const before = state.tokens[at - 1];
      const tag = before?.type === 'fold_tag' && before.content === 'summary' ? 'summary' : 'p';
      push(`<${tag}>`);
      tokens.push(inlineToken(state, content.replace(EMPHASIS_TAG, '').trim(), map?.[0] ?? 0));
      push(`</${tag}>`);
    } else if (type !== 'fold_tag') {
      tokens.push(token);
    } else if (content === 'details') {
      open.push(level);
      push('<details class="callout">');
    } else if (content === '/details' && open.at(-1) === level) {
      closeFold();
    }
  }
  while (open.length > 0) closeFold();
  state.tokens = tokens;
}

export function details(parser: MarkdownIt): void {
  parser.block.ruler.before('lheading', 'fold_line', foldLine, {
    alt: ['paragraph', 'blockquote'],
  });
  parser.core.ruler.before('callouts', 'close_folds', closeFolds);
}
