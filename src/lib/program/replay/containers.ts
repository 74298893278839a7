/**
 * A run's heap. A container is one list or dict in one place; a list of lists is a container of
 * containers. A row that is held in a second place has a second container there, with the same `original`.
 */
import { Kind, type Log, type Style } from '../log/contract';
import { NONE } from './dataflow';

export interface Container {
  /** Its original's first container, under which its contents are kept. */
  original: number;
  parent: number;
  /** Where its parent holds it. */
  key: number;
  /** The outermost container around it, or itself, and how many lie between. */
  root: number;
  depth: number;
  style: Style;
  isDict: boolean;
  /** It is the table of a cached function, which has its first name. */
  isCache: boolean;
  /** It holds containers, and no cells. */
  hasRows: boolean;
  /** It is what a cell holds, and no row. */
  isValue: boolean;
  /** Its length before its first change, and its values then: one for all, or a span of `initial`. */
  length: number;
  initial?: { from: number; to: number; isFill: boolean };
  /** Of a root: what the program calls it, with the names that it is indexed by first. */
  names: string[];
  indexedNames: number;
  /** It may be part of a table. */
  isTracked: boolean;
  /** A original that is only filled, and then given whole to `min` or the like. It actions as a variable. */
  isScratch: boolean;
  /** Things are taken out of it and it is never indexed, as with a queue or a heap. */
  isQueue: boolean;
  /** The first record that met it, and the site that first gave it to a variable. */
  seenAt: number;
  madeBy: number;
  /** Where in the dataflow it was made or first written, and where it was put in its parent. */
  born: number;
  placed: number;
  /** Its tuple keys differ in length, so each is one index. */
  hasRaggedKeys: boolean;
  /** The parts of its keys that are the same object in all, as `self` is. */
  droppedParts: number[];
}

export interface Heap {
  containers: Container[];
  /** By the id that the log gives it. */
  containersById: Map<number, number>;
  /** By object: the container that it is, or `NONE`. */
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
  indexedNames: 0,
  isTracked: false,
  isScratch: false,
  isQueue: false,
  seenAt: Infinity,
  madeBy: NONE,
  born: NONE,
  placed: NONE,
  hasRaggedKeys: false,
  droppedParts: NO_PARTS,
});

/** The containers from just inside a container's root down to it. */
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

/** Finds the container of each record's original. Most events repeat their site's last one. */
export function containerFinder({ head, sites, containerIds }: Log, { containersById }: Heap) {
  const lastIds = new Float64Array(head.sites.length).fill(NONE);
  const lastContainer = new Int32Array(head.sites.length);
  return (record: number): number => {
    const site = Math.abs(sites[record]);
    if (lastIds[site] !== containerIds[record]) {
      lastIds[site] = containerIds[record];
      lastContainer[site] = containersById.get(containerIds[record]) ?? NONE;
    }
    return lastContainer[site];
  };
}

/** The log's containers, each as a root until its rows are found. */
export function heapOf({ head, initialKeys, initialKinds, initialValues }: Log): Heap {
  const containers = head.containers.map(({ style, length, first, count, isFill, cacheOf }, at) => {
    const container = newContainer(at, length, head.styles[style]);
    if (count > 0) container.initial = { from: first, to: first + count, isFill };
    if (cacheOf !== undefined) {
      container.isCache = true;
      container.names = [cacheOf];
      container.indexedNames = 1;
    }
    return container;
  });
  const containersById = new Map(head.containers.map(({ id }, at) => [id, at]));
  return {
    containers,
    containersById,
    containerOfObject: head.objects.containerIds.map((id) => containersById.get(id) ?? NONE),
    initial: { keys: initialKeys, kinds: initialKinds, values: initialValues },
  };
}
