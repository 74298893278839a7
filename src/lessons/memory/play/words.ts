import type { Narration } from '$lib/stage/scene';
import { decimal } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { letterOf } from '../model/ranks';
import { RULE_NAMES } from '../words/rules';
import type { PlayFrame, PlayOptions } from './tracer';

const ADVICE = {
  1: 'turn a card that you have not seen',
  2: 'you have seen its partner, so turn that',
  3: 'its partner is unseen, so turn another unseen card',
  4: 'you know where a pair is, so take it',
};

function tell({ event, deal }: PlayFrame): string {
  if (event.type === 'cards-dealt')
    return `${counted(event.cards, 'card')}, each rank twice. Turn a card, look, then turn a second. A match stays up. Find every pair in as few moves as you can.`;
  if (event.type === 'game-over') {
    const luck = event.moves < event.strategy ? ' You beat it, with some luck.' : '';
    return `That took ${counted(event.moves, 'move')}. The strategy takes ${event.strategy} on this deal.${luck} Over all deals it averages ${decimal(event.expected)}: that is the number we want to compute.`;
  }
  const rank = letterOf(event.rank);
  if (event.first === undefined)
    return `Move ${event.move}: card ${event.card + 1} is ${rank}. Now choose the second card.`;
  if (event.isMatch)
    return `Card ${event.card + 1} is ${rank} too. That is a pair, and it stays up.`;
  return `${letterOf(deal[event.first])} and ${rank} differ, so both go back when you turn your next card. Remember them.`;
}

export const narratePlay = (frame: PlayFrame, { coach }: PlayOptions): Narration => ({
  caption:
    coach === 'on' && frame.advice
      ? `${tell(frame)} The coach says “${RULE_NAMES[frame.advice.rule]}”: ${ADVICE[frame.advice.rule]}.`
      : tell(frame),
});
