/** A cell's keys, as the indices that the reader sees. */
import { Tag, tagAt, type Dataflow } from './dataflow';
import { FIRST_OBJECT_KEY, type IndexPart, type Key, type Notation } from '../../log/contract';
import { chainTo, type Heap, type Container } from './containers';

export interface KeyContext {
  containers: Container[];
  keys: Key[];
  notation: Notation;
}

type KeyTable = Pick<KeyContext, 'keys' | 'notation'>;

const keyAt = (keys: Key[], key: number): Key =>
  key < FIRST_OBJECT_KEY ? { whole: key } : (keys[key - FIRST_OBJECT_KEY] ?? { whole: '?' });

/** A key as the program's language would write it. */
export function keyText({ keys, notation }: KeyTable, key: number): string {
  const decoded = keyAt(keys, key);
  if ('whole' in decoded) return String(decoded.whole);
  return `(${decoded.parts.join(', ')}${decoded.parts.length === 1 ? notation.singleTupleEnding : ''})`;
}

/** The name of the field that a key of an object stands for. */
export function fieldNameOf(table: KeyTable, key: number): string {
  const decoded = keyAt(table.keys, key);
  return ('fieldName' in decoded && decoded.fieldName) || keyText(table, key);
}

/** The indices that one key of a container stands for. */
export function partsOf(run: KeyContext, container: number, key: number): IndexPart[] {
  if (key < FIRST_OBJECT_KEY) return [key];
  const decoded = keyAt(run.keys, key);
  if ('whole' in decoded) return [decoded.whole];
  const { hasRaggedKeys, droppedParts, isCache } = run.containers[container];
  if (hasRaggedKeys) return [isCache ? decoded.parts.join(', ') : keyText(run, key)];
  return decoded.parts.filter((_, at) => !droppedParts.includes(at));
}

/** The indices of each key on the path from a container's root to the container. */
export const pathOf = (run: KeyContext, container: number): IndexPart[][] =>
  chainTo(run.containers, container).map(({ parent, key }) => partsOf(run, parent, key));

function shapeOf(familyKeys: Key[]): Pick<Container, 'hasRaggedKeys' | 'droppedParts'> {
  const widths = new Set(familyKeys.map((key) => ('parts' in key ? key.parts.length : 0)));
  const [first] = familyKeys;
  if (widths.size > 1 || !first || 'whole' in first)
    return { hasRaggedKeys: widths.size > 1, droppedParts: [] };
  const constant = first.objects.filter((at) =>
    familyKeys.every((key) => 'parts' in key && key.parts[at] === first.parts[at]),
  );
  return { hasRaggedKeys: false, droppedParts: constant.slice(0, first.parts.length - 1) };
}

/**
 * Decides how tuple keys split into indices. Dicts with one name share a picture, so they are split
 * alike.
 */
export function shapeKeys({ containers, initial }: Heap, keys: Key[], dataflow: Dataflow): void {
  if (!keys.some((key) => 'parts' in key)) return;
  const families = new Map<string, Set<number>>();
  const familyOf = containers.map(({ root, depth, isDict }) => {
    const name = `${containers[root].names[0] ?? root} ${depth}`;
    if (isDict && !families.has(name)) families.set(name, new Set());
    return isDict ? families.get(name) : undefined;
  });
  for (const [at, { initial: { from = 0, to = 0 } = {} }] of containers.entries())
    if (familyOf[at]) for (const key of initial.keys.subarray(from, to)) familyOf[at].add(key);
  for (let entry = 0; entry < dataflow.flags.length; entry += 1)
    if (tagAt(dataflow, entry) !== Tag.range)
      familyOf[dataflow.containers[entry]]?.add(dataflow.keys[entry]);
  const shapes = new Map(
    [...families.values()].map((family) => [
      family,
      shapeOf([...family].map((key) => keyAt(keys, key))),
    ]),
  );
  for (const [at, family] of familyOf.entries())
    if (family) Object.assign(containers[at], shapes.get(family));
}
