/** Has a worker do what would hold up the page. Where no worker starts, the page does it. */
import { answersTo, isHeavy, runJob, type Job, type Outcome } from './recording';
import type { ReportProgress, Tracer } from './tracer';

export interface WorkerRequest {
  sceneId: string;
  job: Job;
  /** Asks for the answers to the job's page of cases, and not for its trace. */
  wantsAnswers?: boolean;
}

/** A worker's first reply is a progress of 0, and its last holds `result`. */
export type WorkerMessage<Result> = { progress: number; answers?: string[] } | { result: Result };

type Spawn = () => Promise<Worker>;

/** How long a worker may take to start. Once it has, silence only means that it is busy. */
const PATIENCE_MS = 10_000;

/** Aborting ends the worker, and the promise then never settles. */
function delegate<Result>(
  spawn: Spawn,
  request: WorkerRequest,
  signal: AbortSignal,
  onnews: (news: Exclude<WorkerMessage<Result>, { result: Result }>) => void,
  doHere: () => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let worker: Worker | undefined;
    let state: 'starting' | 'working' | 'over' = 'starting';
    const watchdog = setTimeout(fail, PATIENCE_MS);

    function stop() {
      state = 'over';
      clearTimeout(watchdog);
      worker?.terminate();
    }
    /** A job that brought a worker down would do the same to the page. */
    function fail() {
      if (state === 'working') reject(new Error('The worker failed.'));
      if (state === 'starting') Promise.resolve().then(doHere).then(resolve, reject);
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
          onnews(data);
        };
        worker.postMessage(request);
      })
      .catch(fail);
  });
}

export const recordInWorker = (
  spawn: Spawn,
  tracer: Tracer,
  request: WorkerRequest,
  signal: AbortSignal,
  report: ReportProgress,
) =>
  delegate<Outcome>(
    spawn,
    request,
    signal,
    ({ progress }) => report(progress),
    () => runJob(tracer, request.job),
  );

/** `onanswers` is given all the answers so far, each time that there are more. */
export async function answerCases(
  spawn: Spawn,
  tracer: Tracer,
  request: WorkerRequest,
  signal: AbortSignal,
  onanswers: (answers: string[]) => void,
): Promise<void> {
  async function answerHere() {
    const answers: string[] = [];
    for (const answer of answersTo(tracer, request.job)) {
      if (signal.aborted) break;
      answers.push(answer);
      onanswers([...answers]);
      await new Promise((resume) => setTimeout(resume));
    }
    return answers;
  }
  const all = await (isHeavy(tracer, request.job, 'any')
    ? delegate(spawn, request, signal, ({ answers = [] }) => onanswers(answers), answerHere)
    : answerHere());
  if (!signal.aborted) onanswers(all);
}
