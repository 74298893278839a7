import { thisFileAddress } from '../running-script';

const PROBE_TIMEOUT_MS = 10_000;

/** The package comes from the platform's own server, so asking for it shows whether that is up. */
async function isServerUp(): Promise<boolean> {
  try {
    const options = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) } as const;
    const { status } = await fetch(thisFileAddress(), {
      method: 'HEAD',
      redirect: 'manual',
      ...options,
    });
    return status < 500;
  } catch {
    return false;
  }
}

/**
 * Returns a function that tests whether the platform's server can be reached. A server that has
 * never answered counts as reachable, since a policy may forbid the request, or the player may work
 * offline.
 */
export function serverProbe(): () => Promise<boolean> {
  let hasAnswered = false;
  return async () => {
    if (!location.protocol.startsWith('http')) return true;
    const isUp = await isServerUp();
    hasAnswered ||= isUp;
    return isUp || !hasAnswered;
  };
}
