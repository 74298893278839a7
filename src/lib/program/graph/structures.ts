/** Everything that a program holds at some time which could be the edges of a graph. */
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { Use } from '../replay/tables/usage';
import { adjacencyIn, placementsByParent } from './adjacency';
import { contentsAt, indexOfKey, indexOfValue, isForgottenBy, itemsInText } from './contents';
import { shifted, type Structure } from './structure';

/** Of the containers that have a name, only the latest are tried. A test case may make its own. */
const MOST_ROOTS = 24;
/** The parents of vertices 0, 1 or 2 and up may stand in a list from its first cell on. */
const FIRST_CHILDREN = [0, 1, 2];
const VERTEX_SHIFTS = [0, -1];

function nodesIn({ references }: Run): Structure {
  const edges = references.flatMap(([from, held]) => {
    const isOnlyChild = held.length === 2 && held.includes(null);
    return held.flatMap((to, at) =>
      to === null ? [] : [{ from, to, side: isOnlyChild ? 2 * at - 1 : undefined }],
    );
  });
  return { kind: 'nodes', root: NONE, edges, isDoubtful: false };
}

/** An item is two ends, with perhaps a weight after them or before. */
function* edgeListIn(run: Run, root: number, time: number): Generator<Structure> {
  const { cells } = contentsAt(run, root, time);
  const items = cells.map(([, value]) => itemsInText(indexOfValue(run, value)) ?? []);
  const width = items[0]?.length ?? 0;
  const isComplete = items.length >= run.containers[root].length;
  if (width < 2 || width > 3 || !isComplete || items.some(({ length }) => length !== width)) return;
  for (let first = 0; first + 2 <= width; first += 1)
    for (const shift of VERTEX_SHIFTS) {
      const edges = items.map((item) => ({
        from: shifted(item[first], shift),
        to: shifted(item[first + 1], shift),
        label: item[first === 0 ? 2 : 0],
      }));
      yield { kind: 'edge-list', root, edges, isDoubtful: true };
    }
}

function* parentsIn(run: Run, root: number, time: number): Generator<Structure> {
  const pairs = contentsAt(run, root, time).cells.map(([key, value]) => ({
    from: indexOfValue(run, value),
    to: indexOfKey(run, key),
  }));
  if (pairs.some(({ from }) => itemsInText(from))) return;
  for (const firstChild of run.containers[root].isDict ? [0] : FIRST_CHILDREN)
    for (const shift of VERTEX_SHIFTS) {
      const edges = pairs.map(({ from, to }) => ({
        from: shifted(from, shift),
        to: shifted(to, firstChild),
      }));
      yield { kind: 'parents', root, edges, isDoubtful: true };
    }
}

/** The containers that have a name of their own and were made by a time, oldest first. */
function rootsAt(run: Run, time: number): number[] {
  const { containers } = run;
  const isRoot = (at: number) => {
    const { original, depth, names, isValue, isCache, createdAt, style } = containers[at];
    const isIndexed = style.kind === 'list' || style.kind === 'dict';
    const isOwn = original === at && depth === 0 && !isValue && !isCache;
    return isOwn && isIndexed && names.length > 0 && createdAt <= time;
  };
  const oldestFirst = [...containers.keys()]
    .filter(isRoot)
    .sort((one, other) => containers[one].createdAt - containers[other].createdAt);
  // Of those that one statement makes again and again, only the latest can be in use.
  const latest = new Map(
    oldestFirst.map((at) => [
      containers[at].creationSite === NONE ? ~at : containers[at].creationSite,
      at,
    ]),
  );
  return [...latest.values()].slice(-MOST_ROOTS);
}

/**
 * Neighbours come first, and then lists of edges or parents, which are read only if they are asked for.
 * `isTried` leaves containers out, and `isCarried` says whether a container's items go into the
 * table's indices.
 */
export function structuresAt(
  run: Run,
  time: number,
  isTried: (root: number) => boolean,
  isCarried: (root: number) => boolean,
): Generator<Structure>[] {
  const roots = rootsAt(run, time).filter(isTried);
  function* neighbours() {
    if (run.references.length > 0) yield nodesIn(run);
    for (const root of roots) {
      const mayHoldRows = run.containers[root].hasRows || placementsByParent(run).has(root);
      if (!mayHoldRows && !isCarried(root)) continue;
      for (const structure of adjacencyIn(run, root, time))
        if (!structure.isDoubtful || isCarried(root)) yield structure;
    }
  }
  function* lists() {
    const carried = roots.filter((root) => isCarried(root) && !isForgottenBy(run, root, time));
    const isTakenWhole = (root: number) => run.usage.uses[root] & (Use.walked | Use.indexRead);
    for (const root of carried.filter(isTakenWhole)) yield* edgeListIn(run, root, time);
    for (const root of carried) yield* parentsIn(run, root, time);
  }
  return [neighbours(), lists()];
}
