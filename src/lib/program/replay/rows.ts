/** Tells the heap that are rows of another from those that are values in its cells. */
import { Kind } from '../log/contract';
import { NONE } from './dataflow';
import type { Heap, Container } from './containers';
import { Use, type Placement, type Usage } from './usage';

const DEEPEST = 6;

const canBeIndexed = ({ style }: Container) => style.kind === 'list' || style.kind === 'dict';

function holdsOnlyNumbers({ containers, initial }: Heap, container: number): boolean {
  const { from = 0, to = 0 } = containers[container].initial ?? {};
  return to > from && !initial.kinds.subarray(from, to).includes(Kind.object);
}

/** `isChangedInside` says whether anything that it holds is changed in place. */
function isUsedAsRow({ uses }: Usage, { parent, child }: Placement, isChangedInside: boolean) {
  const use = uses[child];
  // A list that is only stored whole and looked into later is the value that was worked out.
  const isStoredWhole = uses[parent] & Use.fedObject && !(use & (Use.built | Use.changed));
  return Boolean(
    use & Use.indexWritten || (use & Use.indexRead && (isChangedInside || !isStoredWhole)),
  );
}

function isAround(containers: Container[], outer: number, container: number): boolean {
  for (let at = container, turns = 0; at !== NONE; at = containers[at].parent, turns += 1)
    if (at === outer || turns >= DEEPEST) return true;
  return false;
}

/** Gives each container its parent, its root and its depth, or marks it as a value. */
export function findRows(heap: Heap, usage: Usage): void {
  const { containers } = heap;
  const { uses, placements } = usage;
  const outerOf = new Map(placements.toReversed().map(({ parent, child }) => [child, parent]));
  // The rows of one table are alike, so what is seen of one holds for the others.
  const familyOf = (container: number) =>
    outerOf.has(container) ? ~(outerOf.get(container) ?? 0) : container;
  const parents = placements.map(({ parent }) => parent);
  const withNumbers = new Set(parents.filter((one) => uses[one] & Use.fedNumber).map(familyOf));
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
  const familiesOf = (some: Placement[]) => new Set(some.map(({ parent }) => familyOf(parent)));
  const withRows = familiesOf(
    candidates.filter((one) => isUsedAsRow(usage, one, changedInside.has(one.child))),
  );
  // Lists of numbers that are all made by comprehensions are rows, however they are read.
  const written = candidates.filter(({ isWritten }) => isWritten);
  const isComputed = ({ child }: Placement) =>
    uses[child] & Use.built && holdsOnlyNumbers(heap, child);
  const withOthers = familiesOf(written.filter((one) => !isComputed(one)));
  for (const family of familiesOf(written)) if (!withOthers.has(family)) withRows.add(family);
  for (const { parent, key, child } of candidates) {
    if (!withRows.has(familyOf(parent))) continue;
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
