import type { WorkerRequest, WorkerMessage } from '$lib/trace/worker-recording';
import { answersTo, runJob } from '$lib/trace/recording';
import tracers from 'catalogue:tracers';

const PROGRESS_GAP_MS = 50;

/** The typed arrays of a trace, which are handed over rather than copied. */
function buffersIn(value: unknown, depth = 0): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  if (typeof value !== 'object' || !value || Array.isArray(value) || depth > 5) return [];
  return Object.values(value).flatMap((part) => buffersIn(part, depth + 1));
}

const reply = (message: WorkerMessage<unknown>) =>
  postMessage(message, { transfer: [...new Set(buffersIn(message))] });

function answerRequest({ data: { sceneId, job, wantsAnswers } }: MessageEvent<WorkerRequest>) {
  const tracer = tracers.get(sceneId);
  if (!tracer) throw new Error(`No tracer for ${sceneId}.`);
  const answers: string[] = [];
  let reportedAt = -Infinity;
  function report(progress: number) {
    if (performance.now() - reportedAt < PROGRESS_GAP_MS) return;
    reportedAt = performance.now();
    reply({ progress, answers });
  }

  report(0);
  if (!wantsAnswers) return reply({ result: runJob(tracer, job, report) });
  for (const answer of answersTo(tracer, job)) {
    answers.push(answer);
    report(0);
  }
  reply({ result: answers });
}

// The script that is its own worker also runs this module on a page.
if (typeof document === 'undefined') onmessage = answerRequest;
