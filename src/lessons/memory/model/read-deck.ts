/** One deck, as a number of cards or pairs, or as a grid. */
import { grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { quote, InputError, type TextSpan } from '$lib/base/input-error';
import type { TextLine } from '$lib/base/text';
import { MOST_CARDS } from './recurrence';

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

export const JUDGE_LIMITS: DeckLimits = { least: 0, most: MOST_CARDS, why: 'for one table' };

export const EXAMPLES = 'Type a number of cards, such as 8, 4 pairs or 4x4.';
const LONGEST_CASE = 80;
const NUMBER = String.raw`([-+]?\d+(?:[.,'_]\d+)*)`;
const label = (names: string) => String.raw`(?:(${names}) ?[=:] ?)?`;
const COUNT = new RegExp(`^${label('n|t|cards|pairs')}${NUMBER} ?(cards?|pairs?)?$`);
const GRID = new RegExp(
  `^${label('n|r|rows')}${NUMBER}(?: rows?)?(?: ?(?:[x×✕*·;]|by|of) ?| ?, ?| )${label('m|c|cols|columns')}${NUMBER}(?: (?:grid|cards|cols|columns?))?$`,
);

/** One deck said twice, as the stage itself says how it read one: `8 cards (4 pairs)`. */
const RESTATED = /^(.*\d.*?) ?(?:\((?=.*[a-z])|[:=] ?)(\d.*)$/;
const THOUSANDS = /^\+?[1-9]\d{0,2}([,'_]\d{3})+$/;

function wholeNumber(typed: string, span: TextSpan): number {
  if (typed.startsWith('-')) {
    throw new InputError(
      `${quote(typed)} is not a count of cards. Leave out the minus sign.`,
      span,
    );
  }
  if (THOUSANDS.test(typed)) return Number(typed.replace(/\D/g, ''));
  if (/^\+?\d+([.,]00?)?$/.test(typed)) return parseInt(typed, 10);
  const [whole, part] = typed.split(/[.,]/);
  const fixes = part?.length === 3 ? [{ label: `Use ${whole}${part}`, text: whole + part }] : [];
  throw new InputError(`${quote(typed)} is not a whole number. ${EXAMPLES}`, span, fixes);
}

function deckIn(text: string, line: TextLine): Deck | undefined {
  // A comma that neither groups thousands nor leads a decimal 0 parts a spreadsheet's two cells.
  const isRow = /^\d+,[1-9]\d*$/.test(text) && !THOUSANDS.test(text);
  const count = !isRow && text.match(COUNT);
  if (count) {
    const isInPairs = /pair/.test(text);
    return { cards: wholeNumber(count[2], line) * (isInPairs ? 2 : 1), isInPairs };
  }
  const grid = text.match(GRID);
  if (!grid) return undefined;
  const rows = wholeNumber(grid[2], line);
  const columns = wholeNumber(grid[4], line);
  return { cards: rows * columns, rows, columns };
}

export function readDeck(line: TextLine): Deck {
  if (/^\d{1,9}$/.test(line.text)) return { cards: Number(line.text) };
  const text =
    line.length > LONGEST_CASE
      ? ''
      : line.text
          .toLowerCase()
          .replace(/\s+/g, ' ')
          .replace(/^['`({[ ]+|['`)}\]. ]+$/g, '');
  const deck = deckIn(text, line);
  if (deck) return deck;
  const [one, other] = (text.match(RESTATED) ?? []).slice(1).map((part) => deckIn(part, line));
  if (!one || !other) throw new InputError(`${quote(line.text)} is not a deck. ${EXAMPLES}`, line);
  if (one.cards === other.cards) return one;
  const sizes = `${counted(one.cards, 'card')}, and also ${grouped(other.cards)}`;
  throw new InputError(`This says ${sizes}. Keep one of the two.`, line);
}

export function checkDeck(
  { cards, rows, columns }: Deck,
  span: TextSpan,
  { least, most, why }: DeckLimits,
) {
  const offer = (...sizes: number[]) =>
    sizes.map((size) => ({ label: `Use ${counted(size, 'card')}`, text: String(size) }));
  if (cards > most) {
    const size = cards < 1e15 ? counted(cards, 'card') : 'That many cards';
    throw new InputError(
      `${size} is over the limit of ${counted(most, 'card')} ${why}.`,
      span,
      offer(most),
    );
  }
  if (cards < least)
    throw new InputError(`This scene needs at least ${least} cards.`, span, offer(least));
  if (cards % 2 === 1) {
    const size = `${rows ? `${rows} × ${columns} = ` : ''}${counted(cards, 'card')}`;
    const mend = `Try ${grouped(cards - 1)} or ${grouped(cards + 1)}.`;
    throw new InputError(
      `${size} is odd, so one card would have no partner. ${mend}`,
      span,
      offer(cards - 1, cards + 1),
    );
  }
}

export function describeDeck({ cards, rows, columns, isInPairs }: Deck): string {
  const asCards = counted(cards, 'card');
  const asPairs = counted(cards / 2, 'pair');
  if (rows !== undefined) return `${rows} × ${columns} grid: ${asCards}`;
  return isInPairs ? `${asPairs}: ${asCards}` : `${asCards} (${asPairs})`;
}
