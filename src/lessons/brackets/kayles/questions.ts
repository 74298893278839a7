import { mexMistakes } from '$lib/quiz/mex-mistakes';
import { numberQuestion } from '$lib/quiz/number-question';
import type { PredictQuestion } from '$lib/quiz/question';
import { positionQuestion } from '$lib/scenes/game/questions';
import { listed, sum } from '$lib/base/numbers';
import type { SmallTrace } from '$lib/trace/small-tracer';
import { mistake, winnerQuestion } from '../words/questions';
import tracer, { type KaylesEvent, type KaylesFrame } from './tracer';
import { rowsNamed } from './words';

export function kaylesQuestions(
  trace: SmallTrace<number[], KaylesEvent>,
  step: number,
): PredictQuestion<KaylesFrame>[] {
  if (step + 1 === trace.events.length) return [];
  const [now, next] = [step, step + 1].map((at) => tracer.frameAt(trace, at));
  const { event } = next;
  if (event.type === 'move-valued') {
    const { number, pins, sides, values, xor } = event;
    const wording = {
      id: `move-${number}`,
      prompt: 'What is that position worth?',
      hint: 'Look up the value of each side. They are games side by side.',
      worked: `The sides are worth ${listed(values)}, and ${values.join(' xor ')} = ${xor}.`,
    };
    return [
      {
        ...numberQuestion(wording, xor, 'whole', () => [mistake('sum', sum(values))]),
        setting: `From ${pins} pins, the highlighted move leaves ${rowsNamed(sides)}.`,
        frame: { ...next, asked: 'xor' },
      },
    ];
  }
  if (event.type === 'row-valued' && event.pins > 0) {
    const { pins, splits } = event;
    const reached = splits.map(({ xor }) => xor);
    const length = {
      id: 'length',
      gives: pins,
      message: 'That is its length. A row is not a Nim pile: a move takes only one pin or two.',
    };
    return [
      {
        ...positionQuestion({
          key: `${pins}`,
          name: `a row of ${pins}`,
          reached,
          mistakes: () => [...mexMistakes(reached), length],
        }),
        setting: `The picture shows the values that the moves from a row of ${pins} leave.`,
        frame: { ...next, valued: now.valued, asked: 'value' },
      },
    ];
  }
  if (event.type !== 'winner-found') return [];
  const setting = `Every row has its value. The game starts with ${rowsNamed(now.rows)}.`;
  return [
    {
      ...winnerQuestion(event.grundy),
      hint: 'Xor the values of the rows. The player to move loses exactly at 0.',
      setting,
    },
  ];
}
