/** The log's head and initial columns, once the run is over. */
import type { WrittenHead } from '../../../../program';
import type { Container } from '../heap/containers';
import type { Place } from '../heap/value-types';
import { CellColumns } from './columns';
import type { Recorder } from './recorder';
import { ROW_TEXT } from './values';

const STYLES = [
  { kind: 'list', opening: '[', closing: ']', empty: '[]' },
  { kind: 'dict', opening: '{', closing: '}', empty: '{}', keySeparator: ': ', addsKeys: true },
  { kind: 'set', opening: '{', closing: '}', empty: '{}' },
  // A cache.
  { kind: 'dict', opening: '{', closing: '}', empty: '{}', keySeparator: ': ' },
] satisfies WrittenHead['styles'];
const CACHE_STYLE = 3;
/** A structure of more nodes than this is left out whole, as a part of it would mislead. */
const MOST_NODES = 300_000;

const isListed = (container?: Container) => !!container?.initial && !container.isVoid;

function styleOf({ caches }: Recorder, container: Container): number {
  if (caches.has(container)) return CACHE_STYLE;
  return Math.max(
    0,
    STYLES.findIndex(({ kind }) => kind === container.type.kind),
  );
}

/** Adds a container's initial cells to the columns, and gives their number. */
function copyInitialCells(
  { initialCells, values }: Recorder,
  container: Container,
  to: CellColumns,
) {
  const start = to.length;
  const { columns } = initialCells;
  const span = container.initial ?? { from: 0, to: 0 };
  for (let at = span.from; at < span.to; at += 1)
    to.addCell(columns.keys[at], { kind: columns.kinds[at], value: columns.values[at] });
  const rows = [...(container.initialRows ?? [])].filter(([, row]) => isListed(row) || row.object);
  if (container.type.kind !== 'dict') rows.sort(([one], [other]) => one - other);
  for (const [key, row] of rows) to.addCell(key, values.ofContainer(row));
  return to.length - start;
}

function describeContainers(recorder: Recorder, initial: CellColumns): WrittenHead['containers'] {
  const listed = [...recorder.initialCells.saved].filter(isListed);
  const lengthOf = ({ initial, highestKey }: Container) =>
    initial && Number.isFinite(initial.length) ? initial.length : highestKey + 1;
  return {
    ids: listed.map(({ id }) => id),
    styles: listed.map((container) => styleOf(recorder, container)),
    lengths: listed.map(lengthOf),
    initialCounts: listed.map((container) => copyInitialCells(recorder, container, initial)),
    fills: listed.flatMap(({ initial }, position) => (initial?.isFill ? position : [])),
    caches: [...recorder.caches].map(([{ id }, name]) => [id, name]),
  };
}

function describeObjects({ values: { objects } }: Recorder): WrittenHead['objects'] {
  const containerIds = objects.map(({ container }) =>
    container && isListed(container) ? container.id : 0,
  );
  const needsTemplate = (object: number) =>
    containerIds[object] &&
    (objects[object].container?.isChanged || objects[object].text === ROW_TEXT);
  return {
    texts: objects.map(({ text }) => text),
    kinds: objects.map(({ kind }) => kind),
    numbers: objects.map(({ number }) => number),
    containerIds,
    templates: [...objects.keys()]
      .filter(needsTemplate)
      .map((object) => [object, [containerIds[object]]]),
  };
}

/** The pointers at a node's own type, in its fields or in the lists there. */
function pointersIn({ memory, texts }: Recorder, node: Place): Place[] {
  const isLink = ({ type }: Place) => type.kind === 'pointer' && type.element === node.type;
  return memory.fieldsOf(node).flatMap((field) => {
    const { kind, element } = field.type;
    if (isLink(field)) return field;
    const isListOfLinks =
      (kind === 'vector' || kind === 'array') && isLink({ ...field, type: element });
    return isListOfLinks
      ? texts.elementsOf(field, MOST_NODES).filter(({ address }) => memory.word(address))
      : [];
  });
}

function describeReferences(recorder: Recorder): WrittenHead['references'] {
  const { memory, texts } = recorder;
  const references: WrittenHead['references'] = [];
  // The map grows during the loop, as further nodes get their labels.
  for (const { label, place } of texts.nodes.values()) {
    // Only a node that is still allocated can be trusted.
    if (!memory.blocks.has(place.address)) continue;
    const held = pointersIn(recorder, place)
      .map((pointer) => memory.targetOf(pointer))
      .map((target) => (target.address ? texts.labelOf(target) : null));
    if (texts.nodes.size > MOST_NODES) return [];
    if (held.some(Boolean)) references.push([label, held]);
  }
  return references;
}

export function describeRun(recorder: Recorder) {
  const initial = new CellColumns();
  // Rows get their objects here, so this comes first.
  const containers = describeContainers(recorder, initial);
  const head: WrittenHead = {
    isCut: recorder.isCut,
    warnings: recorder.warnings,
    styles: STYLES,
    containers,
    objects: describeObjects(recorder),
    keys: recorder.values.keys,
    references: describeReferences(recorder),
  };
  const { keys, kinds, values } = initial.filledCells();
  return { head, columns: { initialKeys: keys, initialKinds: kinds, initialValues: values } };
}
