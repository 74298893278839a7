/** What predict mode and practice ask about strings, and the usual mistakes in answering. */
import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type Mistake, type Posed, type Question } from '$lib/quiz/question';
import { grouped, listed, sum } from '$lib/trace/numbers';
import type { SmallTrace } from '$lib/trace/small-tracer';
import {
  groupsIn,
  heightOf,
  insideOf,
  opensAt,
  ROOT,
  sizeOf,
  solveForest,
  winnerOf,
  type Forest,
} from '../model/forest';
import { xorOf } from '../model/nimbers';
import mexTracer, { type MexEvent, type MexFrame } from '../model/tracers/mex';
import peel, { type PeelFrame, type PeelTrace } from '../model/tracers/peel';
import type { Brackets } from '../model/read-strings';
import type { ScanFrame } from '../model/tracers/scan';
import { pairName, valuesIn, valuesReached, verdictOn } from './words';

const MISTAKES = {
  sum: 'That adds the values. Games side by side combine by xor, where equal bits cancel.',
  'plus-one': 'That is the inside alone. The pair around it adds 1.',
  height:
    'That is the height of the tree. Only a chain is worth its height: at a fork, branches can cancel.',
};
export const mistake = <Answer>(id: keyof typeof MISTAKES, gives: Answer): Mistake<Answer> => ({
  id,
  gives,
  message: MISTAKES[id],
});

/** What each usual mistake gives for a group's value, or for the whole string's. */
export function valueMistakes(forest: Forest, pair: number): Mistake<number>[] {
  const total = sum(groupsIn(forest, pair).map((group) => forest.value[group]));
  const height = mistake('height', heightOf(forest, pair));
  if (pair === ROOT) return [mistake('sum', total), height];
  return [mistake('plus-one', insideOf(forest, pair)), mistake('sum', total + 1), height];
}

/** A group's value, or the whole string's. Mistakes are worked out on demand, as they cost its size. */
export function valueQuestion(forest: Forest, pair: number, prompt: string): Question {
  const inside = insideOf(forest, pair);
  const values = valuesIn(forest, pair) ?? [];
  const xors =
    values.length > 1
      ? `${values.map(grouped).join(' xor ')} = ${grouped(inside)}`
      : grouped(inside);
  const wording = {
    id: pair === ROOT ? 'value' : `pile-${forest.open[pair] + 1}`,
    prompt,
    hint: `Write the values side by side in binary, and cancel equal bits in twos.${pair === ROOT ? '' : ' Then count the pair around them.'}`,
    worked:
      pair === ROOT
        ? `The groups come to ${xors}.`
        : `The inside is ${xors}, and the pair around it makes ${grouped(inside + 1)}.`,
  };
  return numberQuestion(wording, inside + Number(pair !== ROOT), 'whole', () =>
    valueMistakes(forest, pair),
  );
}

export const winnerQuestion = (
  grundy: number,
  prompt = 'ATM moves first. Who wins with best play?',
) =>
  choiceQuestion(
    {
      id: 'winner',
      prompt,
      hint: 'Find the value of the whole string. The player to move loses exactly when it is 0.',
      worked: `The value is ${grouped(grundy)}. ${verdictOn(grundy)}`,
    },
    ['ATM', 'Bob'],
    winnerOf(grundy),
  );

export function peelQuestions(trace: PeelTrace, step: number): Posed<PeelFrame>[] {
  const { forest, firstStep } = trace;
  if (step <= forest.pairs || step >= firstStep[2 * forest.pairs] + 2) return [];
  const [now, next] = [step, step + 1].map((one) => peel.frameAt(trace, one));
  if (now.event.type === 'winner-found') return [];
  if (now.event.type === 'piles-lined-up' && now.pair === ROOT) {
    const question = valueQuestion(forest, ROOT, 'What are these piles worth together?');
    return [
      { ...question, setting: 'Every group is now a pile, and the piles stand side by side.' },
    ];
  }
  if (now.pair === ROOT || step + 1 === peel.timeline(trace).last) {
    return [
      { ...winnerQuestion(forest.grundy), setting: 'The whole string has been turned into Nim.' },
    ];
  }
  const isClosing =
    next.pair !== ROOT &&
    sizeOf(forest, next.pair) > 1 &&
    step + 1 === firstStep[forest.close[next.pair]];
  if (!isClosing) return [];
  return [
    {
      ...valueQuestion(forest, next.pair, 'How many coins will the lit group’s pile have?'),
      setting: `All that is inside ${pairName(forest, next.pair)} has been turned into piles. Its own coin still waits above them.`,
      frame: { ...now, pair: next.pair },
    },
  ];
}

