import { PASS_MARK } from '$lib/features/export/embed/scorm-package';
import { SCORE, STATUS, type ScormRuntime, type ScormValues } from './runtime';

/**
 * The platform's own pass mark, or 0. A platform that has one passes or fails any score that it is
 * given, so it is given none until the work is finished.
 */
export const masteryScoreOf = (runtime: ScormRuntime) =>
  Number(runtime.get('cmi.student_data.mastery_score')) || 0;

/**
 * The score and status to report. `share` is the part of the points earned, or undefined if no work
 * has begun.
 */
export function gradeOf(
  runtime: ScormRuntime,
  share: number | undefined,
  isFinished: boolean,
): ScormValues {
  const masteryScore = masteryScoreOf(runtime);
  const earlierScore = runtime.get(SCORE);
  const earlierStatus = runtime.get(STATUS);
  const score = Math.max(Math.round(100 * (share ?? 0)), Math.round(Number(earlierScore)) || 0);
  function statusOf(): string {
    if (!isFinished)
      return /^(passed|completed)$/.test(earlierStatus) ? earlierStatus : 'incomplete';
    if (score >= (masteryScore || PASS_MARK)) return 'passed';
    return masteryScore ? 'failed' : 'completed';
  }
  const status = { [STATUS]: statusOf() };
  // A score that the platform already has cannot be taken back, so it is kept up to date.
  const reportsScore = share !== undefined && (isFinished || !masteryScore || earlierScore !== '');
  if (!reportsScore) return status;
  return {
    'cmi.core.score.min': '0',
    'cmi.core.score.max': '100',
    [SCORE]: String(score),
    ...status,
  };
}
