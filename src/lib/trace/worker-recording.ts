/** Has a worker do what would hold up the page. Where no worker starts, the page does it. */
import { answersTo, isHeavy, runJob, type Job, type JobOutcome } from './recording';
import type { ReportProgress, Tracer } from './tracer';

export interface WorkerRequest {
  sceneId: string;
  job: Job;
  /** Asks for the answers to the job's page of cases, and not for its trace. */
  wantsAnswers?: boolean;
}

/** A worker's first reply is a progress of 0, and its last holds `result`. */
export type WorkerMessage<Result> = { progress: number; answers?: string[] } | { result: Result };

type SpawnWorker = () => Promise<Worker>;

/** How long a worker may take to start. Once it has, silence only means that it is busy. */
const START_TIMEOUT_MS = 10_000;

/** Aborting ends the worker, and the promise then never settles. */
function runInWorker<Result>(
  spawn: SpawnWorker,
  request: WorkerRequest,
  signal: AbortSignal,
  onprogress: (message: Exclude<WorkerMessage<Result>, { result: Result }>) => void,
  runInPage: () => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let worker: Worker | undefined;
    let state: 'starting' | 'working' | 'over' = 'starting';
    const watchdog = setTimeout(fail, START_TIMEOUT_MS);

    function stop() {
      state = 'over';
      clearTimeout(watchdog);
      worker?.terminate();
    }
    /** The page takes over only from a worker that never started. A job that crashed one would crash the page. */
    function fail() {
      if (state === 'working') reject(new Error('The worker failed.'));
      if (state === 'starting') Promise.resolve().then(runInPage).then(resolve, reject);
      stop();
    }

    signal.addEventListener('abort', stop);
    spawn()
      .then((spawned) => {
        worker = spawned;
        if (state === 'over') return stop();
        worker.onmessageerror = fail;
        worker.onerror = (event) => {
          event.preventDefault();
          fail();
        };
        worker.onmessage = ({ data }: MessageEvent<WorkerMessage<Result>>) => {
          if ('result' in data) {
            stop();
            return resolve(data.result);
          }
          state = 'working';
          clearTimeout(watchdog);
          onprogress(data);
        };
        worker.postMessage(request);
      })
      .catch(fail);
  });
}

export const recordInWorker = (
  spawn: SpawnWorker,
  tracer: Tracer,
  request: WorkerRequest,
  signal: AbortSignal,
  report: ReportProgress,
) =>
  runInWorker<JobOutcome>(
    spawn,
    request,
    signal,
    ({ progress }) => report(progress),
    () => runJob(tracer, request.job),
  );

/** `onanswers` is given all the answers so far, each time that there are more. */
export async function answerCases(
  spawn: SpawnWorker,
  tracer: Tracer,
  request: WorkerRequest,
  signal: AbortSignal,
  onanswers: (answers: string[]) => void,
): Promise<void> {
  async function answerInPage() {
    const answers: string[] = [];
    for (const answer of answersTo(tracer, request.job)) {
      if (signal.aborted) break;
      answers.push(answer);
      onanswers([...answers]);
      await new Promise((resume) => setTimeout(resume));
    }
    return answers;
  }
  const allAnswers = isHeavy(tracer, request.job, 'any')
    ? await runInWorker(
        spawn,
        request,
        signal,
        ({ answers = [] }) => onanswers(answers),
        answerInPage,
      )
    : await answerInPage();
  if (!signal.aborted) onanswers(allAnswers);
}
