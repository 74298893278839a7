import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { keysOf, LONGEST_LINK_INPUT, writeLink } from '../../stage/link';
import type { Session } from '../../stage/session/session.svelte';
import { keepInput, keptInput, LOST_INPUT } from './kept-input';

/** Browsers refuse a page that rewrites its address much faster than this. */
const REWRITE_GAP_MS = 150;
/** A rewrite takes milliseconds, so it lets the step be painted first. */
const PAINT_MS = 40;

export const fragmentParams = () => keysOf(location.hash.slice(1));

/**
 * Keeps a stage and the address's fragment in step, both ways, while the caller is mounted.
 * Returns a function that gives the fragment for what is on stage.
 */
export function followAddressBar(
  session: Session,
  write: (fragment: string) => void,
  params = fragmentParams,
): () => string {
  /** What the address already stands for. It is left as typed until the stage moves on. */
  let known = '';
  /** A new fragment is announced a little after it is set, and must not be written over meanwhile. */
  let heard = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const { scene, source } = session;
  const text = $derived(source.stagedJob.text);
  const kept = $derived(text.length > LONGEST_LINK_INPUT ? keepInput(scene.id, text) : undefined);

  function current() {
    if (!kept) return String(writeLink(scene, session.state, Infinity));
    const keys = writeLink(
      scene,
      { ...session.state, job: { ...source.stagedJob, text: '' } },
      Infinity,
    );
    keys?.delete('input');
    return `kept=${kept}&${keys}`;
  }
  function read() {
    heard = location.hash;
    const keys = params();
    const name = params().get('kept');
    const input = name ? keptInput(scene.id, name) : undefined;
    if (input) keys.set('input', input);
    if (name && !input) session.openWithoutInput(keys, LOST_INPUT);
    else session.open(keys);
    known = current();
  }
  function rewrite() {
    timer = undefined;
    if (current() === known || location.hash !== heard) return;
    known = current();
    write(known);
    heard = location.hash;
    timer = setTimeout(rewrite, REWRITE_GAP_MS);
  }

  $effect(() => {
    untrack(read);
    const stop = on(window, 'hashchange', read);
    return () => {
      stop();
      clearTimeout(timer);
      session.close();
    };
  });
  $effect(() => {
    void session.state;
    timer ??= setTimeout(rewrite, PAINT_MS);
  });
  return current;
}
