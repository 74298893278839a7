/** A cell's keys, as the indices that the reader sees. */
import { Tag, tagAt, type Ledger } from './ledger';
import type { Key, Part } from './reply';
import { chainTo, type Containers, type Strip } from './strips';

/** A key from here up is a place in the run's `keys`. */
export const FIRST_OBJECT_KEY = 2 ** 30;

export interface Keyed {
  strips: Strip[];
  keys: Key[];
}

const keyAt = (keys: Key[], key: number): Key =>
  key < FIRST_OBJECT_KEY ? { whole: key } : (keys[key - FIRST_OBJECT_KEY] ?? { whole: '?' });

/** As Python would write it. */
export function keyText(keys: Key[], key: number): string {
  const found = keyAt(keys, key);
  if ('whole' in found) return String(found.whole);
  return `(${found.parts.join(', ')}${found.parts.length === 1 ? ',' : ''})`;
}

/** The indices that one key of a strip stands for. */
export function partsOf({ strips, keys }: Keyed, strip: number, key: number): Part[] {
  if (key < FIRST_OBJECT_KEY) return [key];
  const found = keyAt(keys, key);
  if ('whole' in found) return [found.whole];
  const { hasRaggedKeys, droppedParts, isCache } = strips[strip];
  if (hasRaggedKeys) return [isCache ? found.parts.join(', ') : keyText(keys, key)];
  return found.parts.filter((_, at) => !droppedParts.includes(at));
}

/** For each key on the way from a strip's root to it, that key's indices. */
export const pathOf = (run: Keyed, strip: number): Part[][] =>
  chainTo(run.strips, strip).map(({ parent, key }) => partsOf(run, parent, key));

function shapeOf(all: Key[]): Pick<Strip, 'hasRaggedKeys' | 'droppedParts'> {
  const widths = new Set(all.map((key) => ('parts' in key ? key.parts.length : 0)));
  const [first] = all;
  if (widths.size > 1 || !first || 'whole' in first)
    return { hasRaggedKeys: widths.size > 1, droppedParts: [] };
  const constant = first.objects.filter((at) =>
    all.every((key) => 'parts' in key && key.parts[at] === first.parts[at]),
  );
  return { hasRaggedKeys: false, droppedParts: constant.slice(0, first.parts.length - 1) };
}

/** Dicts that go by one name lie in one picture, so their keys are read alike. */
export function shapeKeys({ strips, initial }: Containers, keys: Key[], ledger: Ledger): void {
  if (!keys.some((key) => 'parts' in key)) return;
  const families = new Map<string, Set<number>>();
  const keysOf = strips.map(({ root, depth, isDict }) => {
    const name = `${strips[root].names[0] ?? root} ${depth}`;
    if (isDict && !families.has(name)) families.set(name, new Set());
    return isDict ? families.get(name) : undefined;
  });
  for (const [at, { initial: { from = 0, to = 0 } = {} }] of strips.entries())
    if (keysOf[at]) for (const key of initial.keys.subarray(from, to)) keysOf[at].add(key);
  for (let entry = 0; entry < ledger.flags.length; entry += 1)
    if (tagAt(ledger, entry) !== Tag.range) keysOf[ledger.strips[entry]]?.add(ledger.keys[entry]);
  const shapes = new Map(
    [...families.values()].map((own) => [own, shapeOf([...own].map((key) => keyAt(keys, key)))]),
  );
  for (const [at, own] of keysOf.entries()) if (own) Object.assign(strips[at], shapes.get(own));
}
