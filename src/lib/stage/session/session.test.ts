import { afterEach, expect, test, vi } from 'vitest';
import { Progress } from '../../progress/progress.svelte';
import { range } from '../../base/numbers';
import { runJob } from '../../trace/recording';
import { InputError } from '../../base/input-error';
import { smallTracer } from '../../trace/small-tracer';
import { Session } from './session.svelte';

/** Counts up to its input, in a worker from 100 on, and asks at every fourth step. */
const scene = {
  id: 'test/count',
  field: { initial: '10' },
  narrate: (count) => ({ caption: `${count}` }),
  questions: (_, step) => (step % 4 === 3 ? [{ id: `after-${step}` }] : []),
  tracer: smallTracer({
    reader: {
      describe: String,
      read(text) {
        if (/^\d+$/.test(text)) return [Number(text)];
        throw new InputError('Type a number.');
      },
    },
    options: { moves: { initial: '', perInput: true }, form: { initial: 'plain' } },
    isHeavy: (last) => last >= 100,
    solve: (last) => range(0, last).map((count) => ({ type: 'counted', count })),
    fold: (past) => past.length - 1,
    grains: { five: ({ count }) => count % 5 === 0, two: ({ count }) => count % 2 === 0 },
  }),
};

/** A session whose workers answer only when the test tells them to. */
function stageOf(keys = '') {
  const workers = [];
  async function spawnWorker() {
    const worker = {
      terminate: vi.fn(),
      postMessage({ job }) {
        worker.finish = () => worker.onmessage({ data: { result: runJob(scene.tracer, job) } });
      },
    };
    workers.push(worker);
    return worker;
  }
  const session = new Session(scene, { progress: new Progress(), spawnWorker });
  session.open(new URLSearchParams(keys));
  return { session, workers };
}
const started = (workers, index) => vi.waitUntil(() => workers[index]?.finish, { interval: 1 });

afterEach(() => vi.unstubAllGlobals());

test('a link’s speed and grain reach the player, and come back in its link', () => {
  const { session } = stageOf('speed=4&jump=two');
  session.player.jump(1);
  expect(String(session.link)).toBe('input=10&speed=4&jump=two&step=2');
});

test('a new input drops the range of steps, and the options that belonged to the old one', () => {
  const { session } = stageOf('from=2&to=5&moves=1&form=fancy');
  session.seek('end');
  expect(session.player.step).toBe(5);
  session.setInput('8');
  expect(String(session.link)).toBe('input=8&form=fancy&step=0');
});

test('a newer input ends the worker of an older one', async () => {
  const { session, workers } = stageOf('input=100');
  await started(workers, 0);
  session.setInput('7');
  expect(workers[0].terminate).toHaveBeenCalled();
  expect([session.source.isRecording, session.track.last]).toEqual([false, 7]);
});

test('an option that is set during a recording keeps the step that was asked for', async () => {
  const { session, workers } = stageOf('input=100&step=60');
  session.setOptions({ form: 'fancy' });
  (await started(workers, 1))();
  await expect.poll(() => String(session.link)).toBe('input=100&form=fancy&step=60');
});

test('a worker that fails leaves the last good trace, and says so', async () => {
  const { session, workers } = stageOf('input=100');
  await started(workers, 0);
  workers[0].onmessage({ data: { progress: 0 } });
  workers[0].onmessageerror();
  await expect.poll(() => session.notices.refusal?.message).toMatch(/could not record/);
  expect([session.source.isRecording, session.track.last]).toEqual([false, 10]);
});

test.each([
  ['', 10],
  ['predict=1', 3],
])('playing fast with %j stops at step %i', (keys, step) => {
  const frames = [];
  vi.stubGlobal('requestAnimationFrame', (tick) => frames.push(tick));
  vi.stubGlobal('cancelAnimationFrame', () => {});
  const { player } = stageOf(`${keys}&speed=100&autoplay`).session;
  for (let now = 0; frames.length > 0; now += 100) frames.pop()(now);
  expect([player.step, player.isPlaying]).toEqual([step, false]);
});
