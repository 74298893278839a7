/** Keeps a language's large files for the next visit. If the browser refuses, they are fetched again. */
import { clear, createStore, get, setMany } from 'idb-keyval';
import type { RuntimeFile } from './worker-protocol';

/** `release` names what the files hold. Those of any other release are removed. */
export function keptFilesOf(languageId: string, release: string) {
  const store = createStore(`chalktrace-${languageId}`, 'files');
  const keyOf = (name: string) => `${release} ${name}`;
  let hasAll = true;
  return {
    async read(name: string): Promise<Blob | undefined> {
      try {
        const bytes = await get<ArrayBuffer>(keyOf(name), store);
        if (bytes) return new Blob([bytes]);
      } catch {
        // The file is fetched.
      }
      hasAll = false;
    },
    async write(files: RuntimeFile[]): Promise<void> {
      if (hasAll) return;
      hasAll = true;
      // Safari stores no blob in a private window.
      const entries = files.map(async ({ name, content }): Promise<[string, ArrayBuffer]> => [
        keyOf(name),
        await content.arrayBuffer(),
      ]);
      await clear(store);
      await setMany(await Promise.all(entries), store);
    },
  };
}