export function scanQuestions(forest: Forest, step: number): Posed<ScanFrame>[] {
  if (step === 2 * forest.pairs) {
    return [
      {
        ...winnerQuestion(forest.grundy),
        setting: 'Every bracket has been read, and one number is left.',
      },
    ];
  }
  if (step > 2 * forest.pairs || opensAt(forest, step)) return [];
  const pair = forest.pairAt[step];
  const [before, value] = [forest.before[pair], forest.value[pair]];
  const wording = {
    id: `close-${step + 1}`,
    prompt: 'The next bracket closes a pair. What will the level around that pair hold then?',
    hint: 'The finished group is worth its inside plus 1. Xor that into the level around it.',
    worked: `${grouped(before)} xor (${grouped(value - 1)} + 1) = ${grouped(before ^ value)}.`,
  };
  const question = numberQuestion(wording, before ^ value, 'whole', () => [
    mistake('plus-one', before ^ (value - 1)),
    mistake('sum', before + value),
    mistake('height', before ^ heightOf(forest, pair)),
  ]);
  const setting = `We have read up to bracket ${grouped(step)}. The newest level holds ${grouped(value - 1)}, and the one around it ${grouped(before)}.`;
  return [{ ...question, setting }];
}

export const MEX_HINT =
  'List the values that one move can reach. Count up from 0 to the first number that is not among them.';

export const mexMistakes = (reached: number[]): Mistake<number>[] => [
  {
    id: 'largest',
    gives: Math.max(...reached) + 1,
    message: 'That is one more than the largest. The mex is the first gap, which may come earlier.',
  },
  {
    id: 'xor-for-mex',
    gives: xorOf(reached),
    message:
      'That is the xor of the moves. Xor is for games side by side; a choice between moves takes the mex.',
  },
];

export function mexQuestions(
  trace: SmallTrace<Brackets, MexEvent>,
  step: number,
): Posed<MexFrame>[] {
  const [now, next] = [mexTracer.frameAt(trace, step), trace.events.at(step + 1)];
  const { positions, values } = now;
  if (next?.type === 'position-valued' && next.text) {
    const { index, text, reached, value } = next;
    const wording = {
      id: `value-${text}`,
      prompt: `What is the value of ${text}?`,
      hint: MEX_HINT,
      worked: `Its moves reach ${valuesReached(reached)}, so the mex is ${value}.`,
    };
    const question = numberQuestion(wording, value, 'whole', () => [
      mistake('height', heightOf(solveForest(text), ROOT)),
      ...mexMistakes(reached),
    ]);
    const setting =
      'The bold arrows are the moves from the lit position. Each leads to one that has its value.';
    return [{ ...question, setting, frame: { ...now, asked: index } }];
  }
  // The grid is symmetric, so of two mirrored cells only the first is a question.
  if (next?.type === 'sum-valued' && next.row <= next.column) {
    const { row, column, reached, value } = next;
    const wording = {
      id: `sum-${row}-${column}`,
      prompt: `What goes in row ${row}, column ${column}?`,
      hint: MEX_HINT,
      worked: `Above it and to its left are ${valuesReached(reached)}, so the mex is ${value}.`,
    };
    const question = numberQuestion(wording, value, 'whole', () => [
      mistake('sum', row + column),
      ...mexMistakes(reached),
    ]);
    const setting = `Piles of ${row} and ${column}. A move shrinks one of them, so it goes up or left in the grid.`;
    return [{ ...question, setting, frame: { ...now, asked: { row, column } } }];
  }
  if (next?.type !== 'winner-found') return [];
  const start = positions.length - 1;
  const posed = {
    setting: 'Every position has its value. The game starts at the top.',
    frame: { ...now, asked: start },
  };
  if (next.move === undefined) return [{ ...winnerQuestion(next.value), ...posed }];
  const nameOf = (position: number) => positions[position].text || 'empty';
  const { moves } = positions[start];
  const winning = moves.filter((move) => values[move] === 0).map(nameOf);
  const wording = {
    id: 'winning-move',
    prompt: 'Which position should ATM move to?',
    hint: 'Leave the other player a position from which they lose.',
    worked: `${listed(winning, 'or')} has value 0, so Bob loses from there.`,
  };
  return [winnerQuestion(next.value), choiceQuestion(wording, moves.map(nameOf), ...winning)].map(
    (question) => ({ ...question, ...posed }),
  );
}
