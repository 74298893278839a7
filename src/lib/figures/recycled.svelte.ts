/**
 * Keys for an `{#each}`. While most things stay, each keeps its element, and can travel. When nearly
 * all are new, as after a seek, they take over the old elements, which costs less than making more.
 */
export function recycled<Key>(keys: () => Key[]): (key: Key) => number | undefined {
  let before = new Map<Key, number>();
  let made = 0;
  const slots = $derived.by(() => {
    const [now, old] = [keys(), [...before.values()]];
    const isLeap = 4 * now.filter((key) => before.has(key)).length < now.length;
    before = new Map(
      now.map((key, index) => [key, (isLeap ? old[index] : before.get(key)) ?? made++]),
    );
    return before;
  });
  return (key) => slots.get(key);
}
