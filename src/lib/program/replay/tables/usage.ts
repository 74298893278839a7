/** How a program uses each of its containers, found in one pass over its records. */
import { Kind, type Log } from '../../log/contract';
import type { Site } from '../../log/site';
import { fatalMissingRecord, siteNumberAt } from '../../log/read-log';
import { containerFinder, containerOfValue, type Heap } from '../data/containers';
import { isAbsent, NONE } from '../data/dataflow';

/** Flags for what was done to a container. */
export const Use = {
  indexWritten: 1,
  indexRead: 2,
  /** A fixed part of it was read, such as its last element, as is usual for a value in a cell. */
  peeked: 4,
  /** It was built from elements that may come from a table. */
  built: 8,
  changed: 16,
  /** It was given a value that may come from a table. */
  fed: 32,
  fedNumber: 64,
  fedObject: 128,
  /** It was given whole to `min`, `sum` or the like. */
  aggregated: 256,
  /** A loop went over its elements. */
  walked: 512,
  /** It changed after it was aggregated or walked. */
  changedAfterUse: 1024,
  /** The run ended by asking it for a cell that it does not have. */
  hasMissingCell: 2048,
  shrunk: 4096,
} as const;

/** One container that was seen in a cell of another. */
export interface Placement {
  parent: number;
  key: number;
  child: number;
  /** A statement put it there. */
  isWritten: boolean;
}

export interface Usage {
  /** By container, a sum of `Use` flags. */
  uses: Uint16Array;
  /** The first place of each container in each other one, in the order in which they were seen. */
  placements: Placement[];
  /** The containers that are inside a tuple or an object which another container holds. */
  nestings: { parent: number; child: number }[];
  /** What the program called each container, and how many indices it wrote after that name. */
  namings: { container: number; name: string; depth: number; isIndexed: boolean }[];
  copies: { from: number; to: number }[];
  /** The first record that makes steps. Those before it only set up what a Call finds ready. */
  start: number;
}

const USE_BY_ACCESS = { index: Use.indexRead, peek: Use.peeked, whole: Use.aggregated };

/** What any record at a site does to its container. */
function useAt(site: Site): number {
  const fed = site.mayComeFromTable ? Use.fed : 0;
  switch (site.role) {
    case 'write':
      if (site.isAppend) return Use.changed | fed;
      return Use.indexWritten | (/dp/i.test(site.name) ? Use.fed : fed);
    case 'read':
    case 'row':
      return USE_BY_ACCESS[site.access];
    case 'range':
      return site.access === 'peek' ? Use.peeked : Use.aggregated;
    case 'each':
      return Use.walked;
    case 'copy-source':
      return Use.peeked;
    case 'build':
      return Use.built | Use.fed;
    case 'change':
      return Use.changed | fed;
    case 'assign':
      return site.isField ? fed : 0;
    case 'cache-result':
    case 'cache-store':
      return Use.fed;
    case 'forget':
      return Use.shrunk;
    default:
      return 0;
  }
}

const SETTING_ROLES: Site['role'][] = ['set', 'quiet-set'];
const INDEXING_ROLES: Site['role'][] = ['read', 'write', 'row'];
/** A record of these roles shows that its value is in a cell of its container. */
const PLACING_ROLES: Site['role'][] = [
  ...INDEXING_ROLES,
  ...SETTING_ROLES,
  'each',
  'cache-result',
  'cache-store',
];

/** A Call that writes nothing only looks into a table, so then the filling of that table is shown. */
function firstTracedRecord({ head, sites }: Log, siteUses: number[]): number {
  const start = sites.indexOf(head.sites.findIndex(({ role }) => role === 'start'));
  const isFilling = (site: number) =>
    siteUses[Math.abs(site)] & Use.fed && head.sites[Math.abs(site)].role !== 'assign';
  const hasStart = start >= 0 && head.sites[Math.abs(sites[start])].role === 'start';
  return hasStart && sites.subarray(start).some(isFilling) ? start : 0;
}

/** `siteUse` is what all records at this one's site do. `earlierUse` is what was done before. */
function useOfRecord(log: Log, record: number, siteUse: number, earlierUse: number): number {
  const { role } = log.head.sites[siteNumberAt(log, record)];
  const kind = log.kinds[record];
  let use = siteUse;
  if (use & (Use.changed | Use.indexWritten) && earlierUse & (Use.aggregated | Use.walked))
    use |= Use.changedAfterUse;
  if (use & Use.fed && role === 'write')
    use |= kind === Kind.object ? Use.fedObject : Use.fedNumber;
  const isSet = role === 'set' || role === 'quiet-set';
  if (isSet && isAbsent({ kind, value: log.values[record] })) use |= Use.shrunk;
  return use;
}

