import { insideOf, ROOT, type Forest } from '../model/forest';
import { isAloneOnLevel } from './phases';

/** The new value of a pair around a deleted one, or of the whole string. */
export interface Recount {
  /** The new value of the group in it that changed. */
  changed: number;
  /** The xor of the groups beside that one, if there are any. */
  others?: number;
  value: number;
}

/** No tree on show is this deep. */
const MOST_KEPT = 64;

/**
 * Deletes a pair and works the values out again, from there up to `ROOT`. It reads no target, so
 * it checks them. The result is by pair, and holds `ROOT` and the pairs nearest the deleted one.
 */
export function recountWithout(forest: Forest, deleted: number): Map<number, Recount> {
  const recounts = new Map<number, Recount>();
  let changed = 0;
  for (let group = deleted; group !== ROOT; group = forest.parent[group]) {
    const around = forest.parent[group];
    const others = insideOf(forest, around) ^ forest.value[group];
    const value = (changed ^ others) + Number(around !== ROOT);
    if (around === ROOT || recounts.size < MOST_KEPT) {
      const isAlone = isAloneOnLevel(forest, group);
      recounts.set(around, { changed, others: isAlone ? undefined : others, value });
    }
    changed = value;
  }
  return recounts;
}
