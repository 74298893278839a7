/**
 * A run's containers. A strip is one list or dict in one place; a list of lists is a strip of
 * strips. A row that is held in a second place has a second strip there, with the same `container`.
 */
import { Kind, NONE } from './ledger';
import type { Reply, Style } from './reply';

export interface Strip {
  /** Its container's first strip, under which its contents are kept. */
  container: number;
  parent: number;
  /** Where its parent holds it. */
  key: number;
  /** The outermost strip around it, or itself, and how many lie between. */
  root: number;
  depth: number;
  style: Style;
  isDict: boolean;
  /** It is the table of a cached function, which has its first name. */
  isCache: boolean;
  /** It holds strips, and no cells. */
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
  /** A container that is only filled, and then given whole to `min` or the like. It acts as a variable. */
  isScratch: boolean;
  /** Things are taken out of it and it is never indexed, as with a queue or a heap. */
  isQueue: boolean;
  /** The first event that met it, and the site that first gave it to a variable. */
  seenAt: number;
  madeBy: number;
  /** Where in the ledger it was made or first written, and where it was put in its parent. */
  born: number;
  placed: number;
  /** Its tuple keys differ in length, so each is one index. */
  hasRaggedKeys: boolean;
  /** The parts of its keys that are the same object in all, as `self` is. */
  droppedParts: number[];
}

export interface Containers {
  strips: Strip[];
  /** By Python's `id`. */
  addresses: Map<number, number>;
  /** By object: the strip that it is, or `NONE`. */
  stripOfObject: number[];
  initial: Pick<Reply, 'keys' | 'kinds' | 'values'>;
}

const PLAIN_DICT: Style = {
  kind: 'dict',
  addsKeys: false,
  opening: '{',
  closing: '}',
  empty: '{}',
};
const NO_PARTS: number[] = [];

export const newStrip = (container: number, length: number, style = PLAIN_DICT): Strip => ({
  container,
  parent: NONE,
  key: 0,
  root: container,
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

/** The strips from just inside a strip's root down to it. */
export function chainTo(strips: Strip[], strip: number): Strip[] {
  const chain: Strip[] = [];
  for (let at = strip; chain.length < strips[strip].depth; at = strips[at].parent)
    chain.unshift(strips[at]);
  return chain;
}

/** The strip that a value is, or `NONE`. */
export const stripOfValue = (
  { stripOfObject }: Pick<Containers, 'stripOfObject'>,
  kind: number,
  value: number,
) => (kind === Kind.object ? (stripOfObject[value] ?? NONE) : NONE);

/** Finds the strip of each event's container. Most events repeat their site's last one. */
export function stripFinder({ head, sites, boxes }: Reply, { addresses }: Containers) {
  const lastBox = new Float64Array(head.sites.length).fill(NONE);
  const lastStrip = new Int32Array(head.sites.length);
  return (event: number): number => {
    const site = Math.abs(sites[event]);
    if (lastBox[site] !== boxes[event]) {
      lastBox[site] = boxes[event];
      lastStrip[site] = addresses.get(boxes[event]) ?? NONE;
    }
    return lastStrip[site];
  };
}

/** The containers that the facts after a run's events tell of, each as a root so far. */
export function readFacts({ head, sites, boxes, keys, kinds, values }: Reply): Containers {
  const strips: Strip[] = [];
  const addresses = new Map<number, number>();
  for (let event = head.events; event < sites.length; event += 1) {
    const { role } = head.sites[Math.abs(sites[event])];
    if (role === 'container') {
      addresses.set(boxes[event], strips.length);
      strips.push(newStrip(strips.length, values[event], head.styles[head.styleOf[strips.length]]));
      continue;
    }
    const strip = strips.at(-1);
    const fact = event - head.events;
    if (!strip) continue;
    strip.initial ??= { from: fact, to: fact, isFill: role === 'fill' };
    strip.initial.to = fact + 1;
  }
  for (const [address, name] of head.caches) {
    const strip = strips[addresses.get(address) ?? NONE];
    if (strip) Object.assign(strip, { isCache: true, names: [name], indexedNames: 1 });
  }
  return {
    strips,
    addresses,
    stripOfObject: head.addresses.map((address) => addresses.get(address) ?? NONE),
    initial: {
      keys: keys.slice(head.events),
      kinds: kinds.slice(head.events),
      values: values.slice(head.events),
    },
  };
}
