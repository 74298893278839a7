/** A run's containers. A strip is one list or dict; a list of lists is a strip of strips. */
import { Kind, NONE } from './ledger';
import type { Part, Reply } from './reply';

/** A key from here up is a place in the run's `keys`. */
export const FIRST_OBJECT_KEY = 2 ** 30;
const DEEPEST = 6;

export interface Strip {
  parent: number;
  /** Where its parent holds it. */
  key: number;
  /** The outermost strip around it, or itself, and how many lie between. */
  root: number;
  depth: number;
  isDict: boolean;
  /** It holds strips, and no cells. */
  hasRows: boolean;
  /** Its parent holds it in more than one place. */
  isShared: boolean;
  /** Its length before its first write, and its values then: one for all, or a span of `initial`. */
  length: number;
  initial?: { from: number; to: number; isFill: boolean };
  /** Of a root: what the program calls it, first what it was first called. */
  names: string[];
  /** It may be part of a table. */
  isTracked: boolean;
  /** A container that is only filled, and then given whole to `min` or the like. It acts as a variable. */
  isScratch: boolean;
  /** Where in the ledger it was put in its parent, if that was done as the table was filled. */
  born: number;
}

export interface Containers {
  strips: Strip[];
  /** Python's `id` of each. */
  addresses: Map<number, number>;
  initial: Pick<Reply, 'keys' | 'kinds' | 'values'>;
}

export const newStrip = (root: number, isDict: boolean, length: number): Strip => ({
  ...{ parent: NONE, key: 0, root, depth: 0, isDict, hasRows: false, isShared: false, length },
  ...{ names: [], isTracked: false, isScratch: false, born: 0 },
});

export const partsOf = (keys: Part[][], key: number): Part[] =>
  key < FIRST_OBJECT_KEY ? [key] : (keys[key - FIRST_OBJECT_KEY] ?? ['?']);

/** The keys that lead from a strip's root to it. */
export function pathOf(strips: Strip[], strip: number): number[] {
  const path: number[] = [];
  for (let at = strip; path.length < strips[strip].depth; at = strips[at].parent)
    path.unshift(strips[at].key);
  return path;
}

/** The strip that an event's value is, if it is one. */
export const stripInValue = (reply: Reply, { addresses }: Containers, event: number) =>
  reply.kinds[event] === Kind.object
    ? (addresses.get(reply.head.addresses[reply.values[event]]) ?? NONE)
    : NONE;

/** Where numbers are written to a row such as `[0, 5, []]`, its lists and its fellows' are values, and no rows. */
function listsInCells({ head, sites, boxes, kinds }: Reply, parents: Map<number, number>) {
  const holders = new Set(parents.values());
  const isWrite = head.sites.map(({ role, carries }) => role === 'write' && carries);
  const outerOf = (row: number) => parents.get(row) ?? row;
  const mixed = new Set<number>();
  for (let event = 0; event < head.events && holders.size > 0; event += 1)
    if (
      isWrite[Math.abs(sites[event])] &&
      kinds[event] !== Kind.object &&
      holders.has(boxes[event])
    )
      mixed.add(outerOf(boxes[event]));
  return [...parents].flatMap(([box, row]) =>
    mixed.has(outerOf(row)) && !holders.has(box) ? [box] : [],
  );
}

