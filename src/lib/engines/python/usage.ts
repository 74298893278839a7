/** How a program uses each of its containers, found in one look through its events. */
import { isAbsent, Kind, NONE } from './ledger';
import type { Reply } from './reply';
import type { Site } from './site';
import { stripFinder, stripOfValue, type Containers } from './strips';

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
  fallenFrom: 2048,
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
  /** By strip, a sum of `Use`s. */
  uses: Uint16Array;
  /** Each container's first place in each other, in the order in which they were seen. */
  placements: Placement[];
  /** The same, for those that are inside a tuple or an object which the other holds. */
  nestings: { parent: number; child: number }[];
  /** What the program called each container, and how many indices it wrote after that name. */
  namings: { strip: number; name: string; depth: number; isIndexed: boolean }[];
  copies: { from: number; to: number }[];
  /** The event from which the run is traced. What a Call finds ready is only set up before it. */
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
function startOfTrace({ head, sites }: Reply, siteUses: number[]): number {
  const marker = head.sites.findIndex(({ role }) => role === 'call_begins');
  const events = sites.subarray(0, head.events);
  const start = events.indexOf(marker);
  const isFilling = (site: number) =>
    siteUses[Math.abs(site)] & Use.fed && head.sites[Math.abs(site)].role !== 'assign';
  return start >= 0 && events.subarray(start).some(isFilling) ? start : 0;
}

export function findUsage(reply: Reply, containers: Containers, source: string): Usage {
  const { head, sites, keys, kinds, values } = reply;
  const { strips, initial } = containers;
  const stripAt = stripFinder(reply, containers);
  const siteUses = head.sites.map((site, at) => useAt(site, head.sites[at - 1], source));
  const isPlacing = head.sites.map(({ role }) => PLACING_ROLES.includes(role));
  const start = startOfTrace(reply, siteUses);
  const uses = new Uint16Array(strips.length);
  const usage: Usage = { uses, placements: [], nestings: [], namings: [], copies: [], start };
  const lastNamed = new Int32Array(head.sites.length).fill(NONE);
  const lastParent = new Int32Array(strips.length).fill(NONE);
  const unnested = new Map(
    head.templates.filter(([object]) => containers.stripOfObject[object] === NONE),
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
      const child = typeof piece === 'number' ? containers.addresses.get(piece) : undefined;
      if (child !== undefined) usage.nestings.push({ parent, child });
    }
  }
  function name(strip: number, number: number, event: number, isIndexed: boolean) {
    strips[strip].seenAt = Math.min(strips[strip].seenAt, event);
    const { name = '', depth = 1 } = head.sites[number] ?? {};
    if (name) usage.namings.push({ strip, name, depth: Math.max(depth, 1), isIndexed });
  }

  for (let event = 0; event < head.events; event += 1) {
    const number = Math.abs(sites[event]);
    const site = head.sites[number];
    const child = stripOfValue(containers, kinds[event], values[event]);
    if (child !== NONE && site.role === 'assign' && site.name !== 'yield') {
      name(child, number, event, false);
      if (strips[child].madeBy === NONE) strips[child].madeBy = number;
    }
    const strip = stripAt(event);
    if (site.role === 'origin') origin = strip;
    if (strip === NONE) continue;
    let use = event < start ? siteUses[number] & ~Use.fed : siteUses[number];
    if (use & CHANGING && uses[strip] & (Use.gathered | Use.walked)) use |= Use.changedAfterUse;
    if (use & Use.fed && site.role === 'write')
      use |= kinds[event] === Kind.object ? Use.fedObject : Use.fedNumber;
    if (site.role === 'set' && isAbsent({ kind: kinds[event], value: values[event] }))
      use |= Use.shrunk;
    uses[strip] |= use;
    if (isPlacing[number]) place(strip, keys[event], child, site.role === 'write');
    if (isPlacing[number]) nest(strip, kinds[event], values[event]);
    if (site.role === 'copy' && origin !== NONE) usage.copies.push({ from: origin, to: strip });
    if (site.role === 'fall') {
      name(strip, values[event], event, true);
      if (event === head.events - 1) uses[strip] |= Use.fallenFrom;
    } else if (lastNamed[number] !== strip && !site.isField && site.role !== 'call') {
      lastNamed[number] = strip;
      name(
        strip,
        number,
        event,
        ['read', 'write', 'row'].includes(site.role) && site.operator !== 'append',
      );
    }
  }
  for (const [parent, { initial: { from = 0, to = 0 } = {} }] of strips.entries())
    for (let fact = from; fact < to; fact += 1) {
      const kind = initial.kinds[fact];
      const value = initial.values[fact];
      place(parent, initial.keys[fact], stripOfValue(containers, kind, value));
      nest(parent, kind, value);
    }
  return usage;
}
