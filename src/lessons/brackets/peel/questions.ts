import type { PredictQuestion } from '$lib/quiz/question';
import { ROOT, sizeOf } from '../model/forest';
import { valueQuestion, winnerQuestion } from '../words/questions';
import peel, { type PeelFrame, type PeelTrace } from './tracer';

export function peelQuestions(trace: PeelTrace, step: number): PredictQuestion<PeelFrame>[] {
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
      ...valueQuestion(forest, next.pair, 'How many coins will the highlighted group’s pile have?'),
      setting:
        'All that is inside the highlighted pair has been turned into piles. The pair itself, drawn as a hollow coin, has not been added yet.',
      frame: { ...now, pair: next.pair },
    },
  ];
}
