/** All that the product keeps in a browser goes through here. `docs/progress.md` lists the keys. */
import { askBeforeLeaving } from './leaving';
import { indexedDatabase, SmallStorage, type LargeStorage } from './places';
import { WorkStorage } from './work-storage.svelte';

export { parseStored, unreadableKeyOf } from './json';
export { askBeforeLeaving } from './leaving';
export { FAILURE_MESSAGES, type StorageFailure } from './places';
export type { WorkStorage };

/** For what must be at hand before the first paint, and has a small limit: progress and the theme. */
export const smallStorage = new SmallStorage(() => localStorage);

/** For what one tab remembers over a reload. */
export const tabStorage = new SmallStorage(() => sessionStorage);

let hasAskedToPersist = false;

/** Otherwise a browser may clear the site's storage, as Safari does after seven days with no visit. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  // It is missing on a plain http page, and rejects in a sandboxed frame.
  navigator.storage?.persist?.().catch(() => {});
}

/** Firefox refuses one where it blocks storage, and there is then nothing to tell. */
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
const NOWHERE: LargeStorage = {
  read: async () => undefined,
  keys: async () => [],
  write: async () => refuse(),
  remove: async () => {},
};

/** Holds work only while the page is open: for an embed, which stores nothing, and for prerendering. */
export const memoryStorage = () =>
  new WorkStorage({ small: new SmallStorage(refuse), large: NOWHERE, announce() {}, onwrite() {} });

let opened: WorkStorage | undefined;

/** For drafts, homework, assignments and results. It outlasts a move from one page to another. */
export const workStorage = () =>
  (opened ??= import.meta.env.SSR ? memoryStorage() : openWorkStorage());
