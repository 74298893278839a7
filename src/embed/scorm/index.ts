/** Progress kept by the course platform, with a spare copy in the browser for when it fails. */
import type { CourseParts } from '$lib/course/course.svelte';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore, PROGRESS_KEY } from '$lib/progress/store';
import { thisFile } from '../self';
import { PlatformStore } from './platform-store';
import { findApi, Runtime } from './runtime';

const PROBE_MS = 10_000;
/** What this tab remembers over a reload: its spare copy's key, and whether a save was lost. */
const memoKey = (name: 'spare' | 'doubt') => `${PROGRESS_KEY}:scorm-${name}:${location.pathname}`;

/** The package comes from the platform's own server, so asking for it shows whether that is up. */
async function isReachable(): Promise<boolean> {
  if (!navigator.onLine) return false;
  if (!location.protocol.startsWith('http')) return true;
  try {
    const options = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
    return (
      (await fetch(thisFile(), { method: 'HEAD', redirect: 'manual', ...options })).status < 500
    );
  } catch {
    return false;
  }
}

/** Students share computers, courses share an origin, and each attempt starts from nothing. */
function spareKeyOf(runtime: Runtime, platform: PlatformStore): string | null {
  try {
    platform.load();
  } catch {
    return sessionStorage.getItem(memoKey('spare'));
  }
  const shared = `${PROGRESS_KEY}:scorm:${runtime.get('cmi.core.student_id')}:${location.pathname}`;
  const key = `${shared}:${platform.attempt}`;
  // An attempt begun before attempts had names kept its spare copy under the shared key.
  const earlier = platform.isUnnamed && localStorage.getItem(shared);
  if (earlier) {
    localStorage.setItem(key, earlier);
    localStorage.removeItem(shared);
  }
  sessionStorage.setItem(memoKey('spare'), key);
  return key;
}

function orNothing<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch {
    return undefined;
  }
}

/** What a course has from its platform. Nothing, if the package was opened outside one. */
export function joinPlatform(lesson: string) {
  const api = findApi();
  if (!api) return undefined;
  const runtime = new Runtime(api);
  const platform = new PlatformStore(runtime, lesson, isReachable);
  const spareKey = orNothing(() => spareKeyOf(runtime, platform));
  platform.isInDoubt = orNothing(() => sessionStorage.getItem(memoKey('doubt'))) === 'true';
  const progress = new Progress(spareKey ? [platform, browserStore(spareKey)] : [platform]);

  // Most platforms take nothing more once a visit is finished, so a reload must not finish it.
  let isReloading = false;
  addEventListener(
    'pageswap',
    ({ activation }) => (isReloading = activation?.navigationType === 'reload'),
  );
  addEventListener('pagehide', () => {
    progress.sync();
    orNothing(() => sessionStorage.setItem(memoKey('doubt'), String(!!progress.saveError)));
    if (!isReloading) runtime.finish();
  });

  const unfinishedNote = orNothing(() => platform.masteryScore)
    ? 'Until you finish a set, your course shows you as incomplete, with no score.'
    : 'Until you finish a set, your course shows you as incomplete.';
  return { progress, unfinishedNote, isOnPlatform: true } satisfies Partial<CourseParts>;
}
