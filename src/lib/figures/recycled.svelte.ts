import { getContext, setContext } from 'svelte';

const LEAPING = Symbol('leaping');

/** Tells the figures inside the caller when a change is not animated, so that nothing need travel. */
export const setLeaping = (isLeaping: () => boolean) => setContext(LEAPING, isLeaping);
export const getLeaping = () => getContext<(() => boolean) | undefined>(LEAPING);

/**
 * Keys for an `{#each}`. While most things stay, each keeps its element, and can travel. When nearly
 * all are new, or while `isLeaping`, they take over the old elements, which costs less than making more.
 */
export function recycled<Key>(
  keys: () => Key[],
  isLeaping = () => false,
): (key: Key) => number | undefined {
  let before = new Map<Key, number>();
  let made = 0;
  const slots = $derived.by(() => {
    const now = keys();
    const old = [...before.values()];
    const isLeap = isLeaping() || 4 * now.filter((key) => before.has(key)).length < now.length;
    before = new Map(
      now.map((key, index) => [key, (isLeap ? old[index] : before.get(key)) ?? made++]),
    );
    return before;
  });
  return (key) => slots.get(key);
}
