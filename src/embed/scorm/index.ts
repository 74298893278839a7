/** Progress kept by the course platform, with a spare copy in the browser for when it fails. */
import type { CourseParts } from '$lib/features/course/course.svelte';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore, PROGRESS_KEY } from '$lib/progress/store';
import { tabStorage } from '$lib/base/storage';
import { Courier } from './courier';
import { masteryScoreOf } from './grade';
import { interactionsOn } from './interactions';
import { PlatformStore } from './platform-store';
import { serverProbe } from './probe';
import { findApi, Runtime } from './runtime';
import { spareKeyOf } from './spare';

const RETRY_MS = 30_000;

export function orNothing<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/** What this tab remembers over a reload: its spare copy's key, and whether a save was lost. */
type Memo = 'spare' | 'doubt';
const memoKey = (name: Memo) => `${PROGRESS_KEY}:scorm-${name}:${location.pathname}`;
const recall = (name: Memo) => tabStorage.read(memoKey(name));
const remember = (name: Memo, text = '') => tabStorage.write(memoKey(name), text);

const wasReloaded = () =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === 'reload');

/** A visit to the platform, if there is one. `onleave` saves, just before it ends. */
export function openVisit(onleave: () => void) {
  const api = findApi();
  if (!api) return undefined;
  const runtime = new Runtime(api);
  const courier = new Courier(runtime, serverProbe(), recall('doubt') === 'true');
  // Most platforms take nothing more once a visit is finished, so a reload must not finish it.
  let isReloading = false;
  addEventListener(
    'pageswap',
    ({ activation }) => (isReloading = activation?.navigationType === 'reload'),
  );
  addEventListener('pagehide', () => {
    onleave();
    remember('doubt', String(courier.isInDoubt));
    if (!isReloading) runtime.finish();
  });
  return { runtime, courier, report: interactionsOn(runtime, courier) };
}

/** What a course has from its platform. Nothing, if the package was opened outside one. */
export function joinPlatform(lesson: string) {
  const visit = openVisit(() => progress.sync());
  if (!visit) return undefined;
  const { runtime, courier, report } = visit;
  const platform = new PlatformStore(runtime, lesson, courier);
  const spareKey =
    orNothing(() => {
      platform.load();
      return spareKeyOf(runtime.get('cmi.core.student_id'), platform);
    }) ??
    // The platform does not say whose attempt this is. After a reload, it is the same as before.
    ((wasReloaded() && recall('spare')) || undefined);
  remember('spare', spareKey);
  const progress: Progress = new Progress(
    spareKey ? [platform, browserStore(spareKey)] : [platform],
  );
  setInterval(() => progress.saveError && progress.sync(), RETRY_MS);

  const shown = orNothing(() => masteryScoreOf(runtime))
    ? 'incomplete, with no score,'
    : 'incomplete';
  const unfinishedNote = `Your course shows you as ${shown} until you have finished one set.`;
  const onpractice: typeof report = (...answer) => {
    report(...answer);
    progress.sync();
  };
  return {
    progress,
    onpractice,
    unfinishedNote,
    isOnPlatform: true,
  } satisfies Partial<CourseParts>;
}
