import { untrack } from 'svelte';

interface Delays {
  /** How long the value must stay the same before it is passed on. */
  restMs: number;
  /** How often a value that keeps changing is passed on anyway. */
  everyMs?: number;
}

/** Passes a value on after a delay, so that what is made from it is not made for every change. */
export function debounced<Value>(
  value: () => Value,
  { restMs, everyMs = Infinity }: Delays,
): { readonly current: Value } {
  let current = $state.raw(untrack(value));
  let behindSince: number | undefined;
  $effect(() => {
    const latest = value();
    if (latest === current) {
      behindSince = undefined;
      return;
    }
    behindSince ??= performance.now();
    const wait = Math.min(restMs, behindSince + everyMs - performance.now());
    const timer = setTimeout(() => (current = latest), wait);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
