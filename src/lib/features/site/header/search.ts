import { plainWords } from '../../../base/text';
import type { SearchEntry } from '../../course/search-index';

/** Words that a question has besides its subject. They count only if there is no other word. */
const SMALL_WORDS = new Set('a an and are do does how in is of the to what why'.split(' '));

/** How well an entry matches, from best to worst. */
const MATCHES = ['whole name', 'name', 'outline', 'text'] as const;
type Match = (typeof MATCHES)[number];

export interface Results {
  /** Terms and pages that are about the query, the best first. */
  found: SearchEntry[];
  /** Pages that only have its words somewhere in their text. */
  mentions: SearchEntry[];
}

/** Drops the ending in which a plural differs, so that "moves" and "move" are both "mov". */
const stemOf = (word: string) => (word.length > 3 ? word.replace(/(ies|es|s|e|y)$/, '') : word);

const hasAll = (text: string, wanted: string[]) => {
  const words = plainWords(text);
  return wanted.every((start) => words.some((word) => word.startsWith(start)));
};

/** Whether some words in a row spell this, however they are split: "AMR-16J", or "stand up". */
const spells = (text: string, letters: string) =>
  plainWords(text).some((_, index, words) => words.slice(index).join('').startsWith(letters));

function matchOf({ names, outline, words }: SearchEntry, query: string[]): Match | undefined {
  const subject = query.filter((word) => !SMALL_WORDS.has(word));
  const meant = subject.length > 0 ? subject : query;
  const wanted = meant.map(stemOf);
  const isWholeName = (name: string) =>
    [query, meant].some((one) => stemOf(one.join('')) === stemOf(plainWords(name).join('')));

  if (names.some(isWholeName)) return 'whole name';
  if (names.some((name) => hasAll(name, wanted) || spells(name, query.join('')))) return 'name';
  if (hasAll(`${names} ${outline}`, wanted)) return 'outline';
  return hasAll(`${names} ${outline} ${words}`, wanted) ? 'text' : undefined;
}

/** Every word of the query must begin a word of the entry. Case, accents and punctuation are ignored. */
export function search(index: SearchEntry[], query: string): Results {
  const words = plainWords(query);
  const matches = index.map((entry) => (words.length > 0 ? matchOf(entry, words) : undefined));
  const matching = (match: Match) => index.filter((_, at) => matches[at] === match);
  return {
    found: MATCHES.filter((match) => match !== 'text').flatMap(matching),
    mentions: matching('text'),
  };
}
