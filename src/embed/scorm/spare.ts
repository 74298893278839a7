/** The spare copy in the browser, which has the work that a platform failed to save. */
import { merge } from '$lib/progress/merge';
import { browserStore, PROGRESS_KEY } from '$lib/progress/store';
import { smallStorage } from '$lib/base/storage';
import type { PlatformStore } from './platform-store';

/** Moodle puts a new number in a package's path whenever the teacher replaces the package. */
const unnumbered = (text: string) => text.replace(/(\/mod_scorm\/content)\/\d+\//, '$1/');

/** Students share computers, courses share an origin, and each attempt starts from nothing. */
export function spareKeyOf(student: string, platform: PlatformStore): string {
  const shared = unnumbered(`${PROGRESS_KEY}:scorm:${student}:${location.pathname}`);
  const key = `${shared}:${platform.attempt}`;
  if (!platform.isUnnamed) return key;
  // An attempt begun before attempts had names kept its spare copy under the shared key.
  const spare = browserStore(key);
  for (const earlier of smallStorage
    .keys(PROGRESS_KEY)
    .filter((one) => unnumbered(one) === shared)) {
    spare.save(merge(spare.load(), browserStore(earlier).load()));
    smallStorage.remove(earlier);
  }
  return key;
}
