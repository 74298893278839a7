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
    return `${text} is type 2: a chain of ${pairs} pairs, each holding only the next. Set it beside a pile of ${pairs} coins, and compare their moves.`;
  return `${text} is type 3: somewhere inside, it forks. A move cannot delete two neighbours at once, so its pile is not obvious.`;
}

function judge({ pairs, height, value, reached }: Group): string {
  const luck =
    pairs === value
      ? 'Counting happens to work here.'
      : height === value
        ? 'Height happens to work here, but counting does not.'
        : 'Both guesses fail.';
  return `Its moves reach ${valuesReached(reached)}. The first number missing is ${value}, so it is a pile of ${value}. ${luck}`;
}

function captionOf({ event, groups, forest }: ShapesFrame): string {
  if (event.type === 'groups-found') {
    return `This string has ${counted(groups.length, 'group')} side by side. A move changes only one group, just as a Nim move changes only one pile. So which pile is each group?`;
  }
  if (event.type === 'piles-listed') {
    const piles =
      event.values.length > 1 ? `piles of ${listed(event.values)}` : `a pile of ${event.xor}`;
    return `So the string is Nim with ${piles}. The xor is ${event.xor}, and ${event.xor ? 'ATM' : 'Bob'} wins. Chains can be read off at a glance, but forks need a rule.`;
  }
  const group = groups[event.group];
  switch (event.type) {
    case 'group-typed':
      return introduce(group);
    case 'guesses-made':
      return `Two natural guesses: count its pairs, ${group.pairs}, or measure its height, ${group.height}. A pile can move to every smaller size and never to its own. Let us see where this group can move.`;
    case 'guesses-judged':
      return judge(group);
    case 'move-mirrored':
      return group.kind === 3
        ? `Deleting ${pairName(forest, event.pair)} leaves ${event.leaves ? `a group worth ${event.leaves}` : 'nothing of the group, which is worth 0'}. Its tag says →${event.leaves}: one move reaches that value.`
        : `Deleting ${pairName(forest, event.pair)} removes ${counted(group.pairs - event.leaves, 'pair')} and leaves ${event.leaves}. In the pile, that is taking ${counted(group.pairs - event.leaves, 'coin')} and leaving ${event.leaves}.`;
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
    'guesses-made': `How large a pile would you guess that ${text} is?`,
    'guesses-judged': `Those are all the moves from ${text}. So which pile is it?`,
  }[event.type];
}

export const narrateShapes = (frame: ShapesFrame): Narration => ({
  caption: captionOf(frame),
  cue: cueOf(frame),
});
