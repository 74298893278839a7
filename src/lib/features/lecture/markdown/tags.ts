/** HTML stays text, but for the few tags that Markdown has nothing in place of, a plain picture, and wrappers. */
import type { MarkdownIt, StateInline } from 'markdown-it';

const TAG = /<(br|img)((?:\s[^<>]*)?)\/?>/iy;
const SMALL_TEXT = /<(sub|sup|kbd)>([^<>\n$*`\\&]{1,40})<\/\1>/iy;
/** A tag that only styles or places its words. */
const WRAPPER =
  /<\/?(?:span|font|p|div|center|small)(?:\s+(?:style|class|id|color|size|align) ?= ?(?:"[^"<>]*"|'[^'<>]*'|[\w#%-]+))*\s*>/iy;
const ATTRIBUTE = /\s([^\s=]+)=(?:"([^"]*)"|'([^']*)'|(\S*))/g;
const OF_A_PICTURE = ['src', 'alt', 'title', 'width', 'height', 'style', 'class', 'align'];

/** Enough to tell HTML from `vector<int>`. */
export const HTML_TAG =
  /<\/(a|b|i|u|p|em|strong|span|div|font|small|su[bp]|kbd|li|td|h\d|center|script|iframe|video)>|<img\s/i;

function plainTag(state: StateInline, isSilent: boolean): boolean {
  TAG.lastIndex = state.pos;
  const [whole, name, rest] = TAG.exec(state.src) ?? [];
  if (!whole) return false;
  const attributes = new Map(
    Array.from(rest.matchAll(ATTRIBUTE), ([, key, ...values]) => [
      key.toLowerCase(),
      values.find((value) => value !== undefined) ?? '',
    ]),
  );
  const isBreak = name.toLowerCase() === 'br';
  if (!isBreak && ![...attributes.keys()].every((key) => OF_A_PICTURE.includes(key))) return false;
  state.pos += whole.length;
  if (isSilent) return true;
  if (isBreak) {
    state.push('html_inline', '', 0).content = '<br>';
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
  state.push('text', '', 0).content = text;
  state.push('small_text_close', name, -1);
  return true;
}

function wrapper(state: StateInline, isSilent: boolean): boolean {
  WRAPPER.lastIndex = state.pos;
  const [whole] = WRAPPER.exec(state.src) ?? [];
  if (!whole) return false;
  state.pos += whole.length;
  if (!isSilent)
    state.push('wrapper_tag', '', 0).content = /^<\/(p|div)/i.test(whole) ? '<br>' : '';
  return true;
}

export function tags(parser: MarkdownIt): void {
  parser.inline.ruler.before('autolink', 'plain_tag', plainTag);
  parser.inline.ruler.before('autolink', 'small_text', smallText);
  parser.inline.ruler.before('autolink', 'wrapper', wrapper);
}
