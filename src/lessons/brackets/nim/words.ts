import { xorOf } from '$lib/engines/game/game';
import type { Narration } from '$lib/stage/scene';
import { listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { blocksOf } from '../model/nimbers';
import { narrateGame, tookCoins } from '../words/game';
import type { NimFrame, NimOptions } from './tracer';
import type { WorkingFrame } from './working';

const PLAIN_GAME = {
  opening:
    'Take one or more coins from one pile. Whoever cannot move loses. Click a coin to take it and all the coins above it. On a touch screen, tap the coin twice.',
  did: tookCoins,
};
const GAME_IN_BLOCKS = {
  opening:
    'Take one or more coins from one pile. Whoever cannot move loses. The table shows each pile’s blocks. To win, leave an even number of 1s in every column, so that the xor is 0.',
  did: tookCoins,
  measure: 'xor',
};

function narrateWorking({ event, piles }: WorkingFrame): Narration {
  switch (event.type) {
    case 'blocks-cut': {
      const largest = Math.max(...piles);
      const example = largest > 0 ? ` So ${largest} is ${blocksOf(largest).join(' + ')}.` : '';
      return {
        caption: `Cut each pile into blocks of 1, 2, 4 or 8 coins, at most one of each size.${example} The table has a 1 for each block that a pile has. Each row is then that pile’s size in binary.`,
      };
    }
    case 'blocks-paired': {
      const odd = blocksOf(event.xor);
      const sizes = odd.length > 1 ? [...odd.slice(0, -1), `a block of ${odd.at(-1)}`] : odd;
      return {
        caption:
          odd.length > 0
            ? `Match each block with another of the same size. A block of ${listed(sizes)} ${plural(odd.length, 'is', 'are')} left over. The total of the blocks left over is called the xor, and here it is ${event.xor}.`
            : 'Match each block with another of the same size. The total of the blocks left over is called the xor. Here no block is left over, so the xor is 0.',
        cue: 'Which blocks can be matched, and which are left over?',
      };
    }
    case 'pile-chosen':
      return {
        caption: `We want no block left over, and may change only one pile. The leftmost column with an odd number of 1s is the column of ${event.leftmost}s. Choose a pile with a 1 there: the pile of ${piles[event.pile]}.`,
        cue: 'We may change only one pile. Which should it be?',
      };
    case 'digit-flipped': {
      const { block, size, pile } = event;
      const [leftmost] = blocksOf(xorOf(piles));
      const change =
        size & block
          ? `This pile has no block of ${block}, so give it one: ${size - block} + ${block} = ${size}. We have already taken more coins than that, so the pile is still smaller than ${piles[pile]}.`
          : `Take this pile’s block of ${block} away: ${size + block} − ${block} = ${size}.`;
      return {
        caption: `The column of ${block}s is odd${block < leftmost ? ' too' : ''}. ${change} Now that column is even.`,
        cue: `How can this pile make the column of ${block}s even?`,
      };
    }
    case 'coins-taken': {
      const { pile, size } = event;
      return {
        caption: `The pile must go from ${piles[pile]} to ${size}, so the move is to take ${counted(piles[pile] - size, 'coin')}. No block is left over now, so the other player must move from a xor of 0.`,
        cue: 'So how many coins do we take?',
      };
    }
  }
}

export const narrateNim = (frame: NimFrame, { blocks }: NimOptions): Narration =>
  'game' in frame
    ? narrateGame(frame.game, blocks === 'on' ? GAME_IN_BLOCKS : PLAIN_GAME)
    : narrateWorking(frame);