export function findUsage(log: Log, heap: Heap): Usage {
  const { head, keys, kinds, values } = log;
  const { containers, initial } = heap;
  const containerAt = containerFinder(log, heap);
  const siteUses = head.sites.map(useAt);
  const isPlacing = head.sites.map(({ role }) => PLACING_ROLES.includes(role));
  const start = firstTracedRecord(log, siteUses);
  const fatalRecord = fatalMissingRecord(log);
  const uses = new Uint16Array(containers.length);
  const usage: Usage = { uses, placements: [], nestings: [], namings: [], copies: [], start };
  /** By site: the container of its last record. */
  const lastContainers = new Int32Array(head.sites.length).fill(NONE);
  /** By container: the one in which it was last seen. */
  const lastParents = new Int32Array(containers.length).fill(NONE);
  /** The objects that have containers inside them, and have not yet been seen in a cell. */
  const unplacedTemplates = new Map(
    head.objects.templates.filter(([object]) => heap.containerOfObject[object] === NONE),
  );

  function notePlacement(parent: number, key: number, child: number, isWritten = false) {
    if (child === NONE || lastParents[child] === parent) return;
    lastParents[child] = parent;
    usage.placements.push({ parent, key, child, isWritten });
  }
  function noteNesting(parent: number, kind: number, value: number) {
    const template = kind === Kind.object ? unplacedTemplates.get(value) : undefined;
    if (!template) return;
    unplacedTemplates.delete(value);
    for (const piece of template) {
      const child = typeof piece === 'number' ? heap.containersById.get(piece) : undefined;
      if (child !== undefined) usage.nestings.push({ parent, child });
    }
  }
  function noteName(container: number, siteNumber: number, record: number, isIndexed: boolean) {
    containers[container].firstRecord = Math.min(containers[container].firstRecord, record);
    const { name = '', depth = 1 } = head.sites[siteNumber] ?? {};
    if (name) usage.namings.push({ container, name, depth: Math.max(depth, 1), isIndexed });
  }

  function noteRecord(record: number, siteNumber: number, container: number) {
    const site = head.sites[siteNumber];
    const { role } = site;
    const child = containerOfValue(heap, kinds[record], values[record]);
    if (child !== NONE && role === 'assign' && site.name) {
      noteName(child, siteNumber, record, false);
      if (containers[child].creationSite === NONE) containers[child].creationSite = siteNumber;
    }
    if (container === NONE) {
      if (role === 'copy-source') lastContainers[siteNumber] = NONE;
      return;
    }
    const siteUse = record < start ? siteUses[siteNumber] & ~Use.fed : siteUses[siteNumber];
    uses[container] |= useOfRecord(log, record, siteUse, uses[container]);
    if (isPlacing[siteNumber]) {
      notePlacement(container, keys[record], child, role === 'write');
      noteNesting(container, kinds[record], values[record]);
    }
    if (role === 'copy' && lastContainers[site.source] !== NONE)
      usage.copies.push({ from: lastContainers[site.source], to: container });
    if (role === 'missing') {
      noteName(container, values[record], record, true);
      if (record === fatalRecord) uses[container] |= Use.hasMissingCell;
    } else if (lastContainers[siteNumber] !== container && !site.isField && role !== 'call') {
      lastContainers[siteNumber] = container;
      noteName(container, siteNumber, record, INDEXING_ROLES.includes(role) && !site.isAppend);
    }
  }

  /** By site: its container's uses after its last number was noted, or `NONE` after anything else. */
  const lastUses = new Int32Array(head.sites.length).fill(NONE);
  const isCellSite = head.sites.map(({ role }) => role === 'read' || role === 'write');
  for (let record = 0; record < kinds.length; record += 1) {
    const siteNumber = siteNumberAt(log, record);
    const container = containerAt(record);
    const isNumberInCell = isCellSite[siteNumber] && kinds[record] !== Kind.object;
    // Most records only repeat what their site did last, to a container that is used as it was then.
    const isRepeat =
      isNumberInCell &&
      container !== NONE &&
      container === lastContainers[siteNumber] &&
      uses[container] === lastUses[siteNumber];
    if (isRepeat) continue;
    noteRecord(record, siteNumber, container);
    const mayBeRepeated = isNumberInCell && container !== NONE && record >= start;
    lastUses[siteNumber] = mayBeRepeated ? uses[container] : NONE;
  }
  for (const [parent, { initial: { from = 0, to = 0 } = {} }] of containers.entries())
    for (let cell = from; cell < to; cell += 1) {
      const kind = initial.kinds[cell];
      const value = initial.values[cell];
      notePlacement(parent, initial.keys[cell], containerOfValue(heap, kind, value));
      noteNesting(parent, kind, value);
    }
  return usage;
}
