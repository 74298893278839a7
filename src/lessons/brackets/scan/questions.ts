import { numberQuestion } from '$lib/quiz/number-question';
import type { PredictQuestion } from '$lib/quiz/question';
import { grouped } from '$lib/base/numbers';
import { heightOf, opensAt, type Forest } from '../model/forest';
import { mistake, winnerQuestion } from '../words/questions';
import scan, { type ScanFrame } from './tracer';

export function scanQuestions(forest: Forest, step: number): PredictQuestion<ScanFrame>[] {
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
  const before = forest.before[pair];
  const value = forest.value[pair];
  const wording = {
    id: `close-${step + 1}`,
    prompt:
      'The highlighted bracket closes a pair. What will the level around that pair hold then?',
    hint: 'The finished group is worth its inside plus 1. Xor that into the level around it.',
    worked: `${grouped(before)} xor (${grouped(value - 1)} + 1) = ${grouped(before ^ value)}.`,
  };
  const question = numberQuestion(wording, before ^ value, 'whole', () => [
    mistake('plus-one', before ^ (value - 1)),
    mistake('sum', before + value),
    mistake('height', before ^ heightOf(forest, pair)),
  ]);
  const setting = `We have read up to bracket ${grouped(step)}. The newest level holds ${grouped(value - 1)}, and the one around it ${grouped(before)}.`;
  return [{ ...question, setting, frame: { ...scan.frameAt(forest, step), isAsked: true } }];
}
