/** A cell's keys, as the indices that the reader sees. */
import { Tag, tagAt, type Dataflow } from './dataflow';
import { FIRST_OBJECT_KEY, type IndexPart, type Key, type Notation } from '../log/contract';
import { chainTo, type Heap, type Container } from './containers';

export interface Keyed {
  containers: Container[];
  keys: Key[];
  notation: Notation;
}

type KeyTable = Pick<Keyed, 'keys' | 'notation'>;

const keyAt = (keys: Key[], key: number): Key =>
  key < FIRST_OBJECT_KEY ? { whole: key } : (keys[key - FIRST_OBJECT_KEY] ?? { whole: '?' });

/** As the program's language would write it. */
export function keyText({ keys, notation }: KeyTable, key: number): string {
  const found = keyAt(keys, key);
  if ('whole' in found) return String(found.whole);
  return `(${found.parts.join(', ')}${found.parts.length === 1 ? notation.singleTupleEnding : ''})`;
}

/** The name of the field that a key of an object stands for. */
export function fieldNameOf(table: KeyTable, key: number): string {
  const found = keyAt(table.keys, key);
  return ('fieldName' in found && found.fieldName) || keyText(table, key);
}

/** The indices that one key of a container stands for. */
export function partsOf(run: Keyed, container: number, key: number): IndexPart[] {
  if (key < FIRST_OBJECT_KEY) return [key];
  const found = keyAt(run.keys, key);
  if ('whole' in found) return [found.whole];
  const { hasRaggedKeys, droppedParts, isCache } = run.containers[container];
  if (hasRaggedKeys) return [isCache ? found.parts.join(', ') : keyText(run, key)];
  return found.parts.filter((_, at) => !droppedParts.includes(at));
}

/** For each key on the way from a container's root to it, that key's indices. */
export const pathOf = (run: Keyed, container: number): IndexPart[][] =>
  chainTo(run.containers, container).map(({ parent, key }) => partsOf(run, parent, key));

function shapeOf(all: Key[]): Pick<Container, 'hasRaggedKeys' | 'droppedParts'> {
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
export function shapeKeys({ containers, initial }: Heap, keys: Key[], dataflow: Dataflow): void {
  if (!keys.some((key) => 'parts' in key)) return;
  const families = new Map<string, Set<number>>();
  const keysOf = containers.map(({ root, depth, isDict }) => {
    const name = `${containers[root].names[0] ?? root} ${depth}`;
    if (isDict && !families.has(name)) families.set(name, new Set());
    return isDict ? families.get(name) : undefined;
  });
  for (const [at, { initial: { from = 0, to = 0 } = {} }] of containers.entries())
    if (keysOf[at]) for (const key of initial.keys.subarray(from, to)) keysOf[at].add(key);
  for (let entry = 0; entry < dataflow.flags.length; entry += 1)
    if (tagAt(dataflow, entry) !== Tag.range)
      keysOf[dataflow.containers[entry]]?.add(dataflow.keys[entry]);
  const shapes = new Map(
    [...families.values()].map((own) => [own, shapeOf([...own].map((key) => keyAt(keys, key)))]),
  );
  for (const [at, own] of keysOf.entries()) if (own) Object.assign(containers[at], shapes.get(own));
}
