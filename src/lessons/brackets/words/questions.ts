/** What predict mode and practice ask about strings, and the usual mistakes in answering. */
import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type Mistake, type Question } from '$lib/quiz/question';
import { grouped, sum } from '$lib/base/numbers';
import { groupsIn, heightOf, insideOf, ROOT, winnerOf, type Forest } from '../model/forest';
import { valuesIn, verdictOn } from './values';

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

/** The moment of the scan that closes an innermost group which is not worth its height. */
function forkOf({ pairs, parent, value, close }: Forest): string | undefined {
  const below = new Int32Array(pairs);
  for (let pair = pairs - 1; pair >= 0; pair -= 1) {
    const height = below[pair] + 1;
    const above = parent[pair];
    if (value[pair] !== height) return `close-${close[pair] + 1}`;
    if (above !== ROOT) below[above] = Math.max(below[above], height);
  }
}

/** What each usual mistake gives for a group's value, or for the whole string's. */
export function valueMistakes(forest: Forest, pair: number): Mistake<number>[] {
  const total = sum(groupsIn(forest, pair).map((group) => forest.value[group]));
  const height = mistake('height', heightOf(forest, pair));
  if (pair === ROOT) return [mistake('sum', total), { ...height, step: forkOf(forest) }];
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
