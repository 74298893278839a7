import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { keysOf, LONGEST_LINK_INPUT, writeLink } from '../../stage/link';
import type { Session } from '../../stage/session/session.svelte';
import { storeInput, storedInput, LOST_INPUT } from './stored-input';

/** Browsers refuse a page that rewrites its address much faster than this. */
const REWRITE_GAP_MS = 150;
/** A rewrite takes milliseconds, so it waits this long for the step to be painted first. */
const PAINT_MS = 40;

export const fragmentParams = () => keysOf(location.hash.slice(1));

/**
 * Keeps a stage and the address's fragment in step, both ways, while the caller is mounted.
 * Returns a function that gives the fragment for what is on stage.
 */
export function followAddressBar(
  session: Session,
  write: (fragment: string) => void,
  readParams = fragmentParams,
): () => string {
  /**
   * The fragment for the stage's state at the last read or write. The address stays as it was typed
   * until that state changes.
   */
  let syncedFragment = '';
  /**
   * `location.hash` at the last read or write. `hashchange` fires a little after the hash changes,
   * and the new hash must not be overwritten in that time.
   */
  let lastSeenHash = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { scene, source } = session;
  const text = $derived(source.stagedJob.text);
  const inputFingerprint = $derived(
    text.length > LONGEST_LINK_INPUT ? storeInput(scene.id, text) : undefined,
  );

  function currentFragment() {
    if (!inputFingerprint) return String(writeLink(scene, session.state, Infinity));
    const linkParams = writeLink(
      scene,
      { ...session.state, job: { ...source.stagedJob, text: '' } },
      Infinity,
    );
    linkParams?.delete('input');
    return `kept=${inputFingerprint}&${linkParams}`;
  }
  function readAddress() {
    lastSeenHash = location.hash;
    const linkParams = readParams();
    const linkedFingerprint = linkParams.get('kept');
    const input = linkedFingerprint ? storedInput(scene.id, linkedFingerprint) : undefined;
    if (input) linkParams.set('input', input);
    if (linkedFingerprint && !input) session.openWithoutInput(linkParams, LOST_INPUT);
    else session.open(linkParams);
    syncedFragment = currentFragment();
  }
  function rewriteAddress() {
    timer = undefined;
    if (currentFragment() === syncedFragment || location.hash !== lastSeenHash) return;
    syncedFragment = currentFragment();
    write(syncedFragment);
    lastSeenHash = location.hash;
    timer = setTimeout(rewriteAddress, REWRITE_GAP_MS);
  }

  $effect(() => {
    untrack(readAddress);
    const stop = on(window, 'hashchange', readAddress);
    return () => {
      stop();
      clearTimeout(timer);
      session.close();
    };
  });
  $effect(() => {
    void session.state;
    timer ??= setTimeout(rewriteAddress, PAINT_MS);
  });
  return currentFragment;
}
