import type { Narration } from '$lib/stage/scene';
import {
  about,
  decimal,
  equals,
  grouped,
  isRounded,
  range,
  scientific,
  type Quantity,
} from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { rolledSoFar } from './rolls';
import type { DieEvent, DieFrame, DieOptions, Equation, Memory } from './tracer';

export const MEMORY_NAMES: Record<Memory, string> = {
  rolls: 'Rolls so far',
  last: 'The last face',
  set: 'Which faces',
  count: 'How many missing',
};
export const VERDICTS: Record<Memory, string> = {
  rolls: 'too little',
  last: 'too little',
  set: 'too much',
  count: 'just enough',
};

/** A value as the row shows it. */
export const plainly = ({ value }: Quantity) => decimal(value, 3);
const rounded = ({ value }: Quantity): Quantity => ({ value });
const isTex = (quantity: Quantity) =>
  `${isRounded(rounded(quantity)) ? '\\approx' : '='} ${plainly(quantity)}`;
const over = (top: number | string, bottom: number | string) => `\\dfrac{${top}}{${bottom}}`;

function tellRolls(faces: number, seed: number, { rolled }: DieOptions): string {
  const { rolls, toCome } = rolledSoFar(faces, seed, rolled);
  if (rolls.length === 0)
    return 'Roll until every face has shown. How many rolls does that take, on average? Play a few games and make a guess. The next steps show the solution, so try it first.';
  if (toCome === 0)
    return `Every face has shown, after ${counted(rolls.length, 'roll')}. Roll again for another game. Did the first new faces or the last ones take longer?`;
  const face = rolls[rolls.length - 1];
  const missing = faces - new Set(rolls).size;
  const news =
    rolls.indexOf(face) < rolls.length - 1
      ? 'You have seen that face before.'
      : 'That is a new face.';
  return `Roll ${rolls.length} shows ${face}. ${news} ${counted(missing, 'face')} ${plural(missing, 'is', 'are')} still missing.`;
}

function judge({
  memory,
  faces,
  games,
  missing,
  states = 0,
}: Extract<DieEvent, { type: 'state-judged' }>): string {
  const apart = `But one is missing ${counted(missing[0], 'face')} and the other ${missing[1]}, so this state remembers too little.`;
  switch (memory) {
    case 'rolls':
      return `Both games have had ${counted(games[0].length, 'roll')}, so they would be in the same state. ${apart}`;
    case 'last':
      return `Both games have just rolled ${games[1][0]}, so they would be in the same state. ${apart}`;
    case 'set':
      return `These games have seen different faces, so their states would differ. Yet both are equally near their end. This works, but needs ${states < 1e9 ? grouped(states) : scientific(Math.log10(states), 1)} cells, and fewer would do.`;
    case 'count':
      return `Both games are missing ${counted(missing[0], 'face')}, so in both a new face comes ${counted(missing[0], 'time')} in ${faces}. Our state is the number missing, which we call m. It needs just ${states} cells.`;
  }
}

function solve(
  type: DieEvent['type'],
  { missing, before, fixed }: Equation,
  faces: number,
): Narration {
  const own = `E[${missing}]`;
  const next = `E[${missing - 1}]`;
  const seen = faces - missing;
  const fresh = `\\tone2{${over(missing, faces)}}`;
  const repeats = `\\tone3{${over(seen, faces)}}`;
  const newTerm = `${fresh}(1 + ${next})`;
  const both = `${own} = ${newTerm}${seen > 0 ? `+ ${repeats}(1 + ${own})` : ''}`;
  const known = about(rounded(fixed));
  switch (type) {
    case 'new-weighed':
      return {
        caption: `${counted(missing, 'time')} in ${faces} the roll is a new face. That costs 1 roll and leaves ${missing - 1} missing, so ${next} more rolls follow. We already know that ${next} ${equals(rounded(before))}.`,
        formula: [`${own} = ${newTerm} + \\cdots`],
        tone: 2,
      };
    case 'repeat-weighed':
      return {
        caption: `The other ${counted(seen, 'time')} in ${faces} the roll repeats a face that we have seen. That costs 1 roll and changes nothing, so ${own} more rolls follow. But ${own} is the cell that we are filling.`,
        formula: [both],
        tone: 3,
      };
    case 'equation-written':
      return {
        caption: `${own} is on both sides, so we solve the equation. Multiply out the brackets. The 1s give ${missing}/${faces} + ${seen}/${faces} = 1. Adding ${missing}/${faces} of ${next} to that gives ${known}. The rest is ${seen}/${faces} of ${own}.`,
        formula: [`${own} = 1 + ${fresh}${next} + ${repeats}${own}`],
      };
    case 'equation-gathered':
      return {
        caption: `Subtract ${seen}/${faces} of ${own} from both sides. That leaves ${missing}/${faces} of ${own} on one side, and ${known} on the other.`,
        formula: [`${fresh}${own} = 1 + ${fresh}${next}`],
      };
    default:
      return {
        caption: `${own}: ${counted(missing, 'face')} ${plural(missing, 'is', 'are')} missing. As in Memory, we look one roll ahead. ${seen > 0 ? 'It shows a new face, or else a repeat.' : 'No face has been seen, so it must be new.'}`,
        formula: [missing > 2 ? both : `${own} = {?}`],
      };
  }
}

