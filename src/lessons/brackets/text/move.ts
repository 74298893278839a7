import type { Narration } from '$lib/stage/scene';
import { counted, grouped, listed } from '$lib/trace/numbers';
import { sizeOf } from '../model/forest';
import type { MoveFrame } from '../model/tracers/move';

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
      const need = `To take its level’s xor from ${level} to ${target}, the group at ${grouped(event.open)} must go from ${value} ${event.wanted > event.value ? 'up ' : ''}to ${wanted}.`;
      const outcome =
        event.wanted === 0
          ? 'Deleting it does just that: a winning move.'
          : sizeOf(forest, pair) === 1
            ? 'An empty pair can only go to 0, so this is a dead end.'
            : `Its own pair stays and counts 1, so its inside gets the target ${grouped(event.wanted - 1)}.`;
      return {
        caption: `${need} ${outcome}`,
        formula: [
          `v' = v \\oplus G \\oplus t = ${event.value} \\oplus ${event.level} \\oplus ${event.target} = ${event.wanted}`,
        ],
      };
    }
    case 'moves-found': {
      const { count, first } = event;
      const places =
        count > first.length
          ? `${first.map(grouped).join('; ')} and more`
          : listed(first.map(grouped), 'or');
      return {
        caption:
          count === 0
            ? 'So there is no winning move. Whatever the first player deletes, the second can bring the value back to 0.'
            : `One pass found ${counted(count, 'winning move')}: delete the pair at ${places}. Any other move leaves a value that is not 0.`,
        formula: [`\\text{winning moves: } ${count}`],
      };
    }
  }
}
