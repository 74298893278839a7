import type { Narration } from '$lib/stage/scene';
import { about } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { letterOf } from '../model/ranks';
import type { Rule } from '../model/strategy';
import type { DealEvent, DealFrame } from './tracer';

/** Each rule in full, and in a few words. */
export const RULE_LINES: Record<Rule, string[]> = {
  1: ['Turn an unknown card first.', 'an unknown card first'],
  2: ['If its partner is known, turn that second.', 'its partner, if known'],
  3: ['If not, turn another unknown card.', 'if not, another unknown'],
  4: ['If that matches a known card, take the pair next move.', 'take a pair just found'],
};

export function ruleOf(event: DealEvent): Rule | undefined {
  if (event.type === 'second-turned') return event.branch === 1 ? 2 : 3;
  return event.type === 'first-turned' ? 1 : event.type === 'pair-collected' ? 4 : undefined;
}

const OUTCOMES = {
  1: 'The first card matched a known one. We call this case P1. One of the two cards taken was known, so K falls by 1.',
  2: 'The first card was new, and the second was its partner. We call this case P2. Neither card was known, so K stays the same.',
  3: 'The second card matched a known one. We call this case P3, and it costs two moves. One known card was taken, and the first card became known.',
  4: 'Both cards were new, and they differed. We call this case P4. No pair was taken, but two more cards are known.',
};

export function narrateDeal({ event, deal }: DealFrame): Narration {
  if (event.type === 'cards-dealt') {
    return {
      caption: `T = ${event.cards} cards are face down, and K = 0 of them are known. No unknown card is a better choice than another, so we turn them in order.`,
    };
  }
  if (event.type === 'game-over') {
    return {
      caption: `This deal took ${counted(event.moves, 'move')}. On the grid, every game is a path from the bottom left to the top left. Over all deals, a game takes ${about({ value: event.expected })} ${plural(event.expected, 'move')} on average.`,
    };
  }
  const [first, second] = [event.first, event.second].map((card) => letterOf(deal[card]));
  switch (event.type) {
    case 'first-turned':
      return {
        caption: `Move ${event.move}. By the Explore rule, we turn the next unknown card. It is ${first}.`,
      };
    case 'second-turned':
      return {
        caption:
          event.branch === 1
            ? `We know where the other ${first} is. By the Match rule, we turn it second.`
            : `We have not seen another ${first}, so no known card can match. By the Gamble rule, we turn the next unknown card. It is ${second}.`,
      };
    case 'pair-collected':
      return {
        caption: `Move ${event.move + 1}. ${first} and ${second} differed, so both went face down. But now we know where both ${second}s are. By the Collect rule, we take them.`,
      };
    case 'round-ended':
      return {
        caption: `${OUTCOMES[event.branch]} Now T = ${event.to.cards} and K = ${event.to.known}.`,
        tone: event.branch,
      };
  }
}
