import type { Narration } from '$lib/stage/scene';
import { counted, grouped, listed } from '$lib/trace/numbers';
import { edgeOf } from '../model/edges';
import { sizeOf } from '../model/forest';
import type { MoveFrame } from './tracer';
import { pairName } from '../words/values';

export function narrateMove({ forest, event, pair }: MoveFrame): Narration {
  switch (event.type) {
    case 'values-found':
      return {
        caption:
          event.grundy === 0
            ? 'Each node shows its group’s value, and the top shows their xor: 0. A winning move has to leave 0, but every move changes the value.'
            : `Each node shows its group’s value, and the top shows their xor: ${grouped(event.grundy)}. A winning move must turn that into 0. So 0 is the top level’s target, and we pass it down.`,
        formula: [`G = ${event.grundy},\\quad t = 0`],
      };
    case 'target-passed': {
      const [value, level, target, wanted] = [
        event.value,
        event.level,
        event.target,
        event.wanted,
      ].map(grouped);
      const group = forest.vertices
        ? `the branch under ${pairName(forest, pair)}`
        : `the group at ${grouped(event.open)}`;
      const need = `To take its level’s xor from ${level} to ${target}, ${group} must go from ${value} ${event.wanted > event.value ? 'up ' : ''}to ${wanted}.`;
      const outcome =
        event.wanted === 0
          ? 'Deleting it does just that: a winning move.'
          : sizeOf(forest, pair) === 1
            ? 'An empty pair can only go to 0, so this is a dead end.'
            : `Its own pair stays and counts 1, so its inside gets the target ${grouped(event.wanted - 1)}.`;
      return {
        caption: `${need} ${outcome}`,
        cue: `Now take ${group}. Its level must go from ${level} to ${target}. What must it become, and can it?`,
        formula: [
          `v' = v \\oplus G \\oplus t = ${event.value} \\oplus ${event.level} \\oplus ${event.target} = ${event.wanted}`,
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
            : `One pass found ${counted(count, 'winning move')}: delete the ${forest.vertices ? 'edge' : 'pair at'} ${places}. Any other move leaves a value that is not 0.`,
        cue: 'Every target has been passed down. Which moves win?',
        formula: [`\\text{winning moves: } ${count}`],
      };
    }
  }
}
