/** A sum may be written out, as in `ways = (ways + more) % m`, and is then read as `+=` is. */
import type { Run } from '../replay/run';
import type { Span } from './statement';

export interface AddedTerm {
  span: Span;
  /** A modulus is taken of the sum. */
  isReduced: boolean;
}

const REDUCED = /^\(\s*([^]*?)\s*\)\s*%\s*[\w.]+$/;
/** With any of these in it, a text might not be one term of the sum. */
const LOOSE_OPERATOR = /[<>=|&^?:]|\b(if|or|and|in|is)\b/;

const isBalanced = (text: string) => !/[()]/.test(text.replace(/\((?:[^()]|\([^()]*\))*\)/g, ''));

/** What a statement's value adds to the part of it at `own`, if that is all that it does. */
export function addedTermIn({ code }: Run, whole: Span, own: Span): AddedTerm | undefined {
  const [, inner] = code.slice(...whole).match(REDUCED) ?? [];
  const start = inner ? code.indexOf(inner, whole[0] + 1) : whole[0];
  const end = inner ? start + inner.length : whole[1];
  const [plusAfter] = code.slice(own[1], end).match(/^\s*\+\s*/) ?? [];
  const [plusBefore] = code.slice(start, own[0]).match(/\s*\+\s*$/) ?? [];
  let span: Span | undefined;
  if (own[0] === start && plusAfter) span = [own[1] + plusAfter.length, end];
  else if (own[1] === end && plusBefore) span = [start, own[0] - plusBefore.length];
  if (!span) return undefined;
  const text = code.slice(...span).replace(/\[[^[\]]*\]/g, '[]');
  const isOneTerm = isBalanced(text) && !LOOSE_OPERATOR.test(text) && !/^[^(]*,/.test(text);
  return isOneTerm ? { span, isReduced: !!inner } : undefined;
}
