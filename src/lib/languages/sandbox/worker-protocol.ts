/**
 * What a page and a language's worker say to each other. The worker says `STARTED`, is sent its
 * files, and says `STARTED` again once it is ready. Then it answers each request with a log.
 */

export type RuntimeFiles = Record<string, ArrayBuffer>;
export const STARTED = 'started';

/** Only a `data:` address gives a worker an origin of its own, whatever made it. */
export const dataUrlOf = (script: ArrayBuffer) =>
  `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(script))}`;
