import { xorOf } from '$lib/engines/game/game';
import type { Narration } from '$lib/stage/scene';
import { listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { blocksOf } from '../model/nimbers';
import { narrateGame, tookCoins } from '../words/game';
import type { NimFrame } from './tracer';
import type { WorkingFrame } from './working';

const OPENING =
  'Take one or more coins from one pile. Whoever cannot move loses. The table counts each pile’s blocks: try to leave every block with a partner.';

function narrateWorking({ event, piles }: WorkingFrame): Narration {
  switch (event.type) {
    case 'blocks-cut': {
      const largest = Math.max(...piles);
      const example = largest > 0 ? ` So ${largest} is ${blocksOf(largest).join(' + ')}.` : '';
      return {
        caption: `Cut each pile into blocks of 1, 2, 4 or 8 coins, at most one of each size.${example} The table has a 1 for each block that a pile has. That is its size in binary.`,
      };
    }
    case 'blocks-paired': {
      const odd = blocksOf(event.xor);
      const sizes = odd.length > 1 ? [...odd.slice(0, -1), `a block of ${odd.at(-1)}`] : odd;
      return {
        caption:
          odd.length > 0
            ? `Tie equal blocks together in twos. A block of ${listed(sizes)} ${plural(odd.length, 'is', 'are')} left over. What is left over is the xor: ${event.xor}.`
            : 'Tie equal blocks together in twos. None is left over, so the xor is 0. Any move changes one pile’s blocks and breaks a tie, so no move keeps it at 0.',
        cue: 'Which blocks pair off, and which are left over?',
      };
    }
    case 'pile-chosen':
      return {
        caption: `We want no block left over, and may change one pile. The leftmost odd column is the ${event.leftmost}s. Choose a pile with a 1 there: the pile of ${piles[event.pile]}.`,
        cue: 'We may change only one pile. Which should it be?',
      };
    case 'digit-flipped': {
      const { block, size, pile } = event;
      const [leftmost] = blocksOf(xorOf(piles));
      const change =
        size & block
          ? `This pile has no block of ${block}, so give it one: ${size - block} + ${block} = ${size}. It has lost more than that already, so it is still below ${piles[pile]}.`
          : `Take this pile’s block of ${block} away: ${size + block} − ${block} = ${size}.`;
      return {
        caption: `The column of ${block}s is odd${block < leftmost ? ' too' : ''}. ${change} Now that column is even.`,
        cue: `How can this pile make the column of ${block}s even?`,
      };
    }
    case 'coins-taken': {
      const { pile, size } = event;
      return {
        caption: `The pile must go from ${piles[pile]} to ${size}, so the move is to take ${counted(piles[pile] - size, 'coin')}. Every block now has a partner, and the other player faces a xor of 0.`,
        cue: 'So how many coins do we take?',
      };
    }
  }
}

export const narrateNim = (frame: NimFrame): Narration =>
  'game' in frame
    ? narrateGame(frame.game, { opening: OPENING, did: tookCoins, measure: 'xor' })
    : narrateWorking(frame);
