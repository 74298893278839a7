/** Progress kept by the course platform, with a backup in the browser for when it fails. */
import type { CourseParts } from '$lib/features/course/course.svelte';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore, PROGRESS_KEY } from '$lib/progress/store';
import { tabStorage } from '$lib/base/storage';
import { ScormSender } from './sender';
import { masteryScoreOf } from './grade';
import { interactionReporter } from './interactions';
import { PlatformStore } from './platform-store';
import { serverProbe } from './probe';
import { findApi, ScormRuntime } from './runtime';
import { backupKeyOf } from './backup';

const RETRY_MS = 30_000;

export function orUndefined<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/**
 * What this tab keeps over a reload: `spare` is the backup's key, and `doubt` is whether a save was
 * lost.
 */
type TabValue = 'spare' | 'doubt';
const tabKeyOf = (name: TabValue) => `${PROGRESS_KEY}:scorm-${name}:${location.pathname}`;
const readTabValue = (name: TabValue) => tabStorage.read(tabKeyOf(name));
const writeTabValue = (name: TabValue, text = '') => tabStorage.write(tabKeyOf(name), text);

const wasReloaded = () =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => entry instanceof PerformanceNavigationTiming && entry.type === 'reload');

/**
 * Opens a visit to the platform, if there is one. `onleave` is called to save just before the visit
 * ends.
 */
export function openVisit(onleave: () => void) {
  const api = findApi();
  if (!api) return undefined;
  const runtime = new ScormRuntime(api);
  const sender = new ScormSender(runtime, serverProbe(), readTabValue('doubt') === 'true');
  // Most platforms take nothing more once a visit is finished, so a reload must not finish it.
  let isReloading = false;
  addEventListener('pageswap', ({ activation }) => {
    isReloading = activation?.navigationType === 'reload';
  });
  addEventListener('pagehide', () => {
    onleave();
    writeTabValue('doubt', String(sender.mayHaveLostValues));
    if (!isReloading) runtime.finish();
  });
  return { runtime, sender, report: interactionReporter(runtime, sender) };
}

/**
 * The parts of a course that its platform provides, or undefined if the package was opened outside
 * one.
 */
export function joinPlatform(lesson: string) {
  const visit = openVisit(() => progress.sync());
  if (!visit) return undefined;
  const { runtime, sender, report } = visit;
  const platform = new PlatformStore(runtime, lesson, sender);
  let backupKey = orUndefined(() => {
    platform.load();
    return backupKeyOf(runtime.get('cmi.core.student_id'), platform);
  });
  // If the platform does not say whose attempt this is, it is the same after a reload as before.
  if (backupKey === undefined && wasReloaded()) backupKey = readTabValue('spare') || undefined;
  writeTabValue('spare', backupKey);
  const progress: Progress = new Progress(
    backupKey ? [platform, browserStore(backupKey)] : [platform],
  );
  setInterval(() => {
    if (progress.saveError) progress.sync();
  }, RETRY_MS);

  const shownStatus = orUndefined(() => masteryScoreOf(runtime))
    ? 'incomplete, with no score,'
    : 'incomplete';
  const unfinishedNote = `Your course shows you as ${shownStatus} until you have finished one set.`;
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
