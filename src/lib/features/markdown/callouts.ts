/** A quotation that starts with `[!kind] title` is a box, a question, or text that is folded away. */
import type { MarkdownIt, StateCore, Token } from 'markdown-it';
import { choicesIn, questionTokens } from './question.ts';
import { htmlToken, inlineToken, type ParseEnv } from './tokens.ts';

const CALLOUT_START = /^\[!(\w+)\][+-]?[ \t]*(.*)\n?/;
const FOLDED_KINDS = ['reveal', 'ask'];
/** Ours, and then GitHub's. */
const KNOWN_KINDS = [
  ...FOLDED_KINDS,
  'correction',
  'note',
  'tip',
  'important',
  'warning',
  'caution',
];

/** The title of a callout that has none of its own. */
function labelOf(kind: string): string {
  return FOLDED_KINDS.includes(kind) ? 'The answer' : kind[0].toUpperCase() + kind.slice(1);
}

/** The markup before a callout's title, between that and its text, and after it all. */
function markupOf(kind: string, hasTitle: boolean, isPage: boolean): string[] {
  const classes = kind === 'correction' ? 'callout correction' : 'callout';
  if (FOLDED_KINDS.includes(kind))
    return [`<details class="${classes}">\n<summary>`, '</summary>\n', '</details>\n'];
  if (!isPage) return [`<div class="${classes}">\n<strong>`, '</strong>\n', '</div>\n'];
  const prefix = kind === 'correction' && hasTitle ? 'Correction: ' : '';
  return [`<div class="${classes}" role="note"><p class="label">${prefix}`, '</p>', '</div>\n'];
}

/** What stands for a quotation, which is given with its opening and closing tokens. */
function calloutTokens(state: StateCore, quotation: Token[]): Token[] {
  const [opening, paragraph, text] = quotation;
  const match = paragraph.type === 'paragraph_open' && text.content.match(CALLOUT_START);
  if (!match) return quotation;
  const { isPage, problems } = state.env as ParseEnv;
  const [start, name, title] = match;
  const kind = name.toLowerCase();
  const line = text.map?.[0] ?? 0;
  if (isPage && !KNOWN_KINDS.includes(kind))
    problems.push({ line, message: `There is no callout called “${name}”.`, isRemark: true });
  text.content = text.content.slice(start.length);
  text.map = text.map && [line + 1, text.map[1]];
  const body = quotation.slice(text.content ? 1 : 4, -1);

  const question = kind === 'ask' && choicesIn(body);
  const [before, between, after] = markupOf(kind, !!title, isPage);
  const tokens = question
    ? questionTokens(state, { ...question, title, line })
    : [
        htmlToken(state, before),
        inlineToken(state, title || labelOf(kind), line),
        htmlToken(state, between),
        ...body,
        htmlToken(state, after),
      ];
  Object.assign(tokens[0], { map: opening.map, level: opening.level });
  return tokens;
}

function markCallouts(state: StateCore): void {
  const tokens: Token[] = [];
  const starts: number[] = [];
  for (const token of state.tokens) {
    if (token.type === 'blockquote_open') starts.push(tokens.length);
    tokens.push(token);
    if (token.type !== 'blockquote_close') continue;
    for (const replacement of calloutTokens(state, tokens.splice(starts.pop() ?? 0)))
      tokens.push(replacement);
  }
  state.tokens = tokens;
}

export function callouts(parser: MarkdownIt): void {
  parser.core.ruler.before('inline', 'callouts', markCallouts);
}
