import { untrack } from 'svelte';

interface Pace {
  /** How long the value must stand still to be followed. */
  restMs: number;
  /** How often a value that never stands still is followed anyway. */
  everyMs?: number;
}

/** Follows a value a little later, so that what is made from it is not made for every change. */
export function trailing<Value>(
  value: () => Value,
  { restMs, everyMs = Infinity }: Pace,
): { readonly current: Value } {
  let current = $state.raw(untrack(value));
  let behindSince: number | undefined;
  $effect(() => {
    const latest = value();
    if (latest === current) return void (behindSince = undefined);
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
