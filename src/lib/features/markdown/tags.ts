/**
 * HTML is shown as text, except for line breaks, pictures, a few tags that Markdown has no form
 * for, wrappers and comments.
 */
import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';
import { indexOfClosing } from './maths.ts';

export const LAYOUT_REMARK = 'This layout is left out, and what it holds is shown in order.';

const BREAK_OR_PICTURE = /<(br|img)((?:\s[^<>]*)?)\/?>/iy;
const SMALL_TEXT = /<(sub|sup|kbd)>([^<>\n$*`\\&]{1,40})<\/\1>/iy;
/** A tag that only styles or places its words. */
const WRAPPER =
  /<\/?(?:span|font|p|div|center|small)(?:\s+(?:style|class|id|color|size|align) ?= ?(?:"[^"<>]*"|'[^'<>]*'|[\w#%-]+))*\s*>/iy;
const ATTRIBUTE = /\s([^\s=]+)=(?:"([^"]*)"|'([^']*)'|(\S*))/g;
const PICTURE_ATTRIBUTES = ['src', 'alt', 'title', 'width', 'height', 'style', 'class', 'align'];

/** Matches enough common tags to tell HTML from code such as `vector<int>`. */
export const HTML_TAG =
  /<\/(a|b|i|u|p|em|strong|span|div|font|small|su[bp]|kbd|li|td|h\d|center|script|iframe|video)>|<img\s/i;

function breakOrPicture(state: StateInline, isSilent: boolean): boolean {
  BREAK_OR_PICTURE.lastIndex = state.pos;
  const [whole, name, rest] = BREAK_OR_PICTURE.exec(state.src) ?? [];
  if (!whole) return false;
  const attributes = new Map(
    Array.from(rest.matchAll(ATTRIBUTE), ([, key, ...values]) => [
      key.toLowerCase(),
      values.find((value) => value !== undefined) ?? '',
    ]),
  );
  const isBreak = name.toLowerCase() === 'br';
  if (!isBreak && ![...attributes.keys()].every((key) => PICTURE_ATTRIBUTES.includes(key)))
    return false;
  state.pos += whole.length;
  if (isSilent) return true;
  if (isBreak) {
    const lineBreak = state.push('html_inline', '', 0);
    lineBreak.content = '<br>';
    return true;
  }
  const picture = state.push('image', 'img', 0);
  const width = attributes.get('width')?.match(/^\d+(?=(px)?$)/)?.[0];
  picture.attrSet('src', attributes.get('src') ?? '');
  picture.content = `${attributes.get('alt') ?? ''} ${width ? `w:${width}` : ''}`;
  return true;
}

function smallText(state: StateInline, isSilent: boolean): boolean {
  SMALL_TEXT.lastIndex = state.pos;
  const [whole, name, text] = SMALL_TEXT.exec(state.src) ?? [];
  if (!whole) return false;
  state.pos += whole.length;
  if (isSilent) return true;
  state.push('small_text_open', name, 1);
  const token = state.push('text', '', 0);
  token.content = text;
  state.push('small_text_close', name, -1);
  return true;
}

function wrapper(state: StateInline, isSilent: boolean): boolean {
  WRAPPER.lastIndex = state.pos;
  const [whole] = WRAPPER.exec(state.src) ?? [];
  if (!whole) return false;
  state.pos += whole.length;
  if (isSilent) return true;
  const token = state.push('wrapper_tag', '', 0);
  token.content = /^<\/(p|div)/i.test(whole) ? '<br>' : '';
  return true;
}

const COMMENT = { opening: '<!--', closing: '-->' };

function commentInText(state: StateInline): boolean {
  if (!state.src.startsWith(COMMENT.opening, state.pos)) return false;
  const end = indexOfClosing(state, COMMENT.closing, state.pos);
  if (end < 0 || end >= state.posMax) return false;
  state.pos = end + COMMENT.closing.length;
  return true;
}

/** A comment on lines of its own, which may hold blank lines and fences. */
function commentOnLines(state: StateBlock, first: number, endLine: number): boolean {
  const start = state.bMarks[first] + state.tShift[first];
  if (!state.src.startsWith(COMMENT.opening, start)) return false;
  const end = indexOfClosing(state, COMMENT.closing, start);
  if (end < 0) return false;
  let last = first;
  while (last < endLine && state.eMarks[last] <= end) last += 1;
  const isFollowed = state.src.slice(end + COMMENT.closing.length, state.eMarks[last]).trim();
  if (last === endLine || isFollowed) return false;
  state.line = last + 1;
  return true;
}

export function tags(parser: MarkdownIt): void {
  parser.block.ruler.before('lheading', 'comment', commentOnLines);
  parser.inline.ruler.before('autolink', 'comment', commentInText);
  parser.inline.ruler.before('autolink', 'plain_tag', breakOrPicture);
  parser.inline.ruler.before('autolink', 'small_text', smallText);
  parser.inline.ruler.before('autolink', 'wrapper', wrapper);
}
