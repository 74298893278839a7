import { untrack } from 'svelte';

/** A screen reader is given a step's words once the step has stood this long. */
export const SPOKEN_REST_MS = 120;

/**
 * Passes a value on once it has stayed the same for `restMs`, so that what is made from it is not
 * made for every change.
 */
export function debounced<Value>(value: () => Value, restMs: number): { readonly current: Value } {
  let current = $state.raw(untrack(value));
  $effect(() => {
    const latest = value();
    if (latest === current) return;
    const timer = setTimeout(() => (current = latest), restMs);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
