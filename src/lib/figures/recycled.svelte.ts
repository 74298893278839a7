import { getContext, setContext } from 'svelte';

const LEAPING = Symbol('leaping');

/** Tells the figures inside the caller when a change is not animated, so that nothing need travel. */
export const setLeaping = (isLeaping: () => boolean) => setContext(LEAPING, isLeaping);
export const getLeaping = () => getContext<(() => boolean) | undefined>(LEAPING);

/**
 * Maps the keys of items to keys for an `{#each}`. Normally each item keeps its element, and so can
 * move smoothly. When under a quarter of the items were there before, or in a leap, the
 * items take over the old elements in order, which costs less than making new ones.
 */
export function recycled<Key>(keys: () => Key[]): (key: Key) => number | undefined {
  const isLeaping = getLeaping();
  let slotsByKey = new Map<Key, number>();
  let slotCount = 0;
  function newSlot(): number {
    slotCount += 1;
    return slotCount - 1;
  }
  const slots = $derived.by(() => {
    const currentKeys = keys();
    const oldSlots = [...slotsByKey.values()];
    const reusesInOrder =
      isLeaping?.() ||
      currentKeys.filter((key) => slotsByKey.has(key)).length < currentKeys.length / 4;
    slotsByKey = new Map(
      currentKeys.map((key, index) => {
        const slot = reusesInOrder ? oldSlots[index] : slotsByKey.get(key);
        return [key, slot ?? newSlot()];
      }),
    );
    return slotsByKey;
  });
  return (key) => slots.get(key);
}
