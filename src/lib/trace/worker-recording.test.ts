import { afterEach, expect, test, vi } from 'vitest';
import { recordInWorker } from './worker-recording';

const tracer = { reader: { read: (text) => [text], describe: String }, record: () => 'here' };
const request = { job: { text: '', caseIndex: 0 } };

function start(onorder, signal = new AbortController().signal) {
  const worker = { terminate: vi.fn(), postMessage: () => onorder(worker) };
  return { worker, outcome: recordInWorker(async () => worker, tracer, request, signal, vi.fn()) };
}

afterEach(() => vi.useRealTimers());

test('a worker’s reply is used, and the worker ended', async () => {
  const { worker, outcome } = start(({ onmessage }) =>
    onmessage({ data: { result: { recording: 'there' } } }),
  );
  expect(await outcome).toEqual({ recording: 'there' });
  expect(worker.terminate).toHaveBeenCalled();
});

test('a worker that never starts is replaced by this thread', async () => {
  vi.useFakeTimers();
  const { worker, outcome } = start(() => {});
  await vi.runAllTimersAsync();
  expect((await outcome).recording.trace).toBe('here');
  expect(worker.terminate).toHaveBeenCalled();
});

test('a busy worker is waited for, however long it is silent', async () => {
  vi.useFakeTimers();
  const { worker, outcome } = start(({ onmessage }) => onmessage({ data: { progress: 0 } }));
  await vi.advanceTimersByTimeAsync(600_000);
  worker.onmessage({ data: { result: 'there' } });
  expect(await outcome).toBe('there');
});

test('aborting ends the worker and its watchdog', async () => {
  vi.useFakeTimers();
  const control = new AbortController();
  const { worker } = start(() => control.abort(), control.signal);
  await vi.advanceTimersByTimeAsync(0);
  expect(worker.terminate).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});
