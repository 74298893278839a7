import { runJob, type Job, type Outcome } from './recording';
import type { ReportProgress, Tracer } from './tracer';

export interface Order {
  sceneId: string;
  job: Job;
}
export type Reply = { progress: number } | Outcome;

/** A worker silent for this long is taken for dead: solvers report progress far more often. */
const PATIENCE_MS = 10_000;

/**
 * Records in a worker, or on this thread if the worker is blocked or dies.
 * Aborting ends the worker, and the promise then never settles.
 */
export function recordInWorker(
  spawn: () => Promise<Worker>,
  tracer: Tracer,
  order: Order,
  signal: AbortSignal,
  report: ReportProgress,
): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    let worker: Worker | undefined;
    let watchdog: ReturnType<typeof setTimeout>;
    let isOver = false;

    function stop() {
      isOver = true;
      clearTimeout(watchdog);
      worker?.terminate();
    }
    function recordHere() {
      if (isOver) return;
      stop();
      Promise.resolve()
        .then(() => runJob(tracer, order.job))
        .then(resolve, reject);
    }
    function keepWaiting() {
      clearTimeout(watchdog);
      watchdog = setTimeout(recordHere, PATIENCE_MS);
    }

    signal.addEventListener('abort', stop);
    keepWaiting();
    spawn()
      .then((spawned) => {
        worker = spawned;
        if (isOver) return stop();
        worker.onmessageerror = recordHere;
        worker.onerror = (event) => {
          event.preventDefault();
          recordHere();
        };
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ('progress' in data) {
            keepWaiting();
            return report(data.progress);
          }
          stop();
          resolve(data);
        };
        worker.postMessage(order);
      })
      .catch(recordHere);
  });
}
