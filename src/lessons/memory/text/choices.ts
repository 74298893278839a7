import type { Narration } from '$lib/stage/scene';
import { decimal, spell, type Quantity } from '$lib/trace/numbers';
import type { ChoicesFrame } from '../model/tracers/choices';

export const DECISIONS = [
  '1. Which card first?',
  '2. The 1st matches a known card',
  '3. The 1st is new',
  '4. The 2nd matches a known card',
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
  'Rule 1 says to start with an unknown card. Could it be better to start with a known one, and hunt for its partner?',
  'The first card matches a known one. Rule 2 takes the pair. But passing it up would show us one more card. Is that worth a move?',
  'The first card is new. Rule 3 turns another unknown card. Would it be safer to turn a known one, and so avoid a two-move miss?',
  'The second card matched a known one, so we know where a pair is. Rule 4 takes it at once. Does it matter when?',
];

const REASONS = [
  'a known first card shows nothing',
  'the pair still costs a move later',
  'a known card cannot match',
  'The pair costs one move whenever we take it, and hides nothing meanwhile.',
];

/** As on the bars. */
export const movesText = ({ value }: Quantity) => decimal(value, 2);

export function narrateChoices({ event }: ChoicesFrame): Narration {
  switch (event.type) {
    case 'state-shown':
      return {
        caption:
          'A program that knows no strategy has tried every legal choice, to the end of the game. For each it gives the moves left on average. Shorter is better.',
      };
    case 'decision-faced':
      return { caption: QUESTIONS[event.rule - 1] };
    case 'decision-valued': {
      const [own, other] = event.choices;
      if (!other)
        return {
          caption: `In this state rule ${event.rule} ${own ? 'is the only legal choice' : 'never comes up'}. Try a state with some known cards and some unseen pairs.`,
        };
      if (other.loss.value === 0)
        return {
          caption: `A tie, at ${movesText(own.moves)} moves. ${event.rule === 4 ? REASONS[3] : 'Here the other choice happens to cost nothing.'} The rule is as good as any.`,
        };
      const overall =
        event.chance.value < 1
          ? ` This comes up ${spell(event.chance)} of the time, so over all games it is ${movesText(own.moves)} against ${movesText(other.moves)}.`
          : '';
      return {
        caption: `From here the rule takes ${movesText(own.onward)} moves on average, and breaking it ${movesText(other.onward)}: ${REASONS[event.rule - 1]}.${overall}`,
      };
    }
    case 'strategy-judged':
      return {
        caption: `The best that any play can do from here is ${movesText(event.best)} moves. The four rules give ${movesText(event.strategy)}. So in this state, the strategy is ${event.best.exact === event.strategy.exact ? 'optimal' : 'not optimal'}.`,
      };
  }
}
