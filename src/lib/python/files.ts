/** Gets the files of the build's `python/` folder, as a sandbox can fetch nothing itself. */
import { Refusal } from '../trace/refusal';
import { fingerprint } from '../trace/text';
import { NO_PYTHON } from '.';
import type { OpenEditor } from './editor';
import { addressOf, FILE_SIZES, type Files } from './messages';
import { loadWrapped } from './wrapped';

const TOTAL = Object.values(FILE_SIZES).reduce((all, size) => all + size);

const UNREACHABLE =
  'Python could not be fetched. Check the connection, and run again. If that fails too, this page’s security policy forbids it.';

/** Few hosts let another origin fetch their files. A sandboxed frame has no origin, so all are other to it. */
const isForeign = (folder: string) => new URL(folder).origin !== self.origin;

const unreachable = (folder: string) =>
  new Refusal(
    isForeign(folder)
      ? `Python could not be loaded from ${folder}. Check the connection, and that this folder was published with the rest of Chalktrace.`
      : UNREACHABLE,
  );

async function fetchFile(address: string, onbytes: (count: number) => void): Promise<ArrayBuffer> {
  // The tracer must be of the same release as the page, so a cached copy is checked first.
  const response = await fetch(address, { cache: 'no-cache' });
  // Some hosts answer every unknown address with a page.
  if (response.status === 404 || response.headers.get('content-type')?.includes('html'))
    throw new Refusal(NO_PYTHON);
  if (!response.ok) throw new Refusal(UNREACHABLE);
  const counting = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out) {
      onbytes(chunk.length);
      out.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counting)).arrayBuffer();
}

/** Rejects with a `Refusal`. `onprogress` is given the part that has come. */
export async function fetchFiles(folder: string, onprogress: (fraction: number) => void) {
  let arrived = 0;
  const onbytes = (count: number) => onprogress(Math.min(1, (arrived += count) / TOTAL));
  async function entryOf(name: string, release?: string): Promise<[string, ArrayBuffer]> {
    if (!isForeign(folder)) return [name, await fetchFile(folder + name, onbytes)];
    const bytes = await loadWrapped(folder, name, release);
    onbytes(bytes.byteLength);
    return [name, bytes];
  }
  try {
    // One small file first, so that a copy without Python is not asked for them all.
    const [firstName, ...otherNames] = Object.keys(FILE_SIZES);
    const first = await entryOf(firstName);
    const release = fingerprint(new TextDecoder().decode(first[1]));
    const others = await Promise.all(otherNames.map((name) => entryOf(name, release)));
    return Object.fromEntries([first, ...others]) as Files;
  } catch (error) {
    throw error instanceof Refusal ? error : unreachable(folder);
  }
}

export async function fetchEditor(folder: string): Promise<OpenEditor> {
  const address = isForeign(folder)
    ? addressOf(await loadWrapped(folder, 'editor.js'))
    : `${folder}editor.js`;
  return (await import(/* @vite-ignore */ address)).openEditor;
}
