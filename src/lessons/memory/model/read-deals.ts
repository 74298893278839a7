import { counted } from '$lib/trace/numbers';
import { seeded } from '$lib/base/random';
import { quote, InputError } from '$lib/base/input-error';
import { plain } from '$lib/base/text';
import type { Reader } from '$lib/trace/tracer';
import { checkDeck, describeDeck, type Deck } from './read-deck';
import { deckReader } from './read-decks';
import { shuffledDeal, type Deal } from './strategy';

export interface Dealt extends Deck {
  deal: Deal;
  /** Whether the reader chose the order, rather than the seed. */
  isTyped?: boolean;
}

const LIMITS = { least: 2, most: 52, why: 'for cards on a table' };

/** Letters, each exactly twice, with any spaces or commas between. */
export function readLetters(text: string): Deal {
  const cards = text.replace(/[\s,;"']/g, '').length;
  if (cards > LIMITS.most) checkDeck({ cards }, { at: 0, length: text.length }, LIMITS);
  const marks = [...text.matchAll(/[^\s,;"']/g)].map(({ 0: mark, index }) => ({
    letter: mark.toUpperCase(),
    at: index,
  }));
  for (const { letter, at } of marks) {
    const count = marks.filter((other) => other.letter === letter).length;
    if (count === 2 && /^[A-Z]$/.test(letter)) continue;
    const message = `${quote(letter)} appears ${counted(count, 'time')}. In a deal each letter appears exactly twice, as in ABCABC.`;
    throw new InputError(message, { at, length: 1 });
  }
  return marks.map(({ letter }) => letter.charCodeAt(0) - 65);
}

/** A deck that the seed shuffles, or a deal typed as letters. */
export const dealReader: Reader<Dealt> = {
  read(typed, settings, ondoubt) {
    const text = plain(typed);
    if (/^[\s,;"']*[a-z][a-z\s,;"']*$/i.test(text)) {
      const deal = readLetters(text);
      return [{ cards: deal.length, deal, isTyped: true }];
    }
    return deckReader(LIMITS)
      .read(typed, settings, ondoubt)
      .map((deck) => ({ ...deck, deal: shuffledDeal(deck.cards, seeded(settings.seed)) }));
  },
  drawn: ({ cards, isTyped }) => (isTyped ? String(cards) : undefined),
  describe: (dealt) =>
    dealt.isTyped ? `Your deal of ${counted(dealt.cards, 'card')}` : describeDeck(dealt),
};
