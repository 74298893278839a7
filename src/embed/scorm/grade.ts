import { PASS_MARK } from '$lib/features/export/embed/scorm-package';
import { SCORE, STATUS, type Runtime, type Values } from './runtime';

/** Such a platform passes or fails whatever score it is given, so it gets none until the end. */
export const masteryScoreOf = (runtime: Runtime) =>
  Number(runtime.get('cmi.student_data.mastery_score')) || 0;

/** The score and status for work that has earned this share, if any has begun. */
export function gradeOf(runtime: Runtime, share: number | undefined, isFinished: boolean): Values {
  const masteryScore = masteryScoreOf(runtime);
  const reported = runtime.get(SCORE);
  const earlier = runtime.get(STATUS);
  const score = Math.max(Math.round(100 * (share ?? 0)), Math.round(Number(reported)) || 0);
  const below = masteryScore ? 'failed' : 'completed';
  const unfinished = /^(passed|completed)$/.test(earlier) ? earlier : 'incomplete';
  return {
    ...(share !== undefined &&
      // A score that is there already cannot be taken back, so it is kept up to date.
      (isFinished || !masteryScore || reported !== '') && {
        'cmi.core.score.min': '0',
        'cmi.core.score.max': '100',
        [SCORE]: String(score),
      }),
    [STATUS]: !isFinished ? unfinished : score >= (masteryScore || PASS_MARK) ? 'passed' : below,
  };
}
