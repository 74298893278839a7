/** All that the product keeps in a browser goes through here. `docs/progress.md` lists the keys. */
import { askBeforeLeaving } from './leaving';
import { indexedDatabase, SmallStorage, type LargeStorage } from './places';
import { WorkStorage } from './work-storage.svelte';

export { parseStored, unreadableKeyOf } from './json';
export { askBeforeLeaving } from './leaving';
export { FAILURE_MESSAGES, type StorageFailure } from './places';
export type { WorkStorage };

/** Holds what must be at hand before the first paint, and has a small limit: progress and the theme. */
export const smallStorage = new SmallStorage(() => localStorage);

/** Holds what one tab remembers over a reload. */
export const tabStorage = new SmallStorage(() => sessionStorage);

let hasAskedToPersist = false;

/** Asks the browser not to clear the site's storage, as Safari does after seven days with no visit. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // `navigator.storage` is missing on a plain http page, and `persist` rejects in a sandboxed frame.
  navigator.storage?.persist?.().catch(() => {});
}

/** Firefox refuses a channel where it blocks storage. Other tabs then have no changes to hear of. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('chalktrace:storage');
  } catch {
    return undefined;
  }
}

function openWorkStorage(): WorkStorage {
  const otherTabs = openChannel();
  const storage = new WorkStorage({
    small: smallStorage,
    large: indexedDatabase(),
    announce: (key) => otherTabs?.postMessage(key),
    onwrite: askToPersist,
  });
  otherTabs?.addEventListener('message', ({ data }: MessageEvent<string>) => storage.catchUp(data));
  addEventListener('storage', () => storage.catchUp());
  askBeforeLeaving(() => storage.hasUnsavedWork);
  return storage;
}

function refuse(): never {
  throw new Error('There is no storage here.');
}
const NO_LARGE_STORAGE: LargeStorage = {
  read: async () => undefined,
  keys: async () => [],
  write: async () => refuse(),
  remove: async () => {},
};

/** Holds work only while the page is open: for an embed, which stores nothing, and for prerendering. */
export const memoryStorage = () =>
  new WorkStorage({
    small: new SmallStorage(refuse),
    large: NO_LARGE_STORAGE,
    announce() {},
    onwrite() {},
  });

let sharedWorkStorage: WorkStorage | undefined;

/** The storage for drafts, homework, assignments and results. All pages of one visit share it. */
export function workStorage(): WorkStorage {
  sharedWorkStorage ??= import.meta.env.SSR ? memoryStorage() : openWorkStorage();
  return sharedWorkStorage;
}
