import { Progress } from '../../../progress/progress.svelte';
import type { Host } from '../../../stage/host';
import { writeLink, type LinkState } from '../../../stage/link';
import { Session } from '../../../stage/session/session.svelte';

/** A copy of a stage for a dialog, while that is mounted. It is a guest: answers given in it are no one's work. */
export function previewOf(session: Session, setup: Partial<LinkState['setup']> = {}): Session {
  const { scene, host, state, source } = session;
  const guest: Host & { language: Host['language'] } = $state({
    address: (id, params) => host.address(id, params),
    spawnWorker: host.spawnWorker,
    runner: host.runner,
    copies: host.copies,
    progress: new Progress(),
    language: host.language,
    setLanguage: (language) => (guest.language = language),
    isGuest: true,
  });
  const preview = new Session(scene, guest);
  preview.source.inherit(source);
  preview.open(
    writeLink(scene, { ...state, setup: { ...state.setup, ...setup } }, Infinity) ??
      new URLSearchParams(),
  );
  $effect(() => () => preview.close());
  return preview;
}

/** With every step on offer, and nothing asked or playing. */
export const PLAIN = { from: undefined, to: undefined, predict: false, autoplay: false };
