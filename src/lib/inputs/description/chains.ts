/** Cuts a line of limits into chains, such as `1 <= l, r <= n`. */
import { splitAt, tokensOf } from './tokens';

export interface Chain {
  /** The terms between two relations are one group. A term is its tokens. */
  groups: string[][][];
  relations: string[];
}

const isRelation = (token: string) => /^([<>=]=?|!=)$/.test(token);
const isOneName = (term: string[] = []) => term.length === 1 && /^\|?[A-Za-z]/.test(term[0]);

/** Round brackets around a whole limit part it from its neighbours, as a semicolon does. */
function withoutOuterBrackets(tokens: string[]): string[] {
  const result = [...tokens];
  const open: { at: number; hasRelation: boolean }[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token === '(') open.push({ at, hasRelation: false });
    if (isRelation(token) && open.length > 0) open[open.length - 1].hasRelation = true;
    const closed = token === ')' && open.pop();
    if (!closed || !closed.hasRelation) continue;
    result[closed.at] = ';';
    result[at] = ';';
  }
  return result;
}

/** A comma between two names joins them in one group. Any other starts a new chain. */
function chainsOf(tokens: string[]): Chain[] {
  const { pieces, separators } = splitAt(tokens, (token) => isRelation(token) || token === ',');
  const chains: Chain[] = [{ groups: [[pieces[0]]], relations: [] }];
  for (const [at, separator] of separators.entries()) {
    const { groups, relations } = chains[chains.length - 1];
    const term = pieces[at + 1];
    if (separator !== ',') {
      relations.push(separator);
      groups.push([term]);
    } else if (isOneName(pieces[at]) && isOneName(term)) groups[groups.length - 1].push(term);
    else chains.push({ groups: [[term]], relations: [] });
  }
  return chains;
}

export function chainsIn(text: string): Chain[] {
  const parted = text.replace(/\b(and|for (all|each|every|any)|for|where)\b/gi, ';');
  const { pieces } = splitAt(withoutOuterBrackets(tokensOf(parted)), (token) => token === ';');
  return pieces.flatMap(chainsOf).filter(({ groups }) => groups.flat(2).length > 0);
}
