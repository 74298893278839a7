import { mex, xorOf } from '$lib/engines/game/game';
import { workedValue } from '$lib/scenes/game/sentences';
import { fillQuestion } from '$lib/quiz/fill-question';
import { MEX_HINT, mexMistakes } from '$lib/quiz/mex-mistakes';
import { numberQuestion } from '$lib/quiz/number-question';
import { readNumber } from '$lib/quiz/read-number';
import type { Question } from '$lib/quiz/question';
import type { Exercise, HomeworkTasks } from '$lib/quiz/practice-set';
import { listed, sum } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { placeRefusal, InputError } from '$lib/base/input-error';
import { grundyOf, ROOT, solveForest, textWithout } from '../model/forest';
import { stalk } from '../model/generate';
import { readOneString } from '../model/read-strings';
import { winningPairs } from '../model/targets';
import { factsOf } from './facts';
import { KINDS, WIDER_KINDS, type Task } from './tasks';
import * as ask from '../words/questions';

const RULES = 'A move deletes a pair with everything inside it. Whoever cannot move loses.';

function xorQuestion(piles: number[]): Question {
  const binary = [...piles, xorOf(piles)].map((size) => size.toString(2).padStart(3, '0'));
  const wording = {
    id: 'xor',
    prompt: `What are piles of ${listed(piles)} worth together?`,
    hint: 'Split each pile into blocks of 4, 2 and 1, and let every two equal blocks cancel.',
    worked: `In binary, ${binary.slice(0, -1).join(' xor ')} = ${binary.at(-1)}, which is ${xorOf(piles)}.`,
  };
  return numberQuestion(wording, xorOf(piles), 'whole', () => [ask.mistake('sum', sum(piles))]);
}

function mexQuestion(reached: number[]): Question {
  const wording = {
    id: 'mex',
    prompt: `A position’s moves lead to values ${listed(reached)}. What is its own value?`,
    hint: MEX_HINT,
    worked: workedValue(reached),
  };
  return numberQuestion(wording, mex(reached), 'whole', () => mexMistakes(reached));
}

/** The pairs in the order that they close, which is an order to work them out in. */
export function pairsByClosing(text: string): number[] {
  const { close } = solveForest(text);
  return [...close.keys()].sort((one, other) => close[one] - close[other]);
}

function labelsQuestion(text: string): Question {
  const forest = solveForest(text);
  const blanks = [...pairsByClosing(text), ROOT].map((pair) => {
    const right = pair === ROOT ? forest.grundy : forest.value[pair];
    const name = pair === ROOT ? 'The whole string' : `The pair at ${forest.open[pair] + 1}`;
    const step = pair === ROOT ? undefined : `close-${forest.close[pair] + 1}`;
    return { name, right, spelled: String(right), mistakes: ask.valueMistakes(forest, pair), step };
  });
  const wording = {
    id: 'labels',
    prompt: 'Label every pair with its value, and the top with the whole string’s.',
    hint: 'Start with the empty pairs, each worth 1. Any other pair is worth the xor of those directly under it, plus 1. The whole string is only the xor, with no 1 added.',
    worked: `In the order that they close, the pairs are worth ${listed(blanks.slice(0, -1).map(({ right }) => right))}. The whole string is worth ${forest.grundy}.`,
  };
  return fillQuestion(wording, 'whole', blanks);
}

function moveQuestion(text: string): Question {
  const forest = solveForest(text);
  const winning = Array.from(winningPairs(forest), (pair) => forest.open[pair] + 1);
  const note = 'Pick it in the tree, or type the number over its opening bracket.';
  return {
    id: 'move',
    prompt: 'Which pair should ATM delete to win?',
    form: { kind: 'text', note, noteOnPaper: 'Write the number over its opening bracket.' },
    hint: `The string is worth ${forest.grundy}, and must be left at 0. Deleting an outermost pair does not do that, so look inside them.`,
    worked: `Deleting the pair at ${listed(winning, 'or')} takes the value from ${forest.grundy} to 0.`,
    solution: String(winning[0]),
    judge(answer) {
      const pair = forest.open.indexOf(readNumber(answer)[0] - 1);
      if (pair < 0) return { outcome: 'unreadable', message: `No pair opens there. ${note}` };
      const left = textWithout(forest, pair);
      if (grundyOf(left) === 0) return { outcome: 'right' };
      return { outcome: 'wrong', message: `That leaves ${left}, worth ${grundyOf(left)}, not 0.` };
    },
  };
}

