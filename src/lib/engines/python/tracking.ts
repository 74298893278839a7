/** Names a run's containers, and marks those that are worth following. */
import type { Containers } from './strips';
import { Use, type Usage } from './usage';

/** Not those of a table that only keeps the way back to the answer. */
export const USUAL_NAMES = /^(?!.*(path|route|choice|trace)).*(dp|memo|cache|table)/i;

function nameRoots({ strips }: Containers, { namings }: Usage): void {
  for (const isIndexed of [true, false])
    for (const naming of namings) {
      const { root, depth } = strips[naming.strip];
      const { names } = strips[root];
      const isOfRoot = naming.isIndexed === isIndexed && naming.depth === depth + 1;
      if (!isOfRoot || names.includes(naming.name)) continue;
      names.push(naming.name);
      if (isIndexed) strips[root].indexedNames = names.length;
    }
}

/** The roots that are given values from a table, in their cells or inside what those hold. */
function fedRoots({ strips }: Containers, { uses, placements, nestings }: Usage): Set<number> {
  const isFed = (strip: number) => uses[strip] & (Use.fed | Use.fallenFrom);
  const fed = new Set([...strips.keys()].filter(isFed).map((strip) => strips[strip].root));
  for (const { parent, child } of [...placements, ...nestings])
    if (strips[child].isValue && fed.has(child)) fed.add(strips[parent].root);
  return fed;
}

function markScratch({ strips }: Containers, { uses }: Usage): void {
  const lookedInto = Use.indexRead | Use.peeked | Use.changedAfterUse;
  const isCellByCell = (at: number) =>
    uses[at] & lookedInto || (uses[at] & Use.indexWritten && !strips[at].isDict);
  const tableNames = new Set(strips.flatMap(({ names }, at) => (isCellByCell(at) ? names : [])));
  for (const [at, strip] of strips.entries()) {
    const { names, depth, hasRows } = strip;
    if (depth > 0 || hasRows || strip.isCache || isCellByCell(at)) continue;
    if (names.some((name) => tableNames.has(name))) continue;
    // Rows that are only walked may still take turns under two names, as `dp = new` makes them.
    const isRolling = names.length > 1 || names.some((name) => USUAL_NAMES.test(name));
    const isMadeWhole = uses[at] & Use.built && uses[at] & Use.walked;
    const isReadWhole = uses[at] & (Use.gathered | Use.walked);
    strip.isScratch = Boolean(isReadWhole) && !isRolling && !isMadeWhole;
  }
}

export function findTracked(containers: Containers, usage: Usage): void {
  const { strips } = containers;
  nameRoots(containers, usage);
  const fed = fedRoots(containers, usage);
  const names = new Set([...fed].flatMap((root) => strips[root].names));
  const isFollowed = (root: number) =>
    fed.has(root) || strips[root].names.some((name) => names.has(name));
  for (const { from, to } of usage.copies) {
    if (!isFollowed(strips[from].root)) continue;
    fed.add(strips[to].root);
    for (const name of strips[strips[to].root].names) names.add(name);
  }
  for (const [at, strip] of strips.entries()) {
    const { kind } = strip.style;
    const use = usage.uses[at] & (Use.shrunk | Use.indexRead | Use.indexWritten);
    const isNamedTable = strip.isCache || strip.names.some((name) => USUAL_NAMES.test(name));
    strip.isQueue = use === Use.shrunk && strip.depth === 0 && !isNamedTable;
    const hasCells = !strip.hasRows && !strip.isQueue && (kind === 'list' || kind === 'dict');
    strip.isTracked = hasCells && !strips[strip.root].isValue && isFollowed(strip.root);
  }
  markScratch(containers, usage);
}
