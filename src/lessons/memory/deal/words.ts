import type { Narration } from '$lib/stage/scene';
import { decimal } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { letterOf } from '../model/ranks';
import type { Rule } from '../model/strategy';
import type { DealEvent, DealFrame } from './tracer';

/** Each rule in full, and in a few words. */
export const RULE_LINES: Record<Rule, string[]> = {
  1: ['Turn an unknown card first.', 'an unknown card first'],
  2: ['If its partner is known, turn that second.', 'its partner, if known'],
  3: ['If not, turn another unknown card.', 'or else another unknown'],
  4: ['If that matches a known card, take the pair.', 'a pair that a miss found'],
};

export function ruleOf(event: DealEvent): Rule | undefined {
  if (event.type === 'second-turned') return event.branch === 1 ? 2 : 3;
  return event.type === 'first-turned' ? 1 : event.type === 'pair-collected' ? 4 : undefined;
}

const OUTCOMES = {
  1: 'The first card matched a known one: call that P1. We take the pair. One of its cards was known, so K drops by 1.',
  2: 'A new card met its partner by luck: call that P2. We take the pair, and the known cards are untouched.',
  3: 'The second card matched a known one: call that P3. It cost two moves. One known card is taken and the first card becomes known, so K stays.',
  4: 'Two new cards that differ: call that P4. No pair is taken, but two more cards are known.',
};

export function narrateDeal({ event, deal }: DealFrame): Narration {
  if (event.type === 'cards-dealt') {
    return {
      caption: `All ${event.cards} cards are face down and none is known, so T = ${event.cards} and K = 0. Unknown cards are all alike to us, so we take them in order.`,
    };
  }
  if (event.type === 'game-over') {
    return {
      caption: `This deal took ${counted(event.moves, 'move')}. Every deal is a path from the bottom left to the top, and each step is one of the four branches. On average a path costs ${decimal(event.expected)} ${plural(event.expected, 'move')}.`,
    };
  }
  const [first, second] = [event.first, event.second].map((card) => letterOf(deal[card]));
  switch (event.type) {
    case 'first-turned':
      return {
        caption: `Move ${event.move}. Explore: we turn the next unknown card, and it is ${first}.`,
      };
    case 'second-turned':
      return {
        caption:
          event.branch === 1
            ? `Match: we have seen the other ${first}, so we turn it second.`
            : `We have not seen another ${first}, so no known card can match. Gamble: we turn the next unknown card, and it is ${second}.`,
      };
    case 'pair-collected':
      return {
        caption: `Move ${event.move + 1}. ${first} and ${second} differed, so both went back. But now we know where both ${second}s are. Collect: we take them.`,
      };
    case 'round-ended':
      return {
        caption: `${OUTCOMES[event.branch]} Now T = ${event.to.cards} and K = ${event.to.known}.`,
        tone: event.branch,
      };
  }
}
