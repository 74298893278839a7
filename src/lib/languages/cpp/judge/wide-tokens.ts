/** `long` and `size_t` have 32 bits here and 64 on a judge, so the program gets the wider types. */
import type { Token } from '../syntax/tokens';

const WIDER_NAMES = new Map(
  Object.entries({
    size_t: 'uint64_t',
    uintptr_t: 'uint64_t',
    uint_fast16_t: 'uint64_t',
    uint_fast32_t: 'uint64_t',
    ssize_t: 'int64_t',
    ptrdiff_t: 'int64_t',
    intptr_t: 'int64_t',
    int_fast16_t: 'int64_t',
    int_fast32_t: 'int64_t',
    __int64: 'long long',
    atol: 'atoll',
    stol: 'stoll',
    stoul: 'stoull',
    strtol: 'strtoll',
    strtoul: 'strtoull',
    labs: 'llabs',
    ldiv: 'lldiv',
    ldiv_t: 'lldiv_t',
    lround: 'llround',
    lroundl: 'llroundl',
    lrint: 'llrint',
    lrintl: 'llrintl',
    to_ulong: 'to_ullong',
  }),
);
const LONG_BUILTIN = /^__builtin_(popcount|clz|ctz|ffs|parity|clrsb)l$/;
const LONG_LITERAL = /^(0x[\da-f']+|(?:0b)?[\d']+)(u?)[lz](u?)$/i;
const LONG_FORMAT = /(%%)|(%[-+ #0*\d.]*)(?:[lzt]|I64)(?=[diouxX])/g;
const TYPE_WORDS = ['long', 'int', 'double', 'signed', 'unsigned', 'const', 'static', 'constexpr'];

/** Marks a `long` that has been widened. It reads as `long long`, which has one space. */
export const WIDENED_LONG = 'long  long';

function typeWordsAround(texts: string[], position: number): string[] {
  let first = position;
  let last = position;
  while (TYPE_WORDS.includes(texts[first - 1])) first -= 1;
  while (TYPE_WORDS.includes(texts[last + 1])) last += 1;
  return texts.slice(first, last + 1);
}

function widenedLong(texts: string[], position: number): string {
  const words = typeWordsAround(texts, position);
  if (words.includes('double') || words.indexOf('long') !== words.lastIndexOf('long'))
    return 'long';
  // In `long(x)`, the type must be one word.
  return words.length === 1 && ['(', '{'].includes(texts[position + 1]) ? 'int64_t' : WIDENED_LONG;
}

export function widenTokens(tokens: Token[]): Token[] {
  const texts = tokens.map(({ text }) => text);
  const hasFormats = texts.some((text) => /(print|scan)f$/.test(text));
  let isInTemplateHead = false;

  function widened(text: string, position: number): string {
    if (text === 'template' || text.startsWith('>')) isInTemplateHead = text === 'template';
    // The `N` of `template <size_t N>` must have the library's own type, to be taken from an array.
    if (text === 'size_t' && isInTemplateHead) return text;
    if (text === 'long') return widenedLong(texts, position);
    if (LONG_BUILTIN.test(text)) return `${text}l`;
    if (text.startsWith('"') && hasFormats)
      return text.replace(LONG_FORMAT, (_, percent, start) => percent ?? `${start}ll`);
    return WIDER_NAMES.get(text) ?? text.replace(LONG_LITERAL, '$1$2$3LL');
  }
  return tokens.map((token, position) => ({ ...token, text: widened(token.text, position) }));
}