function readFacts(reply: Reply): Containers {
  const { head, sites, boxes, keys, kinds, values } = reply;
  const [strips, addresses] = [[] as Strip[], new Map<number, number>()];
  const children: number[] = [];
  for (let event = head.events; event < sites.length; event += 1) {
    const { role } = head.sites[Math.abs(sites[event])];
    if (role === 'strip') {
      addresses.set(boxes[event], strips.length);
      strips.push(newStrip(strips.length, keys[event] === 1, values[event]));
    } else if (role === 'child') children.push(event);
    const strip = strips[addresses.get(boxes[event]) ?? NONE];
    const at = event - head.events;
    if (!strip) continue;
    if (role === 'title') strip.names.push(head.texts[values[event]]?.slice(1, -1) ?? '');
    if (role === 'fill' || role === 'initial')
      (strip.initial ??= { from: at, to: at, isFill: role === 'fill' }).to = at + 1;
  }
  const parents = new Map(children.map((event) => [boxes[event], values[event]]));
  for (const box of listsInCells(reply, parents)) addresses.delete(box);
  for (const event of children) {
    const [child, parent] = [boxes[event], values[event]].map((id) => addresses.get(id) ?? NONE);
    const strip = strips[child];
    if (!strip || parent === NONE || parent === child) continue;
    if (strip.parent === NONE) Object.assign(strip, { parent, key: keys[event] });
    else strip.isShared ||= strip.parent === parent && strip.key !== keys[event];
  }
  for (const strip of strips) {
    for (let at = strip.parent; at !== NONE && strip.depth < DEEPEST; at = strips[at].parent) {
      [strip.root, strip.depth] = [at, strip.depth + 1];
      strips[at].hasRows = true;
    }
  }
  const [from, initial] = [head.events, { keys, kinds, values }];
  return {
    strips,
    addresses,
    initial: {
      keys: initial.keys.slice(from),
      kinds: initial.kinds.slice(from),
      values: initial.values.slice(from),
    },
  };
}

/** The containers, named, with those marked that are worth following. */
export function findStrips(reply: Reply): Containers {
  const containers = readFacts(reply);
  const { strips, addresses } = containers;
  const { head, sites, boxes } = reply;
  const [written, indexed, gathered] = [new Set<number>(), new Set<number>(), new Set<number>()];
  const copies: [from: number, to: number][] = [];
  /** By site, the container that it met last. Most events repeat it, and tell nothing new. */
  const met = new Float64Array(head.sites.length).fill(NONE);
  let origin = NONE;

  function name(strip: Strip, called: string, depth: number) {
    const { names } = strips[strip.root];
    if (called && depth === strip.depth + 1 && !names.includes(called)) names.push(called);
  }
  for (let event = 0; event < head.events; event += 1) {
    const number = Math.abs(sites[event]);
    const site = head.sites[number];
    if (site.role === 'assign') {
      const strip = strips[stripInValue(reply, containers, event)];
      if (strip) name(strip, site.name, 1);
    }
    if (met[number] === boxes[event] && site.role !== 'origin' && site.role !== 'copy') continue;
    met[number] = boxes[event];
    const at = addresses.get(boxes[event]) ?? NONE;
    if (site.role === 'origin') origin = at;
    const strip = strips[at];
    if (!strip) continue;
    const { role, operator, carries } = site;
    const fallen = role === 'fall' ? head.sites[reply.values[event]] : undefined;
    name(strip, (fallen ?? site).name, (fallen ?? site).depth);
    if (role === 'copy' && origin !== NONE) copies.push([strips[origin].root, strip.root]);
    const isStored = ['write', 'built', 'splice', 'extend'].includes(role) && carries;
    if (isStored || role === 'store' || (role === 'write' && /dp/i.test(site.name)))
      written.add(strip.root);
    if (fallen && event === head.events - 1) written.add(strip.root);
    // A dict's values are logged one by one, at the site after their range's.
    const isWhole = role === 'range' || (strip.isDict && head.sites[number - 1]?.role === 'range');
    if (isWhole && site.within) gathered.add(at);
    else if (
      ['read', 'range', 'each', 'origin'].includes(role) ||
      (role === 'write' && operator !== 'append' && !strip.isDict)
    )
      indexed.add(at);
  }

  const names = new Set([...written].flatMap((root) => strips[root].names));
  const isTracked = (root: number) =>
    written.has(root) || strips[root].names.some((one) => names.has(one));
  for (const [from, to] of copies) {
    if (!isTracked(from)) continue;
    written.add(to);
    for (const one of strips[to].names) names.add(one);
  }
  const indexedNames = new Set([...indexed].flatMap((strip) => strips[strip].names));
  for (const [at, strip] of strips.entries()) {
    strip.isTracked = !strip.hasRows && isTracked(strip.root);
    strip.isScratch =
      gathered.has(at) && strip.depth === 0 && !strip.names.some((one) => indexedNames.has(one));
  }
  return containers;
}
