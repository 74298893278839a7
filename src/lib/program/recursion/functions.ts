/** Finds the functions of a run that call themselves, directly or through each other. */
import type { Log } from '../log/contract';
import { isInside as isSpanInside, type Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';

/** Functions that call each other in a circle. A function is known by its `enter` site. */
export interface FunctionGroup {
  members: number[];
  /** The members, and every function that they called. */
  reached: number[];
  callCount: number;
}

/** Only the functions that were entered first are looked at. */
const MOST_FUNCTIONS = 500;

/** For each function that was entered: the functions that it called, and how often it was entered. */
function callGraphOf({ head, sites, containerIds }: Log) {
  const roles = head.sites.map(({ role }) => role);
  const callees = new Map<number, Set<number>>();
  const counts = new Int32Array(roles.length);
  const functionOfCache = new Map<number, number>();
  const open: number[] = [];
  for (let record = 0; record < sites.length; record += 1) {
    const site = Math.abs(sites[record]);
    const role = roles[site];
    if (role === 'enter') {
      if (counts[site] === 0 && callees.size < MOST_FUNCTIONS) callees.set(site, new Set());
      counts[site] += 1;
      callees.get(open[open.length - 1])?.add(site);
      open.push(site);
    } else if (role === 'leave') {
      open.pop();
    } else if (role === 'cache-result') {
      functionOfCache.set(containerIds[record], open[open.length - 1]);
    } else if (role === 'cache-hit') {
      const callee = functionOfCache.get(containerIds[record]);
      if (callee !== undefined) callees.get(open[open.length - 1])?.add(callee);
    }
  }
  return { callees, counts };
}

/** The group with the most calls is first. */
export function functionGroups(log: Log): FunctionGroup[] {
  if (!log.head.sites.some(({ role }) => role === 'enter')) return [];
  const { callees, counts } = callGraphOf(log);
  const reachedFrom = new Map<number, Set<number>>();
  for (const [caller, direct] of callees) {
    const reached = new Set(direct);
    // The loop also visits what it adds to the set.
    for (const callee of reached)
      for (const further of callees.get(callee) ?? []) reached.add(further);
    reachedFrom.set(caller, reached);
  }
  const groups: FunctionGroup[] = [];
  for (const [first, reached] of reachedFrom) {
    const members = [...reachedFrom.keys()].filter(
      (other) => reached.has(other) && reachedFrom.get(other)?.has(first),
    );
    if (members[0] !== first) continue;
    const callCount = members.reduce((total, member) => total + counts[member], 0);
    groups.push({ members, reached: [...reached], callCount });
  }
  return groups.sort((first, second) => second.callCount - first.callCount);
}

export const isInside = (inner: Site, outer: Site) => isSpanInside(inner.span, outer.span);

/** The function in whose text another is defined, or `NONE`. Of several, the innermost. */
export function enclosingFunction(sites: Site[], inner: number): number {
  let found = NONE;
  for (const [number, site] of sites.entries()) {
    const isAround = site.role === 'enter' && number !== inner && isInside(sites[inner], site);
    if (isAround && (found === NONE || isInside(site, sites[found]))) found = number;
  }
  return found;
}

/** The sites in the text of some functions, and in that of every function which they name. */
export function sitesReachedFrom(sites: Site[], functions: number[]): Site[] {
  const reached = new Set(functions.map((number) => sites[number]));
  const allFunctions = sites.filter(({ role }) => role === 'enter');
  const found: Site[] = [];
  for (const definition of reached) {
    if (reached.size > MOST_FUNCTIONS) break;
    for (const site of sites) {
      if (site.line === 0 || !isInside(site, definition)) continue;
      found.push(site);
      if (site.role !== 'call') continue;
      for (const other of allFunctions) if (other.name === site.name) reached.add(other);
    }
  }
  return found;
}
