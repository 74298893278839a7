import { fillQuestion } from '$lib/quiz/fill-question';
import { numberQuestion } from '$lib/quiz/number-question';
import type { Question } from '$lib/quiz/question';
import type { Exercise, HomeworkTasks } from '$lib/quiz/practice-set';
import { listed, range, spell } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import { plain } from '$lib/base/text';
import { letterOf } from '../model/ranks';
import { readLetters } from '../model/read-deals';
import { indexOf, keyOf, nameOf, stateAt, type State } from '../model/recurrence';
import { solveTable, valueAt } from '../model/solve-table';
import { movesFor, playRounds, type Deal } from '../model/strategy';
import { factsOf, frameOf } from './facts';
import { KINDS, WIDER_KINDS, type Task } from './tasks';
import * as ask from '../words/questions';

const STRATEGY = 'We follow the four rules, and always turn the leftmost unknown card.';
const TABLE = 'D[T,K] is the expected number of moves with T cards face down and K of them known.';

const lettersOf = (deal: Deal) => deal.map(letterOf).join('');
const playOf = (deal: Deal) =>
  `${listed([...playRounds(deal)].map(({ branch }) => `P${branch}`))}. Each is one move, and a P3 is two: ${counted(movesFor(deal), 'move')}.`;

function movesQuestion(deal: Deal): Question {
  const wording = {
    id: 'moves',
    prompt: 'How many moves does this deal take?',
    hint: 'Go from the left, and note each card you have seen. If a move’s second card matches a known card, taking that pair costs one more move.',
    worked: `The play goes ${playOf(deal)}`,
  };
  return numberQuestion(wording, movesFor(deal), 'whole', () => [
    ask.mistake('p3-one-move', [...playRounds(deal)].length),
  ]);
}

function tableQuestion(last: State): Question {
  const table = solveTable(last.cards);
  const blanks = range(1, indexOf(last))
    .map(stateAt)
    .map((state) => ({
      name: nameOf(state),
      right: valueAt(table, state).value,
      spelled: spell(valueAt(table, state)),
      mistakes: ask.cellMistakes(table, state),
      step: `cell-${keyOf(state)}`,
    }));
  const wording = {
    id: 'table',
    prompt: `Fill in every blank. ${nameOf(last)} comes last.`,
    hint: `Work down the rows, each from right to left. ${ask.CELL_HINT}`,
    worked: `${listed(blanks.map(({ name, spelled }) => `${name} = ${spelled}`))}.`,
  };
  return fillQuestion(wording, 'hundredths', blanks);
}

function dealQuestion(example: Deal, moves: number): Question {
  const note = `Use the letters A to ${letterOf(example.length / 2 - 1)} in some order, each twice.`;
  return {
    id: 'deal',
    prompt: `Write a deal of ${example.length} cards that takes exactly ${moves} moves.`,
    form: { kind: 'text', note },
    hint: `Taking the pairs costs ${example.length / 2} moves. So you need ${moves - example.length / 2} misses: moves that turn two cards which differ.`,
    worked: `One such deal is ${lettersOf(example)}. It goes ${playOf(example)}`,
    solution: lettersOf(example),
    judge(answer) {
      try {
        const deal = readLetters(plain(answer));
        if (deal.length !== example.length) {
          throw new InputError(`That is ${counted(deal.length, 'card')}, not ${example.length}.`);
        }
        if (movesFor(deal) === moves) return { outcome: 'right' };
        return { outcome: 'wrong', message: `That deal goes ${playOf(deal)}` };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return { outcome: 'unreadable', message: error.message };
      }
    },
  };
}

const inTable = (state: State, word: string) => ({
  setting: TABLE,
  worked: {
    scene: 'memory/table',
    keys: { input: String(state.cards), step: `${word}-${keyOf(state)}` },
  },
});
const inPlay = (deal: Deal) => ({
  setting: STRATEGY,
  worked: { scene: 'memory/deal', keys: { input: lettersOf(deal) } },
});

export function exerciseOf(task: Task): Exercise {
  switch (task.type) {
    case 'chance-asked': {
      const { state, branch } = task;
      const keys = { input: `T=${state.cards}, K=${state.known}`, step: `p${branch}` };
      return {
        // A course platform knows the question by its title, so that must not change.
        title: `The chance P${branch}`,
        points: branch === 1 ? 2 : 4,
        setting: 'No two known cards match. The move starts by turning an unknown card.',
        question: ask.chanceQuestion(state, branch),
        worked: { scene: 'memory/branches', keys },
      };
    }
    case 'moves-asked': {
      const { deal } = task;
      const given = `The deal is ${lettersOf(deal)}.`;
      const question = movesQuestion(deal);
      return { title: 'Play a deal', points: 2, given, question, ...inPlay(deal) };
    }
    case 'reads-asked': {
      const question = ask.readsQuestion(task.state);
      return { title: 'What a cell reads', points: 2, question, ...inTable(task.state, 'p4') };
    }
    case 'table-asked': {
      const question = tableQuestion(task.state);
      const { setting, worked } = inTable(task.state, 'cell');
      return { title: 'Fill a table', points: 4, question, setting, worked };
    }
    case 'cell-asked': {
      const question = ask.cellQuestion(solveTable(task.state.cards), task.state);
      return { title: 'All four branches', points: 6, question, ...inTable(task.state, 'cell') };
    }
    case 'deal-asked': {
      const question = dealQuestion(task.deal, task.moves);
      const { setting, worked } = inPlay(task.deal);
      const note = 'The trace plays one deal that is right.';
      return { title: 'Build a deal', points: 6, question, setting, worked: { ...worked, note } };
    }
  }
}

export const FOR_HOMEWORK: HomeworkTasks<Task> = {
  kinds: KINDS,
  widerKinds: WIDER_KINDS,
  factsOf,
  frameOf,
  titles: {
    p1: 'The probability P1',
    moves: 'Play a deal',
    reads: 'What a cell reads',
    p23: 'The probability P2 or P3',
    p4: 'The probability P4',
    table: 'Fill a table',
    cell: 'All four branches',
    deal: 'Build a deal',
  } satisfies Record<keyof typeof KINDS, string>,
  most: { reads: 2, table: 1, cell: 3 },
  mistakes: {
    'printed-p4': 'The printed P4',
    'p3-one-move': 'One move for P3',
    't-for-unknown': 'Dividing by T, not T − K',
    'plus-one': 'Leaving out the move itself',
    'second-alone': 'Counting only the second card',
  },
};
