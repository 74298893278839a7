/** Names a run's containers, and marks those whose cells replay should follow. */
import type { Heap } from '../data/containers';
import { Use, type Usage } from './usage';

/** Matches the usual names of a table, but not of one that only stores the path to the answer. */
export const USUAL_NAMES = /^(?!.*(path|route|choice|trace)).*(dp|memo|cache|table)/i;

function nameRoots({ containers }: Heap, { namings }: Usage): void {
  for (const isIndexed of [true, false])
    for (const naming of namings) {
      const { root, depth } = containers[naming.container];
      const { names } = containers[root];
      const isOfRoot = naming.isIndexed === isIndexed && naming.depth === depth + 1;
      if (!isOfRoot || names.includes(naming.name)) continue;
      names.push(naming.name);
      if (isIndexed) containers[root].indexedNameCount = names.length;
    }
}

/** The roots that are given values from a table, in their cells or inside what those hold. */
function fedRoots({ containers }: Heap, { uses, placements, nestings }: Usage): Set<number> {
  const isFed = (container: number) => uses[container] & (Use.fed | Use.hasMissingCell);
  const fed = new Set(
    [...containers.keys()].filter(isFed).map((container) => containers[container].root),
  );
  for (const { parent, child } of [...placements, ...nestings])
    if (containers[child].isValue && fed.has(child)) fed.add(containers[parent].root);
  return fed;
}

function markScratch({ containers }: Heap, { uses }: Usage, knownTable?: string): void {
  const lookedInto = Use.indexRead | Use.peeked | Use.changedAfterUse;
  const isCellByCell = (at: number) =>
    uses[at] & lookedInto || (uses[at] & Use.indexWritten && !containers[at].isDict);
  const tableNames = new Set(
    containers.flatMap(({ names }, at) => (isCellByCell(at) ? names : [])),
  );
  for (const [at, container] of containers.entries()) {
    const { names, depth, hasRows } = container;
    if (depth > 0 || hasRows || container.isCache || isCellByCell(at)) continue;
    if (names.some((name) => tableNames.has(name) || name === knownTable)) continue;
    // Rows that are only looped over may still be swapped under two names, as by `dp = next`.
    const isRolling = names.length > 1 || names.some((name) => USUAL_NAMES.test(name));
    const isMadeWhole = uses[at] & Use.built && uses[at] & Use.walked;
    const isReadWhole = uses[at] & (Use.aggregated | Use.walked);
    container.isScratch = Boolean(isReadWhole) && !isRolling && !isMadeWhole;
  }
}

export function findTracked(heap: Heap, usage: Usage, knownTable?: string): void {
  const { containers } = heap;
  nameRoots(heap, usage);
  const fed = fedRoots(heap, usage);
  const names = new Set([...fed].flatMap((root) => containers[root].names));
  if (knownTable) names.add(knownTable);
  const isFollowed = (root: number) =>
    fed.has(root) || containers[root].names.some((name) => names.has(name));
  for (const { from, to } of usage.copies) {
    if (!isFollowed(containers[from].root)) continue;
    fed.add(containers[to].root);
    for (const name of containers[containers[to].root].names) names.add(name);
  }
  for (const [at, container] of containers.entries()) {
    const { kind } = container.style;
    const use = usage.uses[at] & (Use.shrunk | Use.indexRead | Use.indexWritten);
    const isNamedTable =
      container.isCache || container.names.some((name) => USUAL_NAMES.test(name));
    container.isQueue = use === Use.shrunk && container.depth === 0 && !isNamedTable;
    const hasCells =
      !container.hasRows && !container.isQueue && (kind === 'list' || kind === 'dict');
    container.isTracked =
      hasCells && !containers[container.root].isValue && isFollowed(container.root);
  }
  markScratch(heap, usage, knownTable);
}
