import type { Narration } from '$lib/stage/scene';
import { grouped, listed } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { edgeOf } from '../model/edges';
import { narrateGroup } from './group-words';
import type { MoveFrame, MoveOptions } from './tracer';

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
    ? 'Any move of Bob’s changes that value.'
    : 'It is your turn: step on to find a move back to 0.';
  return `${moved}, which leaves a string worth ${grouped(forest.grundy)}.${numbers} ${outlook}`;
}

export function narrateMove(frame: MoveFrame, { working }: MoveOptions): Narration {
  const { forest, event, played } = frame;
  switch (event.type) {
    case 'values-found':
      return {
        caption:
          played.length > 0
            ? afterMove(frame)
            : event.grundy === 0
              ? 'Each circle shows the value of its group. The square at the top is the whole string, worth 0. A winning move has to leave 0, but every move changes the value.'
              : `Each circle shows the value of its group. The square at the top is the whole string, worth ${grouped(event.grundy)}. A winning move must leave it worth 0, so 0 is its target.`,
        formula: [`\\text{worth } ${event.grundy},\\quad \\text{target } 0`],
      };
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
            : `Trying every group found ${counted(count, 'winning move')}: delete the ${forest.vertices ? 'edge' : 'pair at bracket'} ${places}. Any other move leaves a value that is not 0.`,
        cue: 'Every group has been tried. Which moves win?',
        formula: [`\\text{winning moves: } ${count}`],
      };
    }
    default:
      return narrateGroup(frame, event, working);
  }
}
