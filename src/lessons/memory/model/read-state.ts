import { counted } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import { plain } from '$lib/base/text';
import type { Reader } from '$lib/trace/tracer';
import { checkDeck } from './read-deck';
import type { State } from './recurrence';

export const MOST_STATE_CARDS = 30;
const EXAMPLE = 'Type the cards face down and how many are known, such as T=6, K=1.';
const LONGEST_STATE = 80;

function readState(typed: string): State {
  const text = plain(typed.trimEnd());
  const stray = text
    .replace(/cards?|known|face|down|with|and|[dtk]/gi, (word) => ' '.repeat(word.length))
    .search(/[^\d\s,;:=()[\]"']/);
  if (stray >= 0)
    throw new InputError(`T and K are whole numbers. ${EXAMPLE}`, { at: stray, length: 1 });
  const words = text.length > LONGEST_STATE ? [] : [...text.matchAll(/\d+/g)];
  if (words.length < 1 || words.length > 2) throw new InputError(EXAMPLE);
  if (/^\W*(k|\d+ known)/i.test(text)) words.reverse();
  const [cards, known = 0] = words.map(([word]) => Number(word));
  const [cardsSpan, knownSpan] = words.map(({ 0: word, index }) => ({
    at: index,
    length: word.length,
  }));
  checkDeck({ cards }, cardsSpan, {
    least: 2,
    most: MOST_STATE_CARDS,
    why: 'for one state in close-up',
  });
  if (2 * known > cards) {
    const message = `Each known card has an unknown partner, so at most ${cards / 2} of ${cards} can be known.`;
    throw new InputError(message, knownSpan, [
      { label: `Use K = ${cards / 2}`, text: String(cards / 2) },
    ]);
  }
  return { cards, known };
}

export const stateReader: Reader<State> = {
  read: (text) => [readState(text)],
  describe: ({ cards, known }) => `${counted(cards, 'card')} face down, ${known} of them known`,
};

export const spellState = ({ cards, known }: State) => `T=${cards}, K=${known}`;
