import type { Narration } from '$lib/stage/scene';
import { grouped, listed } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { edgeOf } from '../model/edges';
import { sizeOf } from '../model/forest';
import type { MoveFrame } from './tracer';
import { pairName } from '../words/values';

/** What the last move did, for the step that follows it. */
function afterMove({ forest, played }: MoveFrame): string {
  const isYours = played.length % 2 === 1;
  const did = forest.vertices
    ? 'cut a branch'
    : `deleted the pair that was at ${grouped(played[played.length - 1])}`;
  const moved = `${isYours ? 'You' : 'Bob'} ${did}`;
  if (forest.pairs === 0)
    return `${moved}, and nothing is left. ${isYours ? 'Bob has no move, so you have won' : 'Bob has won'}.`;
  const numbers = forest.vertices ? '' : ' The brackets are numbered afresh.';
  const outlook = isYours
    ? 'Whatever Bob does will change that.'
    : 'It is your turn: pass the target 0 down again.';
  return `${moved}, which leaves a string worth ${grouped(forest.grundy)}.${numbers} ${outlook}`;
}

export function narrateMove(frame: MoveFrame): Narration {
  const { forest, event, pair, played } = frame;
  switch (event.type) {
    case 'values-found':
      return {
        caption:
          played.length > 0
            ? afterMove(frame)
            : event.grundy === 0
              ? 'Each node shows its group’s value, and the top shows their xor: 0. A winning move has to leave 0, but every move changes the value.'
              : `Each node shows its group’s value, and the top shows their xor: ${grouped(event.grundy)}. A winning move must turn that into 0, so we pass the target 0 down.`,
        formula: [`\\text{worth } ${event.grundy},\\quad \\text{target } 0`],
      };
    case 'level-read':
    case 'others-found':
    case 'target-passed': {
      const rest = event.level ^ event.value;
      const [value, level, target, wanted, others] = [
        event.value,
        event.level,
        event.target,
        event.wanted,
        rest,
      ].map(grouped);
      const group = forest.vertices
        ? `the branch under ${pairName(forest, pair)}`
        : 'the lit group';
      const othersTex = `\\text{others} = ${event.level} \\oplus ${event.value} = ${rest}`;
      if (event.type === 'level-read')
        return {
          caption: `The outlined level is worth ${level}, and must become ${target}. We may change just one group. Try ${group}, worth ${value}.`,
          cue: 'Which group do we try next, and what must its level become?',
          formula: [
            `\\text{level } ${event.level} \\to ${event.target},\\quad \\text{group } ${event.value} \\to {?}`,
          ],
        };
      if (event.type === 'others-found')
        return {
          caption: `The level’s other groups will not change. What do they come to? Xor this group in a second time, and it cancels itself: ${level} xor ${value} = ${others}.`,
          cue: 'What do the other groups of this level come to?',
          formula: [othersTex],
        };
      const need = `The others on its level come to ${others}. To make ${target} with them, ${group} must go from ${value} ${event.wanted > event.value ? 'up ' : ''}to ${wanted}.`;
      const outcome =
        event.wanted === 0
          ? 'Deleting it does just that: a winning move.'
          : sizeOf(forest, pair) === 1
            ? 'An empty pair can only go to 0, so this is a dead end.'
            : `Its own pair stays and counts 1, so its inside must become ${grouped(event.wanted - 1)}.`;
      return {
        caption: `${need} ${outcome}`,
        cue: `Take the next group, worth ${value}. Its level must go from ${level} to ${target}. What must it become, and can it?`,
        formula: [
          `${othersTex},\\quad \\allowbreak \\text{new value} = ${rest} \\oplus ${event.target} = ${event.wanted}`,
        ],
      };
    }
    case 'moves-found': {
      const { count, first } = event;
      const names = first.map(
        (open) => edgeOf(forest, forest.pairAt[open - 1])?.join('–') ?? grouped(open),
      );
      const places = count > first.length ? `${names.join('; ')} and more` : listed(names, 'or');
      return {
        caption:
          count === 0
            ? 'So there is no winning move. Whatever the first player deletes, the second can bring the value back to 0.'
            : `One pass found ${counted(count, 'winning move')}: delete the ${forest.vertices ? 'edge' : 'pair at bracket'} ${places}. Any other move leaves a value that is not 0.`,
        cue: 'Every target has been passed down. Which moves win?',
        formula: [`\\text{winning moves: } ${count}`],
      };
    }
  }
}
