/** Undoes what typesetting and copying do to a statement's limits. */
import { plain, withUnixLineEnds } from '../../base/text';

export interface DescriptionLine {
  text: string;
  indent: number;
  /** From 1. */
  line: number;
}

/** Stands for a line end that lay inside a formula, so that later lines keep their numbers. */
const JOINED = '\v';
const TAB_WIDTH = 4;

/** A formula that is copied from a page set with KaTeX has each raised or lowered part on a line of its own. */
function joinFormulas(text: string): string {
  const kept = (whole: string) => JOINED.repeat(whole.split('\n').length - 1);
  return text
    .replace(/ ?\n([\w,+−-]+)\n\u200b(\n )?/g, (whole, index) => `_{${index}}${kept(whole)}`)
    .replace(/(?<=\d) \n(\d+)(\n |(?=\n|$))/g, (whole, power) => `^${power}${kept(whole)}`);
}

/** A `#` inside brackets is a letter of a string. */
const withoutComment = (text: string) =>
  text.replace(/\(.*\)|((?:^|\s)(?:#|\/\/).*)/g, (whole, comment) => (comment ? '' : whole));

/** The lines that say anything, without their comments and bullets. */
export function linesOf(description: string): DescriptionLine[] {
  const lines: DescriptionLine[] = [];
  let line = 1;
  for (const joined of joinFormulas(withUnixLineEnds(description)).split('\n')) {
    const pieces = joined.split(JOINED);
    const whole = plain(pieces.join('')).replaceAll('\t', ' '.repeat(TAB_WIDTH));
    const text = withoutComment(whole)
      .replace(/^\s*(```.*|[-*]\s|[•·▪●‣])/, '')
      .trim();
    if (text) lines.push({ text, indent: whole.search(/\S/), line });
    line += pieces.length;
  }
  return lines;
}

/** Each is replaced in turn. */
const SPELLINGS: [RegExp, string][] = [
  [/[$`]|\\[()[\]]|\\left|\\right|\\(mathrm|mathit|text)|<\/?code>/g, ''],
  [/<sup>(.*?)<\/sup>/g, '^{$1}'],
  [/\\le(q|qq|qslant)?(?![a-z])|[≤≦⩽]|=<|&lt;=|&le;/g, '<='],
  [/\\ge(q|qq|qslant)?(?![a-z])|[≥≧⩾]/g, '>='],
  [/\\neq?(?![a-z])|≠|\u0338\s*=/g, '!='],
  [/\\lt(?![a-z])|&lt;/g, '<'],
  [/\\gt(?![a-z])/g, '>'],
  [/\\[cl]?dots|⋯/g, '...'],
  [/\\times|\\cdot|[×·⋅∙∗]|(?<=\d) ?x ?(?=10)/g, '*'],
  [/\\frac\{(.*?)\}\{(.*?)\}/g, '($1)/($2)'],
  [/\\(?=min|max)/g, ''],
  [/\\sum|[∑Σ]/g, 'sum of '],
  [/\*\*/g, '^'],
  [/(?<=\d)(\\,|\{,\}|[,' _])(?=\d{3}(?!\d))/g, ''],
  [/\\[,; ]|~/g, ' '],
  [/\^\{(.*?)\}/g, '^($1)'],
  // Some pages are copied with their exponents on the line, and nobody writes 210 as 2 * 105.
  [/(?<=\d\s*\*\s*10)([3-9]|1[0-8])(?![\d^])/g, '^$1'],
  [/(\d\.\d+)\s*\*\s*10\^\(?(\d+)\)?/g, '$1e$2'],
];

/** A line with each sign spelt in one way, in ASCII. */
export function inPlainSigns(text: string): string {
  const raised = text.replace(/[⁰¹²³⁴-⁹]+/g, '^$&').normalize('NFKC');
  return SPELLINGS.reduce((line, [pattern, sign]) => line.replace(pattern, sign), raised);
}
