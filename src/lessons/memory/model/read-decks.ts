import { counted, decimal, grouped } from '$lib/trace/numbers';
import { quote, Refusal, type Span } from '$lib/trace/refusal';
import { lines, plain, type Line } from '$lib/trace/text';
import type { Reader } from '$lib/trace/tracer';
import { expectedMoves } from './solve-table';

export interface Deck {
  cards: number;
  /** Set when the deck was given as a grid. */
  rows?: number;
  columns?: number;
  isInPairs?: boolean;
}

export interface DeckLimits {
  least: number;
  most: number;
  /** Completes "over the limit of 52 cards …". */
  why: string;
}

export const JUDGE_LIMITS: DeckLimits = { least: 0, most: 5000, why: 'for one table' };

const EXAMPLES = 'Type a number of cards, such as 8, 4 pairs or 4x4.';
const LONGEST_CASE = 80;
const NUMBER = String.raw`([-+]?\d+(?:[.,'_]\d+)*)`;
const label = (names: string) => String.raw`(?:(${names}) ?[=:] ?)?`;
const COUNT = new RegExp(`^${label('n|t|cards|pairs')}${NUMBER} ?(cards?|pairs?)?$`);
const GRID = new RegExp(
  `^${label('n|r|rows')}${NUMBER}(?: rows?)?(?: ?(?:[x×✕*·;]|by|of) ?| ?, | )${label('m|c|cols|columns')}${NUMBER}(?: (?:grid|cards|cols|columns?))?$`,
);

function wholeNumber(typed: string, span: Span): number {
  if (typed.startsWith('-')) {
    throw new Refusal(`${quote(typed)} is not a count of cards. Leave out the minus sign.`, span);
  }
  if (/^\+?[1-9]\d{0,2}([,'_]\d{3})+$/.test(typed)) return Number(typed.replace(/\D/g, ''));
  if (/^\+?\d+([.,]00?)?$/.test(typed)) return parseInt(typed, 10);
  const [whole, part] = typed.split(/[.,]/);
  const guess = part?.length === 3 ? whole + part : typed.includes(',') && `${whole}x${part}`;
  const fixes = guess ? [{ label: `Use ${guess}`, text: guess }] : [];
  throw new Refusal(`${quote(typed)} is not a whole number. ${EXAMPLES}`, span, fixes);
}

function readDeck(line: Line): Deck {
  if (/^\d{1,9}$/.test(line.text)) return { cards: Number(line.text) };
  const text =
    line.length > LONGEST_CASE
      ? ''
      : line.text
          .toLowerCase()
          .replace(/\s+/g, ' ')
          .replace(/^["'`({[ ]+|["'`)}\]. ]+$/g, '');
  const count = text.match(COUNT);
  if (count) {
    const isInPairs = /pair/.test(text);
    return { cards: wholeNumber(count[2], line) * (isInPairs ? 2 : 1), isInPairs };
  }
  const grid = text.match(GRID);
  if (!grid) throw new Refusal(`${quote(line.text)} is not a deck. ${EXAMPLES}`, line);
  const [rows, columns] = [wholeNumber(grid[2], line), wholeNumber(grid[4], line)];
  return { cards: rows * columns, rows, columns };
}

export function checkDeck(
  { cards, rows, columns }: Deck,
  span: Span,
  { least, most, why }: DeckLimits,
) {
  const offer = (...sizes: number[]) =>
    sizes.map((size) => ({ label: `Use ${counted(size, 'card')}`, text: String(size) }));
  if (cards > most) {
    const size = cards < 1e15 ? counted(cards, 'card') : 'That many cards';
    throw new Refusal(
      `${size} is over the limit of ${counted(most, 'card')} ${why}.`,
      span,
      offer(most),
    );
  }
  if (cards < least)
    throw new Refusal(`This scene needs at least ${least} cards.`, span, offer(least));
  if (cards % 2 === 1) {
    const size = `${rows ? `${rows} × ${columns} = ` : ''}${counted(cards, 'card')}`;
    const mend = `Try ${grouped(cards - 1)} or ${grouped(cards + 1)}.`;
    throw new Refusal(
      `${size} is odd, so one card would have no partner. ${mend}`,
      span,
      offer(cards - 1, cards + 1),
    );
  }
}

/** Splits one line that holds several cases: a list, or a judge file that lost its line ends. */
function casesOnOneLine(line: Line): Line[] {
  if (/[^\d\s,;]/.test(line.text)) return [line];
  const words = Array.from(line.text.matchAll(/\d+(?:,\d{3}(?!\d))*/g), (word) => ({
    text: word[0],
    at: line.at + word.index,
    length: word[0].length,
  }));
  if (words.length < 3) return [line];
  const [count] = words;
  if (words.length !== 1 + 2 * Number(count.text) || /[,;]\s/.test(line.text)) return words;
  const grids = Array.from({ length: Number(count.text) }, (_, index) => {
    const [rows, columns] = words.slice(1 + 2 * index, 3 + 2 * index);
    return {
      text: `${rows.text} ${columns.text}`,
      at: rows.at,
      length: columns.at + columns.length - rows.at,
    };
  });
  return [count, ...grids];
}

function readDecks(typed: string, limits: DeckLimits): Deck[] {
  // A typesetter's space between digits groups thousands, where a plain one makes a grid.
  let cases = [...lines(plain(typed.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ',')))];
  if (cases.length === 0) throw new Refusal(EXAMPLES);
  if (cases.length === 1) cases = casesOnOneLine(cases[0]);

  const following = cases.length - 1;
  const announced = following > 0 && /^\d+$/.test(cases[0].text) ? Number(cases[0].text) : NaN;
  if (announced === following) cases.shift();
  else if (announced % 2 === 1) {
    throw new Refusal(
      `This announces ${counted(announced, 'case')} and holds ${grouped(following)}. If it is a deck instead, it is odd.`,
      cases[0],
      [{ label: `Make the count ${following}`, text: String(following) }],
    );
  }
  return cases.map((line) => {
    const deck = readDeck(line);
    checkDeck(deck, line, limits);
    return deck;
  });
}

export function describeDeck({ cards, rows, columns, isInPairs }: Deck): string {
  const [asCards, asPairs] = [counted(cards, 'card'), counted(cards / 2, 'pair')];
  if (rows !== undefined) return `${rows} × ${columns} grid: ${asCards}`;
  return isInPairs ? `${asPairs}: ${asCards}` : `${asCards} (${asPairs})`;
}

export const deckReader = (limits = JUDGE_LIMITS): Reader<Deck> => ({
  read: (text) => readDecks(text, limits),
  describe: describeDeck,
  answers: (decks) =>
    expectedMoves(decks.map(({ cards }) => cards)).map((moves) => decimal(moves, 6)),
});
