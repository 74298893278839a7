import type { Narration } from '$lib/stage/scene';
import { grouped, listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import type { RowFrame, Subtraction, SubtractionFrame } from './tracer';
import { narrateGame, tookCoins } from '../words/game';
import { valuesReached } from '../words/values';

function captionOf(frame: RowFrame & Subtraction, takes: string): string {
  const { event, row, piles } = frame;
  switch (event.type) {
    case 'row-opened':
      return `A move takes ${takes}, so each pile leads only to smaller ones. We value the piles from 0 upwards, each by the mex of those it can reach.`;
    case 'pile-valued': {
      const { size, leaves, value } = event;
      if (leaves.length === 0) {
        return `With ${counted(size, 'coin')} no move is possible. The player to move has lost, so the value is 0.`;
      }
      const sizes = leaves.length > 5 ? `${leaves.length} sizes` : listed(leaves, 'or');
      return `From ${size} you can leave ${sizes}, reaching ${valuesReached(leaves.map((left) => row[left]))}. The first number missing is ${value}.`;
    }
    case 'period-found':
      return `A value depends only on the ${Math.max(...frame.takes)} before it. So once a run that long comes again, all after it repeats. Here the period is ${event.length}, from pile ${event.start} on.`;
    case 'period-missed':
      return `A value depends only on the ${Math.max(...frame.takes)} before it, so the row must repeat in the end. With these moves it has not yet done so at pile ${grouped(event.searched)}.`;
    case 'piles-added': {
      const total =
        piles.length > 1
          ? `Piles of ${listed(piles)} are worth ${listed(event.values)}. Games side by side xor, which gives ${event.xor}`
          : `A pile of ${piles[0]} is worth ${event.xor}`;
      return `${total}. So with best play the ${event.xor ? 'first' : 'second'} player wins.`;
    }
  }
}

function cueOf({ event, piles }: RowFrame & Subtraction): string {
  if (event.type === 'pile-valued') return `What is a pile of ${event.size} worth?`;
  if (event.type.startsWith('period')) return 'Does the row repeat? From where, and how often?';
  return `Who wins with ${plural(piles.length, 'a pile', 'piles')} of ${listed(piles)}?`;
}

export function narrateSubtraction(frame: SubtractionFrame): Narration {
  const takes = listed(frame.takes, 'or');
  if ('game' in frame) {
    const opening = `Take exactly ${takes} ${plural(Math.max(...frame.takes), 'coin')} from one pile. Whoever cannot move loses, even with coins left. Which piles would you hate to face? Guess before you reveal the answer.`;
    return narrateGame(frame.game, { opening, did: tookCoins, measure: 'value' });
  }
  return { caption: captionOf(frame, takes), cue: cueOf(frame) };
}
