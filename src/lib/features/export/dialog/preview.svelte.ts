import { Progress } from '../../../progress/progress.svelte';
import type { Host } from '../../../stage/host';
import { writeLink, type LinkState } from '../../../stage/link';
import { Session } from '../../../stage/session/session.svelte';

/**
 * A copy of a stage for a dialog, which is closed when the dialog unmounts. Answers given in it are
 * not stored.
 */
export function previewOf(session: Session, setup: Partial<LinkState['setup']> = {}): Session {
  const { scene, host, state, source } = session;
  const guestHost: Host & { language: Host['language'] } = $state({
    address: (id, params) => host.address(id, params),
    spawnWorker: host.spawnWorker,
    runner: host.runner,
    copies: host.copies,
    progress: new Progress(),
    language: host.language,
    setLanguage: (language) => (guestHost.language = language),
    isGuest: true,
  });
  const preview = new Session(scene, guestHost);
  preview.source.reuseRunOf(source);
  const link = writeLink(scene, { ...state, setup: { ...state.setup, ...setup } }, Infinity);
  preview.open(link ?? new URLSearchParams());
  $effect(() => () => preview.close());
  return preview;
}

/** A setup that offers every step, and neither asks questions nor plays by itself. */
export const PLAIN_SETUP = { from: undefined, to: undefined, predict: false, autoplay: false };