function stringQuestion(example: string): Question {
  const { pairs, grundy } = solveForest(example);
  return {
    id: 'string',
    prompt: `Write a string of ${pairs} pairs with value ${grundy}.`,
    form: {
      kind: 'text',
      note: 'Round brackets. The tree grows as you type.',
      noteOnPaper: 'Use round brackets.',
    },
    hint: `A chain of ${grundy} pairs has the right value. What could you put beside it that is worth 0?`,
    worked: `One such string is ${example}. So is a chain of ${grundy} beside two equal groups, which cancel.`,
    solution: example,
    judge(answer) {
      try {
        const text = readOneString(answer);
        if (text.length !== example.length) {
          throw new InputError(`That is ${counted(text.length / 2, 'pair')}, not ${pairs}.`);
        }
        if (grundyOf(text) === grundy) return { outcome: 'right' };
        const slip = ask
          .valueMistakes(solveForest(text), ROOT)
          .find(({ gives }) => gives === grundy);
        const message = `That is worth ${grundyOf(text)}.${slip ? ` Did you get ${grundy}? ${slip.message}` : ''}`;
        return { outcome: 'wrong', message, mistake: slip?.id };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { outcome: 'unreadable', message: placeRefusal(error, answer).message };
      }
    },
  };
}

const onString = (chapter: string, input: string) => ({
  setting: RULES,
  given: `The string is ${input}.`,
  worked: { scene: `brackets/${chapter}`, keys: { input } },
});

/** Every group's value, on the string as it is. */
const allValuesOf = (input: string) => ({ scene: 'brackets/move', keys: { input, step: '0' } });

/** Peeling rewrites the string as it goes, so the wall has traces that leave it whole. */
const onValues = (input: string) => ({
  ...onString('peel', input),
  onWall: (step?: string) =>
    step ? { scene: 'brackets/scan', keys: { input } } : allValuesOf(input),
});

export function exerciseOf(task: Task): Exercise {
  switch (task.type) {
    case 'xor-asked':
      return {
        title: 'Piles side by side',
        points: 2,
        setting: 'This is Nim: a move takes any number of coins from one pile.',
        question: xorQuestion(task.piles),
        worked: {
          scene: 'brackets/peel',
          keys: { input: task.piles.map(stalk).join('') },
          note: 'The trace writes each pile as a chain of that many pairs.',
        },
      };
    case 'mex-asked':
      return {
        title: 'A value from its moves',
        points: 2,
        setting: `A pile has ${task.size} coins, and a move takes ${listed(task.takes, 'or')}. Each move is drawn as a dot above the value that it leaves.`,
        question: mexQuestion(task.reached),
        worked: {
          scene: 'brackets/subtraction',
          keys: {
            input: `take ${task.takes.join(' ')} from ${task.size}`,
            reveal: 'on',
            step: `pile-${task.size}`,
          },
        },
      };
    case 'winner-asked': {
      const question = ask.winnerQuestion(grundyOf(task.text));
      return { title: 'Who wins', points: 2, question, ...onValues(task.text) };
    }
    case 'value-asked': {
      const question = ask.valueQuestion(
        solveForest(task.text),
        ROOT,
        'What is this string worth?',
      );
      const [title, points] = task.isLarge ? ['A larger value', 6] : ['A string’s value', 4];
      return { title, points, question, ...onValues(task.text) };
    }
    case 'labels-asked': {
      const question = labelsQuestion(task.text);
      return { title: 'Label a tree', points: 4, question, ...onValues(task.text) };
    }
    case 'move-asked': {
      const question = moveQuestion(task.text);
      return { title: 'A winning move', points: 4, question, ...onString('move', task.text) };
    }
    case 'string-asked': {
      const question = stringQuestion(task.text);
      const { setting, worked } = onString('peel', task.text);
      const onWall = () => ({
        ...allValuesOf(task.text),
        note: 'The trace has one string that is right.',
      });
      return { title: 'Build a string', points: 6, question, setting, worked, onWall };
    }
  }
}

export const FOR_HOMEWORK: HomeworkTasks<Task> = {
  kinds: KINDS,
  widerKinds: WIDER_KINDS,
  factsOf,
  titles: {
    xor: 'Piles side by side',
    mex: 'A value from its moves',
    winner: 'Who wins',
    value: 'A string’s value',
    labels: 'Label a tree',
    move: 'A winning move',
    large: 'A larger value',
    string: 'Build a string',
  } satisfies Record<keyof typeof KINDS, string>,
  mistakes: {
    sum: 'Adding in place of xor',
    'plus-one': 'Forgetting the +1',
    height: 'Taking the height',
    largest: 'One more than the largest, for the mex',
    'xor-for-mex': 'Xor in place of mex',
  },
};
