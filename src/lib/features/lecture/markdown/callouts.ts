/** A quotation that starts with `[!kind] title` is a box, or text that is folded away. */
import type { MarkdownIt, StateCore, Token } from 'markdown-it';

const CALLOUT_START = /^\[!(\w+)\][+-]?[ \t]*(.*)\n?/;
const FOLDED_KINDS = ['reveal', 'ask'];

/** The title of a callout that has none of its own. */
function labelOf(kind: string): string {
  return FOLDED_KINDS.includes(kind) ? 'The answer' : kind[0].toUpperCase() + kind.slice(1);
}

function markCallouts(state: StateCore): void {
  const tokens: Token[] = [];
  const quotations: Token[] = [];
  for (const [at, token] of state.tokens.entries()) {
    tokens.push(token);
    if (token.type === 'blockquote_close') token.tag = quotations.pop()?.tag ?? token.tag;
    if (token.type !== 'blockquote_open') continue;
    quotations.push(token);
    const [paragraph, text, paragraphEnd] = state.tokens.slice(at + 1, at + 4);
    const match = paragraph.type === 'paragraph_open' && text.content.match(CALLOUT_START);
    if (!match) continue;
    const [start, name, title] = match;
    const kind = name.toLowerCase();
    const isFolded = FOLDED_KINDS.includes(kind);
    token.tag = isFolded ? 'details' : 'div';
    token.attrSet('class', kind === 'correction' ? 'callout correction' : 'callout');

    const label = new state.Token('inline', '', 0);
    label.content = title || labelOf(kind);
    label.children = [];
    label.map = text.map;
    const tag = isFolded ? 'summary' : 'strong';
    tokens.push(
      new state.Token('label_open', tag, 1),
      label,
      new state.Token('label_close', tag, -1),
    );
    text.content = text.content.slice(start.length);
    text.map = text.map && [text.map[0] + 1, text.map[1]];
    paragraph.hidden = !text.content;
    paragraphEnd.hidden = !text.content;
  }
  state.tokens = tokens;
}

export function callouts(parser: MarkdownIt): void {
  parser.core.ruler.before('inline', 'callouts', markCallouts);
}
