/** Tells the containers that are rows of another from those that are values in its cells. */
import { sort } from 'd3-array';
import { Kind } from '../../log/contract';
import { NONE } from '../data/dataflow';
import type { Heap, Container } from '../data/containers';
import { Use, type Placement, type Usage } from './usage';

const MOST_DEPTH = 6;

const canBeIndexed = ({ style }: Container) => style.kind === 'list' || style.kind === 'dict';

function holdsOnlyNumbers({ containers, initial }: Heap, container: number): boolean {
  const { from = 0, to = 0 } = containers[container].initial ?? {};
  return to > from && !initial.kinds.subarray(from, to).includes(Kind.object);
}

/** `isChangedInside` says whether anything that the child holds is changed in place. */
function isUsedAsRow({ uses }: Usage, { parent, child }: Placement, isChangedInside: boolean) {
  const use = uses[child];
  // A list that is stored whole and only read afterwards is a cell's value, and not a row.
  const isStoredWhole = uses[parent] & Use.fedObject && !(use & (Use.built | Use.changed));
  return Boolean(
    use & Use.indexWritten || (use & Use.indexRead && (isChangedInside || !isStoredWhole)),
  );
}

/** Whether `outer` contains a container. Nesting past `MOST_DEPTH` counts too, so it makes no row. */
function isAround(containers: Container[], outer: number, container: number): boolean {
  for (let at = container, depth = 0; at !== NONE; at = containers[at].parent, depth += 1)
    if (at === outer || depth >= MOST_DEPTH) return true;
  return false;
}

/** The placements whose child is a row of its parent. */
function rowPlacements(heap: Heap, usage: Usage): Placement[] {
  const { containers } = heap;
  const { uses, placements } = usage;
  const outerOf = new Map(placements.toReversed().map(({ parent, child }) => [child, parent]));
  // The rows of one parent are a family, and what is seen of one holds for the others. A family's
  // number is its parent's, inverted so that it differs from that of any container with no parent.
  const familyOf = (container: number) =>
    outerOf.has(container) ? ~(outerOf.get(container) ?? 0) : container;
  const parents = placements.map(({ parent }) => parent);
  const withNumbers = new Set(
    parents.filter((parent) => uses[parent] & Use.fedNumber).map(familyOf),
  );
  const candidates = placements.filter(
    ({ parent, child }) =>
      canBeIndexed(containers[parent]) &&
      canBeIndexed(containers[child]) &&
      !containers[parent].isCache &&
      !withNumbers.has(familyOf(parent)),
  );
  const changedInside = new Set(
    placements.filter(({ child }) => uses[child] & Use.changed).map(({ parent }) => parent),
  );
  const familiesOf = (subset: Placement[]) => new Set(subset.map(({ parent }) => familyOf(parent)));
  const withRows = familiesOf(
    candidates.filter((placement) =>
      isUsedAsRow(usage, placement, changedInside.has(placement.child)),
    ),
  );
  // Lists of numbers that are all built from computed elements are rows, however they are read.
  const written = candidates.filter(({ isWritten }) => isWritten);
  const isComputed = ({ child }: Placement) =>
    uses[child] & Use.built && holdsOnlyNumbers(heap, child);
  const withUncomputed = familiesOf(written.filter((placement) => !isComputed(placement)));
  for (const family of familiesOf(written)) if (!withUncomputed.has(family)) withRows.add(family);
  return candidates.filter(({ parent }) => withRows.has(familyOf(parent)));
}

/** Gives each container its parent, its root and its depth, or marks it as a value. */
export function findRows(heap: Heap, usage: Usage): void {
  const { containers } = heap;
  const { uses, placements } = usage;
  const rows = rowPlacements(heap, usage);
  // After `dp[0] = costs[0]`, that row is drawn with the rows that are written.
  const filled = new Set(
    rows.filter(({ child }) => uses[child] & Use.indexWritten).map(({ parent }) => parent),
  );
  for (const { parent, key, child } of sort(rows, (row) => !filled.has(row.parent))) {
    containers[parent].hasRows = true;
    if (containers[child].parent === NONE && !isAround(containers, child, parent))
      Object.assign(containers[child], { parent, key });
  }
  for (const container of containers)
    for (let at = container.parent; at !== NONE; at = containers[at].parent) {
      container.root = at;
      container.depth += 1;
    }
  for (const { parent, child } of placements) {
    const isField = containers[parent].style.kind === 'object';
    const isOwnTable = uses[child] & Use.indexWritten && containers[parent].isCache;
    containers[child].isValue ||= containers[child].parent === NONE && !isField && !isOwnTable;
  }
  for (const { child } of usage.nestings)
    containers[child].isValue ||=
      containers[child].parent === NONE && !(uses[child] & Use.indexWritten);
}
