import { InputError, type TextSpan } from './input-error';

export const MOST_BYTES = 16 * 2 ** 20;

export function checkSize(bytes: number): void {
  if (bytes > MOST_BYTES) {
    throw new InputError('This text is over the limit of 16 MiB. Split it into smaller files.');
  }
}

/** Cuts a text to at most `most` characters, of which the last is then an ellipsis. */
export const shortened = (text: string, most: number) =>
  text.length > most ? `${text.slice(0, most - 1)}…` : text;

/** A text with a mark in place of each line end, for a message or a menu. */
export const onOneLine = (text: string) => text.replaceAll('\n', ' ⏎ ');

/** 32-bit FNV-1a, over UTF-16 code units. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at += 1)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return hash >>> 0;
}

/** A short name for a text of any length: its length, and its hash. */
export const fingerprint = (text: string) => `${text.length}-${hashOf(text).toString(36)}`;

/** How far a full-width character lies from its ASCII form. */
const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * Replaces what word processors and input methods put in place of ASCII, one character for one,
 * so that an offset into the result is also an offset into what was typed.
 */
export function plain(text: string): string {
  // eslint-disable-next-line no-control-regex -- 0x1a ends files saved by DOS tools
  return text.replace(/[\x1a\x80-\uffff]/g, (mark) => {
    const isFullWidth = mark >= '\uff01' && mark <= '\uff5e';
    if (isFullWidth) return String.fromCharCode(mark.charCodeAt(0) - FULL_WIDTH_OFFSET);
    if ('\u0085\u2028\u2029'.includes(mark)) return '\n';
    if (/[\s\p{Cf}\p{Cc}]/u.test(mark)) return ' ';
    if ('“”„«»'.includes(mark)) return '"';
    if ('‘’'.includes(mark)) return "'";
    if ('−–—'.includes(mark)) return '-';
    return mark;
  });
}

/** What stands between a text's spaces and line ends. */
export const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** A text's words for comparing: in small letters, and with no accents or punctuation. */
export const plainWords = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export interface TextLine extends TextSpan {
  text: string;
}

/** The lines that hold anything, without the spaces and empty spreadsheet cells around them. */
export function* lines(text: string): Generator<TextLine> {
  for (const match of text.matchAll(/[^\s,;][^\r\n]*/g)) {
    // Text that was copied from Markdown may still have its fence around it.
    if (/^```\w*\s*$/.test(match[0])) continue;
    let length = match[0].length;
    while (/[\s,;]/.test(match[0][length - 1])) length -= 1;
    yield { text: match[0].slice(0, length), at: match.index, length };
  }
}

/** The parts of a line that match a pattern. */
export function* wordsIn({ text, at }: TextLine, pattern: RegExp): Generator<TextLine> {
  for (const { 0: word, index } of text.matchAll(pattern)) {
    yield { text: word, at: at + index, length: word.length };
  }
}

/** Removes a byte order mark, and makes every line end a `\n`. */
export const withUnixLineEnds = (text: string) =>
  text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');

const OPENING_BRACKETS = '([{';
const CLOSING_BRACKETS = ')]}';

/** The items of a text such as `(3, 5)`, `[(1, 2), 3]` or `[i][j]`. Inner brackets stay whole. */
export function itemsInBrackets(text: string): string[] {
  const items: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at < text.length; at += 1) {
    if (OPENING_BRACKETS.includes(text[at])) depth += 1;
    else if (CLOSING_BRACKETS.includes(text[at])) depth -= 1;
    if (depth === 1 && OPENING_BRACKETS.includes(text[at])) start = at + 1;
    if (depth > 1 || (depth === 1 && text[at] !== ',')) continue;
    const item = text.slice(start, at).trim();
    if (item) items.push(item);
    start = at + 1;
  }
  return items;
}
