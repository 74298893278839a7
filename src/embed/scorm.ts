import type { Lesson } from '$lib/course/page';
import { Progress } from '$lib/progress/progress.svelte';
import { browserShelf, PROGRESS_KEY } from '$lib/progress/shelf';
import { findApi, lmsShelf } from './lms';

/** Progress kept by the course platform, with a spare copy in the browser for when it fails. */
export function scormProgress(lesson: Lesson): Progress {
  const api = findApi();
  if (!api) return new Progress([browserShelf()]);
  const lms = lmsShelf(api, lesson.id);
  // Students share computers, and courses share a platform's origin.
  const owner = `${lms.student()}:${location.pathname}`;
  const spare = lms.student() ? [browserShelf(`${PROGRESS_KEY}:scorm:${owner}`)] : [];
  const progress = new Progress([lms, ...spare]);
  addEventListener('pagehide', () => {
    progress.savePlace();
    lms.finish();
  });
  return progress;
}
