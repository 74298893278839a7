/** How a winning move is found, column by column. */
import { xorOf } from '$lib/engines/game/game';
import { blocksOf, retarget } from '../model/nimbers';

export type WorkingEvent =
  | { type: 'blocks-cut' }
  | { type: 'blocks-paired'; xor: number }
  /** `pile` counts from 0, and has a block in the `leftmost` odd column. */
  | { type: 'pile-chosen'; pile: number; leftmost: number }
  | { type: 'digit-flipped'; pile: number; block: number; size: number }
  | { type: 'coins-taken'; pile: number; size: number };

export interface WorkingFrame {
  event: WorkingEvent;
  /** Before the move. */
  piles: number[];
}

export function* workOut(piles: number[]): Generator<WorkingEvent> {
  const xor = xorOf(piles);
  yield { type: 'blocks-cut' };
  yield { type: 'blocks-paired', xor };
  if (xor === 0) return;
  const { part: pile, leftmost } = retarget(piles, 0);
  yield { type: 'pile-chosen', pile, leftmost };
  let size = piles[pile];
  for (const block of blocksOf(xor))
    yield { type: 'digit-flipped', pile, block, size: (size ^= block) };
  yield { type: 'coins-taken', pile, size };
}
