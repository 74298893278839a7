import { thisFile } from '../self';

const PROBE_MS = 10_000;

/** The package comes from the platform's own server, so asking for it shows whether that is up. */
async function answers(): Promise<boolean> {
  try {
    const options = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
    const { status } = await fetch(thisFile(), { method: 'HEAD', redirect: 'manual', ...options });
    return status < 500;
  } catch {
    return false;
  }
}

/**
 * Gives a test of whether the platform's server can be reached. Where the question has never been
 * answered, as under a policy that forbids it or in a player that works offline, silence is no news.
 */
export function serverProbe(): () => Promise<boolean> {
  let hasAnswered = false;
  return async () => {
    if (!location.protocol.startsWith('http')) return true;
    const isUp = await answers();
    hasAnswered ||= isUp;
    return isUp || !hasAnswered;
  };
}
