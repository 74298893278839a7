/**
 * What a page and a language's worker say to each other. The worker says `STARTED`, is sent its
 * files, and says `STARTED` again once it is ready. Then it answers each request with a log.
 */

/** A blob is not copied when it is posted, nor held in the page's own memory. */
export type RuntimeFiles = Record<string, Blob>;
export const STARTED = 'started';

/** Only a `data:` address gives a worker an origin of its own, whatever made it. */
export function dataUrlOf(script: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([script], { type: 'text/javascript' }));
  });
}
