import { askValue, explainValue, explainWinner } from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { grouped, listed } from '$lib/base/numbers';
import { plural } from '$lib/trace/numbers';
import type { RowFrame, Subtraction, SubtractionFrame } from './tracer';
import { narrateGame, tookCoins } from '../words/game';

/** A caption counts the sizes that a move can leave, if there are more than this. */
const MOST_LISTED_SIZES = 5;

function captionOf(frame: RowFrame & Subtraction, takes: string): string {
  const { event, row, piles } = frame;
  switch (event.type) {
    case 'row-opened':
      return `A move takes ${takes}, so each pile leads only to smaller ones. We start from a pile of 0 and work upwards. Each pile’s value is the mex of the values that its moves lead to.`;
    case 'pile-valued': {
      const { size, leaves } = event;
      const reached = leaves.map((left) => row[left]);
      if (leaves.length === 0) return explainValue(`a pile of ${size}`, reached);
      const sizes =
        leaves.length > MOST_LISTED_SIZES ? `any of ${leaves.length} sizes` : listed(leaves, 'or');
      return `A pile of ${size} can shrink to ${sizes}. ${explainValue(`a pile of ${size}`, reached)}`;
    }
    case 'period-found':
      return `A value depends only on the ${Math.max(...frame.takes)} before it. So once that many in a row match an earlier stretch, all that follow match too. Here the values repeat every ${event.length}, from pile ${event.start} on.`;
    case 'period-missed':
      return `A value depends only on the ${Math.max(...frame.takes)} before it, so the values must repeat in the end. With these moves they have not yet done so at pile ${grouped(event.searched)}.`;
    case 'piles-added': {
      const total =
        piles.length > 1
          ? `Piles of ${listed(piles)} are worth ${listed(event.values)}. They are side by side, so we xor their values and get ${event.xor}.`
          : `A pile of ${piles[0]} is worth ${event.xor}.`;
      const verdict = `${total} ${explainWinner(event.xor)}`;
      return event.xor === 0
        ? verdict
        : `${verdict} A winning move is one that leaves the value 0.`;
    }
  }
}

function cueOf({ event, piles }: RowFrame & Subtraction): string {
  if (event.type === 'pile-valued') return askValue(`a pile of ${event.size}`);
  if (event.type.startsWith('period')) return 'Do the values repeat? From where, and how often?';
  return `Who wins with ${plural(piles.length, 'a pile', 'piles')} of ${listed(piles)}?`;
}

export function narrateSubtraction(frame: SubtractionFrame): Narration {
  const takes = listed(frame.takes, 'or');
  if ('game' in frame) {
    const opening = `Take exactly ${takes} ${plural(Math.max(...frame.takes), 'coin')} from one pile. Whoever cannot move loses, even with coins left. From which piles does the player to move lose? Guess before you reveal the answer.`;
    return narrateGame(frame.game, { opening, did: tookCoins, measure: 'value' });
  }
  return { caption: captionOf(frame, takes), cue: cueOf(frame) };
}
