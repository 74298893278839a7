/** Long work on a log, which must not freeze the page. */

/** It yields wherever it may be paused, and returns its result. */
export type PausableTask<Result> = Generator<void, Result>;

const MS_BETWEEN_PAUSES = 40;

export function runToEnd<Result>(task: PausableTask<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/** In each pause the page can paint, and the reader can press Stop. */
export async function runWithPauses<Result>(task: PausableTask<Result>, signal: AbortSignal) {
  let lastPause = performance.now();
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
    if (performance.now() - lastPause < MS_BETWEEN_PAUSES) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    lastPause = performance.now();
  }
}
