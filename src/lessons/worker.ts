import type { Order, Reply } from '$lib/trace/recorder';
import { runJob } from '$lib/trace/recording';
import { tracers } from './tracers';

const PROGRESS_GAP_MS = 50;

/** The typed arrays of a trace, which are handed over rather than copied. */
function buffersIn(value: unknown, depth = 0): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  if (typeof value !== 'object' || !value || Array.isArray(value) || depth > 4) return [];
  return Object.values(value).flatMap((part) => buffersIn(part, depth + 1));
}

const reply = (message: Reply) =>
  postMessage(message, { transfer: [...new Set(buffersIn(message))] });

onmessage = ({ data: { sceneId, job } }: MessageEvent<Order>) => {
  const tracer = tracers.get(sceneId);
  if (!tracer) throw new Error(`No tracer for ${sceneId}.`);
  let reportedAt = 0;
  reply(
    runJob(tracer, job, (progress) => {
      if (performance.now() - reportedAt < PROGRESS_GAP_MS) return;
      reportedAt = performance.now();
      reply({ progress });
    }),
  );
};
