/** Gets the files of a language's folder in the build, as a sandbox can fetch nothing itself. */
import { InputError } from '../../base/input-error';
import { sum } from '../../base/numbers';
import { fingerprint } from '../../base/text';
import type { Language } from '../../program';
import { LANGUAGE_NAMES } from '../../trace/program-run';
import type { OpenEditor } from './editor-contract';
import { keptFilesOf } from './kept-files';
import { noRuntimeMessage } from './no-runtime';
import { dataUrlOf, type RuntimeFile } from './worker-protocol';
import { loadWrapped } from './wrapped';

/** Few hosts let another origin fetch their files. To a sandboxed frame, every origin is another. */
const isCrossOrigin = (folder: string) => new URL(folder).origin !== self.origin;

function unreachableMessage({ id }: Language, folder: string): string {
  return isCrossOrigin(folder)
    ? `${LANGUAGE_NAMES[id]} could not be loaded from ${folder}. Check the connection, and that this folder was published with the rest of Chalktrace.`
    : `${LANGUAGE_NAMES[id]} could not be fetched. Check the connection, and run again. If that fails too, this page’s security policy forbids it.`;
}

/** Returns `undefined` if the host does not have the file. */
async function fetchFile(address: string, onbytes: (count: number) => void) {
  // The worker must be of the same release as the page, so a cached copy is checked first.
  const response = await fetch(address, { cache: 'no-cache' });
  // Some hosts answer every unknown address with a page.
  if (response.status === 404 || response.headers.get('content-type')?.includes('html'))
    return undefined;
  if (!response.ok) throw new Error(`${address} gave the status ${response.status}.`);
  const byteCounter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      onbytes(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(byteCounter)).blob();
}

/** The worker's script comes first, so that it can start while the other files are on their way. */
export interface ArrivingFiles {
  workerScript: Blob;
  others: Promise<RuntimeFile>[];
  /** Only the first call fetches them. */
  fetchLateFiles(): Promise<RuntimeFile[]>;
  /** Stores the files for the next visit, if the language asks. Call it once they are known to work. */
  keep(): void;
}

/**
 * Rejects with an `InputError`, as each file's own promise does. `onprogress` is given the fraction
 * that has arrived of the files that the worker starts with.
 */
export async function fetchFiles(
  language: Language,
  folder: string,
  onprogress: (fraction: number) => void,
): Promise<ArrivingFiles> {
  const totalBytes = sum(Object.values(language.runtimeFiles));
  let arrivedBytes = 0;
  function reportBytes(count: number): void {
    arrivedBytes += count;
    onprogress(Math.min(1, arrivedBytes / totalBytes));
  }
  async function fetchOne(name: string, release?: string): Promise<Blob> {
    const onbytes = name in language.runtimeFiles ? reportBytes : () => {};
    if (isCrossOrigin(folder)) {
      const file = await loadWrapped(folder, name, release);
      onbytes(file.size);
      return file;
    }
    const file = await fetchFile(folder + name, onbytes);
    if (!file) throw new InputError(noRuntimeMessage(language.id));
    return file;
  }
  function refuse(error: unknown): never {
    throw error instanceof InputError
      ? error
      : new InputError(unreachableMessage(language, folder));
  }
  // One small file goes first, so that a copy without this language is not asked for them all.
  const [workerName, ...otherNames] = Object.keys(language.runtimeFiles);
  const workerScript = await fetchOne(workerName).catch(refuse);
  // The script's last line has a hash of the other files.
  const release = fingerprint((await workerScript.text()).trimEnd().split('\n').at(-1) ?? '');
  // Another origin's page is not given megabytes to store, so there they stay in the browser's cache.
  const kept =
    language.areFilesKept && !isCrossOrigin(folder) ? keptFilesOf(language.id, release) : undefined;
  async function fetchNamed(name: string): Promise<RuntimeFile> {
    const content = await kept?.read(name);
    if (content) reportBytes(content.size);
    return { name, content: content ?? (await fetchOne(name, release).catch(refuse)) };
  }
  const others = otherNames.map(fetchNamed);
  let lateFiles: Promise<RuntimeFile[]> | undefined;
  return {
    workerScript,
    others,
    keep: () =>
      void Promise.all(others)
        .then(kept?.write)
        .catch(() => {}),
    fetchLateFiles: () => (lateFiles ??= Promise.all(language.lateFiles.map(fetchNamed))),
  };
}

export async function fetchEditor(folder: string): Promise<OpenEditor> {
  const address = isCrossOrigin(folder)
    ? await dataUrlOf(await loadWrapped(folder, 'editor.js'))
    : `${folder}editor.js`;
  return (await import(/* @vite-ignore */ address)).openEditor;
}
