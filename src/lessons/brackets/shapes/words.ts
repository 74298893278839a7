import { valuesReached } from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { listed } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import type { Group, ShapesFrame } from './tracer';
import { pairName } from '../words/values';

function introduce({ text, kind, pairs }: Group): string {
  if (kind === 1)
    return '() is type 1: a pair with nothing inside. It allows a single move, like a pile of 1 coin.';
  if (kind === 2)
    return `${text} is type 2: a chain, in which each pair has at most one pair directly inside it. We compare its moves with those of a pile of ${pairs} coins.`;
  return `${text} is type 3: it has a fork, a pair with two or more groups directly inside. We cannot yet see which pile it acts like.`;
}

function judge({ pairs, height, value, reached }: Group): string {
  const luck =
    pairs === value
      ? 'The number of pairs happens to be right here.'
      : height === value
        ? 'The height happens to be right here, but the number of pairs is not.'
        : 'Both guesses are wrong.';
  return `Its moves reach ${valuesReached(reached)}. The first number missing is ${value}, so it acts like a pile of ${value}. ${luck}`;
}

function captionOf({ event, groups, forest }: ShapesFrame): string {
  if (event.type === 'groups-found') {
    return `This string has ${counted(groups.length, 'outermost group')}. A move changes only one group, just as a Nim move changes only one pile. We will find the pile that each group acts like.`;
  }
  if (event.type === 'piles-listed') {
    const piles =
      event.values.length > 1 ? `piles of ${listed(event.values)}` : `a pile of ${event.xor}`;
    return `So the string acts like Nim with ${piles}. The xor is ${event.xor}, and ${event.xor ? 'ATM' : 'Bob'} wins.`;
  }
  const group = groups[event.group];
  switch (event.type) {
    case 'group-typed':
      return introduce(group);
    case 'guesses-made':
      return `We might guess that its value is its number of pairs, ${group.pairs}, or its height in the tree, ${group.height}. To find out, we try every move, and take the mex of the values that they reach.`;
    case 'guesses-judged':
      return judge(group);
    case 'move-mirrored':
      return group.kind === 3
        ? `Deleting ${pairName(forest, event.pair)} leaves ${event.leaves ? `a group worth ${event.leaves}` : 'nothing of the group, which is worth 0'}. We write ${event.leaves} on that pair’s tag.`
        : `Deleting ${pairName(forest, event.pair)} removes ${counted(group.pairs - event.leaves, 'pair')} and leaves ${event.leaves}. The same move in the pile takes ${counted(group.pairs - event.leaves, 'coin')} and leaves ${event.leaves}.`;
  }
}

function cueOf({ event, groups, forest }: ShapesFrame): string | undefined {
  if (event.type === 'groups-found') return undefined;
  if (event.type === 'piles-listed') return 'Every group has its pile. Who wins?';
  const { text } = groups[event.group];
  if (event.type === 'move-mirrored')
    return `Delete ${pairName(forest, event.pair)}. What is the rest of its group worth?`;
  return {
    'group-typed': `Next is ${text}. Which type is it?`,
    'guesses-made': `What would you guess that ${text} is worth?`,
    'guesses-judged': `Those are all the moves from ${text}. Which pile does it act like?`,
  }[event.type];
}

export const narrateShapes = (frame: ShapesFrame): Narration => ({
  caption: captionOf(frame),
  cue: cueOf(frame),
});
