/**
 * What a page and a language's worker say to each other. The worker says `STARTED`, is sent each
 * file as it arrives, and says `STARTED` again once it is ready. Then it answers each request with a
 * log. Its late files are sent after that, and a run that needs one sooner is answered with
 * `NEEDS_LATE_FILES`. The page then repeats the request, once it has sent them.
 */

/** A blob is not copied when it is posted, nor held in the page's own memory. */
export interface RuntimeFile {
  name: string;
  content: Blob;
}
export type FileNamed = (name: string) => Promise<Blob>;

export const STARTED = 'started';
export const NEEDS_LATE_FILES = 'needs late files';

/** For a worker, which must ask for the files that it starts with before it first says `STARTED`. */
export function filesPostedTo(port: MessagePort): FileNamed {
  const waiting = new Map<string, (content: Blob) => void>();
  port.onmessage = ({ data }: MessageEvent<RuntimeFile>) => waiting.get(data.name)?.(data.content);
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
