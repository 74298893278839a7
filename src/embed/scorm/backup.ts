/** The backup in the browser, which has the work that a platform failed to save. */
import { merge } from '$lib/progress/merge';
import { browserStore, PROGRESS_KEY } from '$lib/progress/store';
import { smallStorage } from '$lib/base/storage';
import type { PlatformStore } from './platform-store';

/** Moodle puts a new number in a package's path whenever the teacher replaces the package. */
const withoutRevision = (text: string) => text.replace(/(\/mod_scorm\/content)\/\d+\//, '$1/');

/**
 * The backup's storage key. It names the student, the package and the attempt, as students share
 * computers, courses share an origin, and each attempt starts from nothing.
 */
export function backupKeyOf(student: string, platform: PlatformStore): string {
  const sharedKey = withoutRevision(`${PROGRESS_KEY}:scorm:${student}:${location.pathname}`);
  const key = `${sharedKey}:${platform.attempt}`;
  if (!platform.isUnnamed) return key;
  // An attempt that was begun before attempts had names kept its backup under the shared key.
  const backup = browserStore(key);
  const earlierKeys = smallStorage
    .keys(PROGRESS_KEY)
    .filter((storedKey) => withoutRevision(storedKey) === sharedKey);
  for (const earlierKey of earlierKeys) {
    backup.save(merge(backup.load(), browserStore(earlierKey).load()));
    smallStorage.remove(earlierKey);
  }
  return key;
}
