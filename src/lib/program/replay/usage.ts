/** How a program uses each of its heap, found in one look through its records. */
import { isAbsent, Kind, NONE } from './dataflow';
import type { Log } from '../log/log';
import type { Site } from '../log/site';
import { containerFinder, containerOfValue, type Heap } from './containers';

export const Use = {
  indexWritten: 1,
  indexRead: 2,
  /** Read as `a[-1]`, `a["cost"]` or a slice, as a value in a cell often is. */
  peeked: 4,
  /** Made by a comprehension or a display whose elements may come from a table. */
  built: 8,
  changed: 16,
  /** It was given a value that may come from a table. */
  fed: 32,
  fedNumber: 64,
  fedObject: 128,
  gathered: 256,
  walked: 512,
  changedAfterUse: 1024,
  hasMissingCell: 2048,
  shrunk: 4096,
} as const;

export interface Placement {
  parent: number;
  key: number;
  child: number;
  /** A statement put it there. */
  isWritten: boolean;
}

export interface Usage {
  /** By container, a sum of `Use`s. */
  uses: Uint16Array;
  /** Each original's first place in each other, in the order in which they were seen. */
  placements: Placement[];
  /** The same, for those that are inside a tuple or an object which the other holds. */
  nestings: { parent: number; child: number }[];
  /** What the program called each original, and how many indices it wrote after that name. */
  namings: { container: number; name: string; depth: number; isIndexed: boolean }[];
  copies: { from: number; to: number }[];
  /** The record from which the run is traced. What a Call finds ready is only set up before it. */
  start: number;
}

function useAt(site: Site, before: Site | undefined, source: string): number {
  const fed = site.carries ? Use.fed : 0;
  switch (site.role) {
    case 'write':
      if (site.operator === 'append') return Use.changed | fed;
      return Use.indexWritten | (/dp/i.test(site.name) ? Use.fed : fed);
    case 'read':
    case 'row': {
      // A dict's values are logged one by one, at the site after their range's.
      if (before?.role === 'range') return before.within ? Use.gathered : Use.peeked;
      const hasTextKey = /["'][\])]$/.test(source.slice(site.span[1] - 2, site.span[1]));
      return site.deliberate || hasTextKey ? Use.peeked : Use.indexRead;
    }
    case 'range':
      return source[site.span[1] - 1] === ']' && !site.within ? Use.peeked : Use.gathered;
    case 'each':
      return Use.walked;
    case 'origin':
      return Use.peeked;
    case 'built':
      return Use.built | Use.fed;
    case 'change':
      return Use.changed | fed;
    case 'assign':
      return site.isField ? fed : 0;
    case 'store':
      return Use.fed;
    case 'forget':
      return Use.shrunk;
    default:
      return 0;
  }
}

const PLACING_ROLES = ['row', 'read', 'write', 'each', 'set', 'store'];
const CHANGING = Use.changed | Use.indexWritten;

/** A Call that writes nothing only looks into what the program has already filled. */
function startOfTrace({ head, sites }: Log, siteUses: number[]): number {
  const marker = head.sites.findIndex(({ role }) => role === 'call_begins');
  const records = sites.subarray(0, head.events);
  const start = records.indexOf(marker);
  const isFilling = (site: number) =>
    siteUses[Math.abs(site)] & Use.fed && head.sites[Math.abs(site)].role !== 'assign';
  return start >= 0 && records.subarray(start).some(isFilling) ? start : 0;
}

export function findUsage(log: Log, heap: Heap, source: string): Usage {
  const { head, sites, keys, kinds, values } = log;
  const { containers, initial } = heap;
  const containerAt = containerFinder(log, heap);
  const siteUses = head.sites.map((site, at) => useAt(site, head.sites[at - 1], source));
  const isPlacing = head.sites.map(({ role }) => PLACING_ROLES.includes(role));
  const start = startOfTrace(log, siteUses);
  const uses = new Uint16Array(containers.length);
  const usage: Usage = { uses, placements: [], nestings: [], namings: [], copies: [], start };
  const lastNamed = new Int32Array(head.sites.length).fill(NONE);
  const lastParent = new Int32Array(containers.length).fill(NONE);
  const unnested = new Map(
    head.templates.filter(([object]) => heap.containerOfObject[object] === NONE),
  );
  let origin = NONE;

  function place(parent: number, key: number, child: number, isWritten = false) {
    if (child === NONE || lastParent[child] === parent) return;
    lastParent[child] = parent;
    usage.placements.push({ parent, key, child, isWritten });
  }
  function nest(parent: number, kind: number, value: number) {
    const template = kind === Kind.object ? unnested.get(value) : undefined;
    if (!template) return;
    unnested.delete(value);
    for (const piece of template) {
      const child = typeof piece === 'number' ? heap.addresses.get(piece) : undefined;
      if (child !== undefined) usage.nestings.push({ parent, child });
    }
  }
  function name(container: number, siteNumber: number, record: number, isIndexed: boolean) {
    containers[container].seenAt = Math.min(containers[container].seenAt, record);
    const { name = '', depth = 1 } = head.sites[siteNumber] ?? {};
    if (name) usage.namings.push({ container, name, depth: Math.max(depth, 1), isIndexed });
  }

  for (let record = 0; record < head.events; record += 1) {
    const siteNumber = Math.abs(sites[record]);
    const site = head.sites[siteNumber];
    const child = containerOfValue(heap, kinds[record], values[record]);
    if (child !== NONE && site.role === 'assign' && site.name !== 'yield') {
      name(child, siteNumber, record, false);
      if (containers[child].madeBy === NONE) containers[child].madeBy = siteNumber;
    }
    const container = containerAt(record);
    if (site.role === 'origin') origin = container;
    if (container === NONE) continue;
    let use = record < start ? siteUses[siteNumber] & ~Use.fed : siteUses[siteNumber];
    if (use & CHANGING && uses[container] & (Use.gathered | Use.walked)) use |= Use.changedAfterUse;
    if (use & Use.fed && site.role === 'write')
      use |= kinds[record] === Kind.object ? Use.fedObject : Use.fedNumber;
    if (site.role === 'set' && isAbsent({ kind: kinds[record], value: values[record] }))
      use |= Use.shrunk;
    uses[container] |= use;
    if (isPlacing[siteNumber]) place(container, keys[record], child, site.role === 'write');
    if (isPlacing[siteNumber]) nest(container, kinds[record], values[record]);
    if (site.role === 'copy' && origin !== NONE) usage.copies.push({ from: origin, to: container });
    if (site.role === 'fall') {
      name(container, values[record], record, true);
      if (record === head.events - 1) uses[container] |= Use.hasMissingCell;
    } else if (lastNamed[siteNumber] !== container && !site.isField && site.role !== 'call') {
      lastNamed[siteNumber] = container;
      name(
        container,
        siteNumber,
        record,
        ['read', 'write', 'row'].includes(site.role) && site.operator !== 'append',
      );
    }
  }
  for (const [parent, { initial: { from = 0, to = 0 } = {} }] of containers.entries())
    for (let fact = from; fact < to; fact += 1) {
      const kind = initial.kinds[fact];
      const value = initial.values[fact];
      place(parent, initial.keys[fact], containerOfValue(heap, kind, value));
      nest(parent, kind, value);
    }
  return usage;
}
