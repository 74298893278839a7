/**
 * A run's heap. A container is one list, dict, set or object in one place, so a list of lists is a
 * container of containers. A row that is held in a second place has a second container there, with
 * the same `original`.
 */
import { Kind, type Log, type Style } from '../../log/contract';
import { NONE } from './dataflow';

export interface Container {
  /** The first container for the same object. The contents are kept under that one. */
  original: number;
  parent: number;
  /** The key at which the parent holds this container. */
  key: number;
  /**
   * The outermost container around this one, or itself, and how many indices lead from there to
   * here.
   */
  root: number;
  depth: number;
  style: Style;
  isDict: boolean;
  /** The container is a function's cache, and the first of its `names` is that function's. */
  isCache: boolean;
  /** The container holds rows, and no cells. */
  hasRows: boolean;
  /** The container is the value of a cell, and not a row. */
  isValue: boolean;
  /** The length before the first change. */
  length: number;
  /** The container's span of the heap's initial cells. A fill has one value for all its cells. */
  initial?: { from: number; to: number; isFill: boolean };
  /**
   * What the program calls a root. The first `indexedNameCount` names are those that it indexes.
   */
  names: string[];
  indexedNameCount: number;
  /** The container may be part of a table, so replay follows its cells. */
  isTracked: boolean;
  /** The container is only filled and then used whole, as by `min`. It is treated as a variable. */
  isScratch: boolean;
  /** Items are removed from the container and it is never indexed, as with a queue. */
  isQueue: boolean;
  /**
   * The first record that names the container, and the site that first assigned it to a variable.
   */
  firstRecord: number;
  creationSite: number;
  /** The entries at which the container was made or first written, and was put in its parent. */
  createdAt: number;
  insertedAt: number;
  /** The container's tuple keys differ in length, so each whole key counts as one index. */
  hasRaggedKeys: boolean;
  /**
   * The positions in a tuple key that hold the same object in every key, such as a method's
   * receiver.
   */
  droppedParts: number[];
}

export interface Heap {
  containers: Container[];
  /** The index in `containers` for each id of the log. */
  containersById: Map<number, number>;
  /** The container that each object is, or `NONE`. */
  containerOfObject: number[];
  initial: Pick<Log, 'keys' | 'kinds' | 'values'>;
}

const PLAIN_DICT: Style = {
  kind: 'dict',
  addsKeys: false,
  opening: '{',
  closing: '}',
  empty: '{}',
};
const NO_PARTS: number[] = [];

export const newContainer = (original: number, length: number, style = PLAIN_DICT): Container => ({
  original,
  parent: NONE,
  key: 0,
  root: original,
  depth: 0,
  style,
  isDict: style.kind !== 'list',
  isCache: false,
  hasRows: false,
  isValue: false,
  length,
  initial: undefined,
  names: [],
  indexedNameCount: 0,
  isTracked: false,
  isScratch: false,
  isQueue: false,
  firstRecord: Infinity,
  creationSite: NONE,
  createdAt: NONE,
  insertedAt: NONE,
  hasRaggedKeys: false,
  droppedParts: NO_PARTS,
});

/** The rows on the path from a container's root down to the container. The root is left out. */
export function chainTo(containers: Container[], container: number): Container[] {
  const chain: Container[] = [];
  for (let at = container; chain.length < containers[container].depth; at = containers[at].parent)
    chain.unshift(containers[at]);
  return chain;
}

/** The container that a value is, or `NONE`. */
export const containerOfValue = (
  { containerOfObject }: Pick<Heap, 'containerOfObject'>,
  kind: number,
  value: number,
) => (kind === Kind.object ? (containerOfObject[value] ?? NONE) : NONE);

/** Makes a function that finds a record's original. Most records repeat their site's last one. */
export function containerFinder({ head, sites, containerIds }: Log, { containersById }: Heap) {
  const lastIds = new Float64Array(head.sites.length).fill(NONE);
  const lastContainers = new Int32Array(head.sites.length);
  return (record: number): number => {
    const site = Math.abs(sites[record]);
    if (lastIds[site] !== containerIds[record]) {
      lastIds[site] = containerIds[record];
      lastContainers[site] = containersById.get(containerIds[record]) ?? NONE;
    }
    return lastContainers[site];
  };
}

/** The log's containers, each as a root until its rows are found. */
export function heapOf({ head, initialKeys, initialKinds, initialValues }: Log): Heap {
  const { ids, styles, lengths, initialCounts } = head.containers;
  const fills = new Set(head.containers.fills);
  const cacheNames = new Map(head.containers.caches);
  let nextInitialRow = 0;
  const containers = ids.map((id, at) => {
    const container = newContainer(at, lengths[at], head.styles[styles[at]]);
    const from = nextInitialRow;
    nextInitialRow += initialCounts[at];
    if (nextInitialRow > from)
      container.initial = { from, to: nextInitialRow, isFill: fills.has(at) };
    const cacheName = cacheNames.get(id);
    if (cacheName !== undefined) {
      container.isCache = true;
      container.names = [cacheName];
      container.indexedNameCount = 1;
    }
    return container;
  });
  const containersById = new Map(ids.map((id, at) => [id, at]));
  return {
    containers,
    containersById,
    containerOfObject: head.objects.containerIds.map((id) => containersById.get(id) ?? NONE),
    initial: { keys: initialKeys, kinds: initialKinds, values: initialValues },
  };
}
