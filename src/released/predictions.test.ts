/** `prediction-names-2.json` holds the name under which commit 2b8e8ec stored each link's predictions. */
import { expect, test } from 'vitest';
import { positionalFingerprintsOf } from '$lib/progress/positional-fingerprint';
import { Progress } from '$lib/progress/progress.svelte';
import { readRecord } from '$lib/progress/read-record';
import { emptyRecord } from '$lib/progress/record';
import { readLink } from '$lib/stage/link';
import { Session } from '$lib/stage/session/session.svelte';
import { fingerprintOf } from '$lib/trace/recording';
import { readSuspendData, writeSuspendData } from '../embed/scorm/suspend-data';
import { loadParts } from '../lessons';
import names from './prediction-names-2.json';

async function jobAt(link) {
  const [id, fragment] = link.split('#');
  const { scene } = await loadParts(id);
  const keys = new URLSearchParams(fragment);
  return { scene, keys, job: readLink(scene, keys).job };
}

test.each(Object.entries(names))('the stored name of %s is recognised', async (link, name) => {
  const { scene, job } = await jobAt(link);
  expect(positionalFingerprintsOf(scene.id, scene.tracer, job)).toContain(name);
});

test.each(['brackets/mex#', 'brackets/kayles#opponent=erring&side=second'])(
  'the stored name of %s is recognised in another author’s lesson too',
  async (link) => {
    const { scene, job } = await jobAt(link);
    expect(positionalFingerprintsOf('puzzles/game', scene.tracer, job)).toContain(names[link]);
  },
);

function recordOf(link) {
  const [scene] = link.split('#');
  const work = { scene, input: names[link], run: 2, asked: ['a', 'b'], right: ['a'], seen: [] };
  return { ...emptyRecord(), predictions: [work] };
}

async function predictionAt(link, progress) {
  const { scene, keys } = await jobAt(link);
  const session = new Session(scene, { progress });
  session.open(keys);
  return session.questions.prediction;
}

const ROUTES = {
  'a stored or exported record': (record) => readRecord(JSON.stringify(record)),
  'suspend data': (record) =>
    readSuspendData(writeSuspendData(record, 'brackets', 'attempt')).record,
};

test.each(Object.keys(ROUTES))('predictions in %s go on where they stopped', async (route) => {
  const link = 'brackets/mex#';
  const progress = new Progress();
  progress.import(ROUTES[route](recordOf(link)));
  const tallyAt = async (at) => (await predictionAt(at, progress)).tally;
  expect(await tallyAt(link)).toEqual({ right: 1, asked: 2 });
  expect(await tallyAt('brackets/mex#proof=on')).toEqual({ right: 0, asked: 0 });

  (await predictionAt(link, progress)).pass({ id: 'c' });
  expect(await tallyAt(link)).toEqual({ right: 1, asked: 3 });

  (await predictionAt(link, progress)).startAgain();
  progress.import(recordOf(link));
  expect(await tallyAt(link)).toEqual({ right: 0, asked: 0 });
});

test('a scene that gains an option, or reorders them, keeps the names of its traces', async () => {
  const link = 'brackets/kayles#opponent=erring&side=second';
  const { scene, job } = await jobAt(link);
  const reversed = Object.fromEntries(Object.entries(scene.tracer.options).reverse());
  const tracer = { ...scene.tracer, options: { added: { initial: 'off' }, ...reversed } };
  const namesWith = (added) => {
    const changed = { ...job, options: { ...job.options, added } };
    return [fingerprintOf(tracer, changed), positionalFingerprintsOf(scene.id, tracer, changed)];
  };
  const name = fingerprintOf(scene.tracer, job);
  expect(namesWith('off')).toEqual([name, [names[link]]]);
  expect(namesWith('on')).toEqual([expect.not.stringContaining(name), []]);
});

test('the names that are written never change', async () => {
  const nameOf = async (link) => {
    const { scene, job } = await jobAt(link);
    return fingerprintOf(scene.tracer, job);
  };
  expect(await nameOf('memory/table#input=8&numbers=decimals')).toBe('3-pirsiv');
  expect(await nameOf('brackets/kayles#input=5&side=second&opponent=erring&seed=3&case=2')).toBe(
    '68-qqqunt',
  );
});