export function narrateDie({ event, faces }: DieFrame, options: DieOptions): Narration {
  switch (event.type) {
    case 'die-shown':
      return {
        caption: tellRolls(faces, event.seed, options),
        formula: ['\\text{expected rolls} = {?}'],
      };
    case 'state-asked':
      return {
        caption:
          'A table needs a state. It must remember everything that affects the rolls still to come, and nothing else. Choose an idea from the list to test it.',
        formula: ['\\text{state} = {?}'],
      };
    case 'state-judged':
      return {
        caption: `${event.faces === faces ? '' : `Take ${event.faces} faces. `}${judge(event)}`,
        formula: [
          event.memory === 'count'
            ? '\\text{state} = m, \\text{ the faces missing}'
            : '\\text{state} = {?}',
        ],
      };
    case 'cell-solved': {
      const { missing, equation } = event;
      if (!equation)
        return {
          caption:
            'Write E[m] for the rolls still to come, on average, with m faces missing. With none missing the game is over, so E[0] = 0. We work back from there.',
          formula: ['E[0] = 0'],
        };
      const wait = { value: faces / missing };
      const how =
        missing === faces
          ? 'The first roll is always new, so it adds exactly 1'
          : `${missing > 2 ? 'As before, subtract the repeat’s term from both sides. ' : ''}${missing}/${faces} of E[${missing}] is ${about(rounded(equation.fixed))}, so multiply by ${faces}/${missing}`;
      return {
        caption: `${how}: E[${missing}] ${equals(rounded(event))}. That is ${about(wait)} ${plural(wait.value, 'roll')} more than E[${missing - 1}].`,
        formula: [`E[${missing}] = ${over(faces, missing)} + E[${missing - 1}] ${isTex(event)}`],
      };
    }
    case 'answer-found': {
      const waits = range(1, faces)
        .reverse()
        .map((missing) => over(faces, missing));
      return {
        caption: `A game starts with ${faces === 1 ? 'its one face' : `all ${faces} faces`} missing, so it takes ${about(rounded(event))} ${plural(event.value, 'roll')} on average. Each new face takes longer to come than the one before, and the last takes ${counted(faces, 'roll')}.`,
        formula: [
          `E[${faces}] = ${(faces > 8 ? [...waits.slice(0, 3), '\\cdots', waits[faces - 1]] : waits).join('+')} ${isTex(event)}`,
        ],
      };
    }
    case 'games-played':
      return {
        caption: `Now we simulate games, without using the table. ${grouped(event.games)} games took ${decimal(event.mean, 2)} ${plural(event.mean, 'roll')} on average, and the table says ${decimal(event.expected, 2)}. ${event.games < 1000 ? 'With so few games, the two can differ quite a lot.' : 'The more we play, the closer they tend to come.'}`,
        formula: [
          `\\text{mean} \\approx ${decimal(event.mean, 2)},\\quad E[${faces}] ${isTex({ value: event.expected })}`,
        ],
      };
    default:
      return solve(event.type, event, faces);
  }
}
