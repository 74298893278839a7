import type { Narration } from '$lib/stage/scene';
import { about } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { letterOf } from '../model/ranks';
import type { PlayFrame, PlayOptions } from './tracer';

const ADVICE = {
  1: 'Turn an unknown card.',
  2: 'You have seen the matching card, so turn it.',
  3: 'No known card matches, so turn an unknown one.',
  4: 'You know where a pair is, so take it.',
};

function tell({ event, deal }: PlayFrame): string {
  if (event.type === 'cards-dealt')
    return `Each letter is on two of these ${event.cards} cards. Turn one card, and then a second. If they match, they stay face up. Find every pair in as few moves as you can.`;
  if (event.type === 'game-over') {
    const luck = event.moves < event.strategy ? ' You were lucky.' : '';
    return `That took ${counted(event.moves, 'move')}. The coach takes ${event.strategy} on this deal.${luck} Its average over all deals is ${about({ value: event.expected })}, and that is the number that we want.`;
  }
  const rank = letterOf(event.rank);
  if (event.first === undefined)
    return `Move ${event.move}. The first card turned is ${rank}. Now choose the second card.`;
  if (event.isMatch)
    return `The second card turned is ${rank} too. That is a pair, and it stays face up.`;
  return `${letterOf(deal[event.first])} and ${rank} differ, so this move is a miss. Both go face down when you turn the next card.`;
}

export const narratePlay = (frame: PlayFrame, { coach }: PlayOptions): Narration => ({
  caption:
    coach === 'on' && frame.advice
      ? `${tell(frame)} The coach says: “${ADVICE[frame.advice.rule]}”`
      : tell(frame),
});
