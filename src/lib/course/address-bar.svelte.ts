import { untrack } from 'svelte';
import { on } from 'svelte/events';
import type { Session } from '../stage/session.svelte';

/** Browsers refuse a page that rewrites its address much faster than this. */
const REWRITE_GAP_MS = 150;

export const fragmentParams = () => new URLSearchParams(location.hash.slice(1));

/** Keeps a stage and the address's fragment in step, both ways, while the caller is mounted. */
export function followAddressBar(
  session: Session,
  write: (fragment: string) => void,
  params = fragmentParams,
): void {
  /** What the address already stands for. It is left as typed until the stage moves on. */
  let known = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const current = () => String(session.link ?? '');

  function read() {
    session.open(params());
    known = current();
  }
  function rewrite() {
    timer = undefined;
    if (current() === known) return;
    known = current();
    write(known);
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
    current();
    if (timer === undefined) untrack(rewrite);
  });
}
