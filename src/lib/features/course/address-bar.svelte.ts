import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { keysOf, LONGEST_LINK_INPUT, writeLink } from '../../stage/link';
import type { Session } from '../../stage/session/session.svelte';
import { storeInput, storedInput, LOST_INPUT } from './stored-input';

/** Browsers refuse a page that rewrites its address much faster than this. */
const REWRITE_GAP_MS = 150;
/** A rewrite takes milliseconds, so it waits this long for the step to be painted first. */
const PAINT_MS = 40;
/** While the step never rests that long, as in a drag, the address is rewritten this often. */
const LONGEST_WAIT_MS = 1000;

export const fragmentParams = () => keysOf(location.hash.slice(1));

/** Stores an input that is too long for the address, and gives the name that stands for it there. */
const storeIfLong = ({ scene }: Session, text: string) =>
  text.length > LONGEST_LINK_INPUT ? storeInput(scene.id, text) : undefined;

function fragmentWith({ scene, state }: Session, text: string, inputFingerprint?: string): string {
  const job = { ...state.job, text: inputFingerprint ? '' : text };
  const linkParams = writeLink(scene, { ...state, job }, Infinity);
  if (!inputFingerprint) return String(linkParams);
  linkParams?.delete('input');
  return `kept=${inputFingerprint}&${linkParams}`;
}

/** The fragment for the stage with what is in its field, even if that was refused or is not yet read. */
export function fragmentAsTyped(session: Session): string {
  const { text } = session.source;
  return fragmentWith(session, text, storeIfLong(session, text));
}

/**
 * Keeps a stage and the address's fragment in step, both ways, while the caller is mounted.
 * Returns a function that gives the fragment for what is on stage. `onopen` is called once the
 * stage has taken an address.
 */
export function followAddressBar(
  session: Session,
  write: (fragment: string) => void,
  readParams = fragmentParams,
  onopen = () => {},
): () => string {
  /**
   * The stage's state at the last read or write. The address stays as it was typed until that state
   * changes.
   */
  let syncedEntry = '';
  /**
   * `location.hash` at the last read or write. `hashchange` fires a little after the hash changes,
   * and the new hash must not be overwritten in that time.
   */
  let lastSeenHash = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  let rewrittenAt = -Infinity;
  let behindSince: number | undefined;
  const { scene, source } = session;
  const text = $derived(source.stagedJob.text);
  const inputFingerprint = $derived(storeIfLong(session, text));

  const currentFragment = () => fragmentWith(session, text, inputFingerprint);
  /** All that an entry of the history holds. */
  const currentEntry = () => `${session.readersKeys} ${currentFragment()}`;

  function readAddress() {
    lastSeenHash = location.hash;
    const linkParams = readParams();
    const linkedFingerprint = linkParams.get('kept');
    const input = linkedFingerprint ? storedInput(scene.id, linkedFingerprint) : undefined;
    if (input) linkParams.set('input', input);
    if (linkedFingerprint && !input) session.openWithoutInput(linkParams, LOST_INPUT);
    else session.open(linkParams);
    onopen();
    syncedEntry = currentEntry();
  }
  function rewriteAddress() {
    behindSince = undefined;
    if (currentEntry() === syncedEntry || location.hash !== lastSeenHash) return;
    syncedEntry = currentEntry();
    write(currentFragment());
    lastSeenHash = location.hash;
    rewrittenAt = performance.now();
  }
  function scheduleRewrite() {
    const now = performance.now();
    behindSince ??= now;
    const soonest = Math.max(now + PAINT_MS, rewrittenAt + REWRITE_GAP_MS);
    clearTimeout(timer);
    timer = setTimeout(rewriteAddress, Math.min(soonest, behindSince + LONGEST_WAIT_MS) - now);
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
    void [session.state, session.readersKeys];
    scheduleRewrite();
  });
  return currentFragment;
}
