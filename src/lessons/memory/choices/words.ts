import type { Narration } from '$lib/stage/scene';
import { decimal, spell, type Quantity } from '$lib/base/numbers';
import { plural } from '$lib/trace/numbers';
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
  look: 'Pass, and see another unknown card',
  miss: 'Turn the wrong known card',
  explore: 'Turn another unknown card',
  revisit: 'Turn a known card second',
  collect: 'Take that pair next',
  postpone: 'Leave that pair for later',
  paired: 'Turn half of it, then an unknown card',
};

const QUESTIONS = [
  'The Explore rule says to start with an unknown card. Could it be better to start with a known one, and hunt for its partner?',
  'The first card matches a known one. The Match rule takes the pair. But passing it up would show us one more card. Is that worth a move?',
  'The first card is new. The Gamble rule turns another unknown card. Would it be safer to turn a known one, and so avoid a two-move miss?',
  'The second card matched a known one, so we know where a pair is. The Collect rule takes it at once. Does it matter when?',
];

const REASONS = [
  'a known first card shows nothing',
  'the pair still costs a move later',
  'a known card cannot match',
  'The pair costs one move whenever we take it, and hides nothing meanwhile.',
];

/** Enough places for the least that a choice wastes to show. */
const placesOf = (choices: Choice[]) =>
  choices.some(({ loss }) => loss.value > 0 && loss.value < 0.02) ? 3 : 2;

/** The choices as they stand once the decision has come up, which is the moment in the picture. */
export const fromHere = (choices: Choice[]): Choice[] =>
  choices.map((choice) => ({
    ...choice,
    moves: choice.onward,
    loss: { value: choice.loss.value && choice.onward.value - choices[0].onward.value },
  }));

/** Each choice's moves as printed, and what it wastes as the difference of two printed numbers. */
export function pricesOf(choices: Choice[]): { moves: string; loss?: string }[] {
  const places = placesOf(choices);
  return choices.map(({ moves, loss }) => {
    const [own, best] = [moves.value, moves.value - loss.value].map((one) => decimal(one, places));
    return {
      moves: own,
      loss: loss.value ? decimal(Number(own) - Number(best), places) : undefined,
    };
  });
}

const movesText = ({ value }: Quantity, places = 2) =>
  `${decimal(value, places)} ${plural(value, 'move')}`;

function judge({ rule, chance, choices }: Decision): string {
  const [own, other] = choices;
  if (!other) {
    return `In this state the ${RULE_NAMES[rule]} rule ${own ? 'is the only legal choice' : 'never comes up'}. Try a state with some known cards and some unseen pairs.`;
  }
  if (other.loss.value === 0) {
    return `A tie, at ${movesText(own.onward)}. ${rule === 4 ? REASONS[3] : 'Here the other choice happens to cost nothing.'} The rule is as good as any.`;
  }
  const [kept, broken] = pricesOf(choices);
  const overall =
    chance.value < 1
      ? ` This comes up ${spell(chance)} of the time, so over all games it is ${kept.moves} against ${broken.moves}.`
      : '';
  const places = placesOf(fromHere(choices));
  return `From here the rule takes ${movesText(own.onward, places)} on average, and breaking it ${decimal(other.onward.value, places)}: ${REASONS[rule - 1]}.${overall}`;
}

export function narrateChoices({ event }: ChoicesFrame): Narration {
  switch (event.type) {
    case 'state-shown':
      return {
        caption:
          'A program that knows no strategy has tried every legal choice, to the end of the game. For each it gives the moves left on average. Shorter is better.',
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
        caption: `The best that any play can do from here is ${movesText(event.best)}. The four rules give ${decimal(event.strategy.value, 2)}. So in this state, the strategy is ${event.best.exact === event.strategy.exact ? 'optimal' : 'not optimal'}.`,
        cue: 'So can any way of playing beat the four rules from here?',
      };
  }
}
