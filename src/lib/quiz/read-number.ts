/** Numbers as students type them, with or without their working. */
import { LONGEST_DRAFT } from '../progress/record';
import { plain } from '../base/text';

/** A last word that says what is counted, unless it is part of the number. */
const UNIT =
  /(?<=[\d)] ?)(?!hal[fv]|third|quarter|\w+ths?\b|hundred|thousand|million)[a-z]{3,}\.?\s*$/i;

const TOKEN = /(?:\d+(?:\.\d*)?|\.\d+)(?:e-?\d+)?|\S/gi;

/** The value of a sum of products, or NaN. */
function valueOf(text: string): number {
  const tokens = text.replace(/(\d+) (\d+\/\d+)/g, '($1+$2)').match(TOKEN) ?? [];
  /** Consumes the next token if it is this one. */
  function take(token: string): boolean {
    if (tokens[0] !== token) return false;
    tokens.shift();
    return true;
  }

  function factor(): number {
    if (take('-')) return -factor();
    take('+');
    const isOpen = take('(');
    const value = isOpen ? sum() : Number(tokens.shift());
    if (isOpen && !take(')')) return NaN;
    return take('%') ? value / 100 : value;
  }
  function product(): number {
    let value = factor();
    for (;;) {
      if (take('/')) value /= factor();
      else if (take('*') || tokens[0] === '(') value *= factor();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }
  const value = sum();
  return tokens.length > 0 ? NaN : value;
}

/**
 * What a typed number can mean: `2/5`, `0,4`, `40%`, `2 2/3`, `½`, `P2 = 4/6 × 1/5`. The list is empty
 * if the text is no number. `1,234` has two meanings, a thousand times apart, so trying both gives nothing away.
 */
export function readNumber(typed: string): number[] {
  // Normalising would take a power's raised digits for plain ones.
  if (typed.length > LONGEST_DRAFT || /[²³¹⁰-⁻]/.test(typed.replace(/^.*[=≈~]/s, ''))) return [];
  const text = plain(typed.replace(/[¼-¾⅐-⅞]/g, ' $&').normalize('NFKC'))
    .replace(/^.*[=≈~]/s, '')
    .replace(UNIT, '')
    .replace(/[⁄÷]/g, '/')
    .replace(/[×x·⋅∙]/gi, '*')
    .replace(/\s+/g, ' ')
    .replace(/ ?\/ ?/g, '/')
    .trim();
  const ungrouped = /^0/.test(text) ? text : text.replace(/(?<=\d)[, ](?=\d{3}(?!\d))/g, '');
  return [...new Set([text.replaceAll(',', '.'), ungrouped].map(valueOf))].filter(Number.isFinite);
}
