import { diagnosisOf, fitCaption, reportLines } from '$lib/scenes/check/words';
import type { Narration } from '$lib/stage/scene';
import { narratePeel } from '../peel/words';
import problem from './problem';
import type { CheckFrame } from './tracer';

export function narrate({ trace, step, peeling }: CheckFrame): Narration {
  const { turning, place, report } = trace;
  const { caption, cue } = narratePeel(peeling);
  const diagnosis = diagnosisOf(problem, trace);
  const next = report.failure ? 'Step on to peel that string.' : 'Step on to peel one of them.';
  return {
    caption:
      step === 0
        ? fitCaption(diagnosis, next)
        : step === turning
          ? fitCaption(place, diagnosis)
          : caption,
    cue,
    working: reportLines(problem, trace),
    line: report.failure?.line ? `${report.failure.line}` : undefined,
  };
}
