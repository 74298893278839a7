import type { Narration } from '$lib/stage/scene';
import { decimal, range, spell, type Quantity } from '$lib/base/numbers';
import { quantityOf } from '$lib/engines/table/working';
import { plural } from '$lib/trace/numbers';
import Fraction from 'fraction.js';
import { RULE_NAMES } from '../words/rules';
import type { Choice, ChoicesFrame, Decision } from './tracer';

export const DECISIONS = [
  'Explore: which card first?',
  'Match: the 1st card’s partner is known',
  'Gamble: the 1st card is new',
  'Collect: the 2nd card found a pair',
];

export const CHOICE_NAMES: Record<string, string> = {
  unknown: 'Turn an unknown card first',
  known: 'Turn a known card first',
  idle: 'Turn two known cards',
  take: 'Take the pair',
  look: 'Do not take the sure pair',
  miss: 'Turn the wrong known card',
  explore: 'Turn another unknown card',
  revisit: 'Turn a known card second',
  collect: 'Take that pair next',
  postpone: 'Leave that pair for later',
  paired: 'Turn one A, then an unknown card',
};

const QUESTIONS = [
  'The Explore rule says to start with an unknown card. Could it be better to start with a known one, and then look for its partner?',
  'The first card matches a known one, and the Match rule takes the pair. Turning an unknown card instead would show us one more card. Is that better?',
  'The first card is new, and the Gamble rule turns another unknown card. Would a known card be better, since that can never lead to P3 and its two moves?',
  'The second card matched a known one, so we know where a pair is. The Collect rule takes it at once. Does it matter when we take it?',
];

const REASONS = [
  'Turning a known card first shows us nothing new.',
  'The pair that we left still costs a move later.',
  'A known card cannot match a new one.',
  'The pair costs one move whenever we take it, and changes nothing else.',
];

/** A longer fraction is harder to read than its decimal. */
const LONGEST_LOSS = 4;
const MOST_PLACES = 4;

/**
 * Enough places for the least loss to show. If a few more make each printed decimal loss the
 * difference of the two printed numbers, it gives those.
 */
function placesOf(choices: Choice[]): number {
  const least = choices.some(({ loss }) => loss.value > 0 && loss.value < 0.02) ? 3 : 2;
  const addsUp = (places: number) =>
    choices.every(({ moves, loss }) => {
      const printed = (value: number) => Number(decimal(value, places));
      const gap = printed(moves.value) - printed(moves.value - loss.value) - printed(loss.value);
      return spell(loss, LONGEST_LOSS) === loss.exact || Math.abs(gap) < 1e-9;
    });
  return range(least, MOST_PLACES).find(addsUp) ?? least;
}

/** The choices as they stand once the decision has come up, which is the moment in the picture. */
export const fromHere = (choices: Choice[]): Choice[] =>
  choices.map((choice) => ({
    ...choice,
    moves: choice.onward,
    loss: quantityOf(new Fraction(choice.onward.exact ?? 0).sub(choices[0].onward.exact ?? 0)),
  }));

/** Each choice's moves as printed, and its loss: a short fraction, or else rounded. */
export function pricesOf(choices: Choice[]): { moves: string; loss?: string }[] {
  const places = placesOf(choices);
  return choices.map(({ moves, loss }) => ({
    moves: decimal(moves.value, places),
    loss: loss.value ? spell(loss, LONGEST_LOSS, places) : undefined,
  }));
}

const movesText = ({ value }: Quantity, places = 2) =>
  `${decimal(value, places)} ${plural(value, 'move')}`;

function judge({ rule, choices }: Decision): string {
  const [own, other] = choices;
  const advice = 'Try a state with some known cards and some new ones.';
  if (!own) return `In this state the ${RULE_NAMES[rule]} rule is never used. ${advice}`;
  if (!other) return `In this state the ${RULE_NAMES[rule]} rule is the only choice. ${advice}`;
  const places = placesOf(fromHere(choices));
  const kept = movesText(own.onward, places);
  if (other.loss.value === 0) {
    const reason =
      rule === 4 ? REASONS[3] : 'In this state, breaking the rule happens to cost nothing.';
    return `The first two choices are equally good: each leaves ${kept} on average. ${reason}`;
  }
  return `Following the rule leaves ${kept} on average, and breaking it leaves ${decimal(other.onward.value, places)}. ${REASONS[rule - 1]}`;
}

/** In how many cells one table holds exactly `more` than the other: "all 15 cells", or "3 of the 15 cells". */
function cellsAbove(one: Quantity[], other: Quantity[], more: number): string {
  const { length } = one.filter(({ exact = 0 }, index) =>
    new Fraction(exact).sub(more).equals(other[index].exact ?? 0),
  );
  return length === one.length ? `all ${length} cells` : `${length} of the ${one.length} cells`;
}

export function narrateChoices({ event }: ChoicesFrame): Narration {
  switch (event.type) {
    case 'state-shown':
      return {
        caption:
          'We test the four rules in turn. For each, a program that knows no rules tries every choice, and finds the moves that it leaves on average. A shorter bar is better.',
      };
    case 'decision-faced':
      return {
        caption: QUESTIONS[event.rule - 1],
        cue: `What else could we do, in place of the ${RULE_NAMES[event.rule]} rule?`,
      };
    case 'decision-valued':
      return {
        caption: judge(event),
        cue: 'Which choice leaves the fewest moves, or is it a tie?',
      };
    case 'strategy-judged':
      return {
        caption: `The best possible play from this state takes ${movesText(event.best)} on average, and the four rules take ${decimal(event.strategy.value, 2)}. ${event.best.exact === event.strategy.exact ? 'So no way of playing beats them here.' : 'So they can be beaten here.'}`,
        cue: 'So can any way of playing beat the four rules from here?',
      };
    case 'tables-compared':
      return {
        caption: `The first table follows the four rules. The second always takes the best of all choices. They are exactly equal in ${cellsAbove(event.strategy, event.best, 0)}.`,
        cue: 'Is there any state in which the best of all choices beats the four rules?',
      };
    case 'pair-added':
      return {
        caption: `Now the first table has one more pair face down, and we know where both its cards are. That adds exactly 1 move in ${cellsAbove(event.waiting, event.best, 1)}.`,
        cue: 'How many moves does it add, if a pair that we have found is still face down?',
      };
  }
}
