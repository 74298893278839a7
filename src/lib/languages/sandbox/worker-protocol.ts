/**
 * What a page and a language's worker say to each other. The worker says `STARTED`, is sent each
 * file as it arrives, and says `STARTED` again once it is ready. Then it answers each request with a
 * log. Its late files are sent after that, and a run that needs one sooner is answered with
 * `NEEDS_LATE_FILES`. The page then repeats the request, once it has sent them. A worker that must
 * compile a program first says `COMPILING`, and then `RUNNING` if that went well.
 */

import type { Bytes } from './bytes';

/** A file as the page keeps it. A blob is not held in the page's own memory. */
export interface RuntimeFile {
  name: string;
  content: Blob;
}

/** A file as the worker gets it. */
export interface PostedFile {
  name: string;
  bytes: Bytes;
}
export type FileNamed = (name: string) => Promise<Bytes>;

export const STARTED = 'started';
export const NEEDS_LATE_FILES = 'needs late files';

export const COMPILING = 'compiling';
export const RUNNING = 'running';
export type Phase = typeof COMPILING | typeof RUNNING;

/** A log's columns are handed over, and not copied. */
export function sendAnswer(port: MessagePort, answer: object | typeof NEEDS_LATE_FILES): void {
  const buffers = Object.values(answer)
    .filter(ArrayBuffer.isView)
    .map(({ buffer }) => buffer);
  port.postMessage(answer, buffers);
}

export async function postFile(port: MessagePort, { name, content }: RuntimeFile): Promise<void> {
  const bytes = new Uint8Array(await content.arrayBuffer());
  port.postMessage({ name, bytes } satisfies PostedFile, [bytes.buffer]);
}

/** For a worker, which must ask for the files that it starts with before it first says `STARTED`. */
export function filesPostedTo(port: MessagePort): FileNamed {
  const waiting = new Map<string, (bytes: Bytes) => void>();
  port.onmessage = ({ data }: MessageEvent<PostedFile>) => waiting.get(data.name)?.(data.bytes);
  return (name) => new Promise((resolve) => waiting.set(name, resolve));
}

/** Only a `data:` address gives a worker an origin of its own, whatever made it. */
export function dataUrlOf(script: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([script], { type: 'text/javascript' }));
  });
}
