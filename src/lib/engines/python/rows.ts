/** Tells the containers that are rows of another from those that are values in its cells. */
import { Kind, NONE } from './ledger';
import type { Containers, Strip } from './strips';
import { Use, type Placement, type Usage } from './usage';

const DEEPEST = 6;

const canBeIndexed = ({ style }: Strip) => style.kind === 'list' || style.kind === 'dict';

function holdsOnlyNumbers({ strips, initial }: Containers, strip: number): boolean {
  const { from = 0, to = 0 } = strips[strip].initial ?? {};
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

function isAround(strips: Strip[], outer: number, strip: number): boolean {
  for (let at = strip, turns = 0; at !== NONE; at = strips[at].parent, turns += 1)
    if (at === outer || turns >= DEEPEST) return true;
  return false;
}

/** Gives each strip its parent, its root and its depth, or marks it as a value. */
export function findRows(containers: Containers, usage: Usage): void {
  const { strips } = containers;
  const { uses, placements } = usage;
  const outerOf = new Map(placements.toReversed().map(({ parent, child }) => [child, parent]));
  // The rows of one table are alike, so what is seen of one holds for the others.
  const familyOf = (strip: number) => (outerOf.has(strip) ? ~(outerOf.get(strip) ?? 0) : strip);
  const parents = placements.map(({ parent }) => parent);
  const withNumbers = new Set(parents.filter((one) => uses[one] & Use.fedNumber).map(familyOf));
  const candidates = placements.filter(
    ({ parent, child }) =>
      canBeIndexed(strips[parent]) &&
      canBeIndexed(strips[child]) &&
      !strips[parent].isCache &&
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
    uses[child] & Use.built && holdsOnlyNumbers(containers, child);
  const withOthers = familiesOf(written.filter((one) => !isComputed(one)));
  for (const family of familiesOf(written)) if (!withOthers.has(family)) withRows.add(family);
  for (const { parent, key, child } of candidates) {
    if (!withRows.has(familyOf(parent))) continue;
    strips[parent].hasRows = true;
    if (strips[child].parent === NONE && !isAround(strips, child, parent))
      Object.assign(strips[child], { parent, key });
  }
  for (const strip of strips)
    for (let at = strip.parent; at !== NONE; at = strips[at].parent) {
      strip.root = at;
      strip.depth += 1;
    }
  for (const { parent, child } of placements) {
    const isField = strips[parent].style.kind === 'object';
    const isOwnTable = uses[child] & Use.indexWritten && strips[parent].isCache;
    strips[child].isValue ||= strips[child].parent === NONE && !isField && !isOwnTable;
  }
  for (const { child } of usage.nestings)
    strips[child].isValue ||= strips[child].parent === NONE && !(uses[child] & Use.indexWritten);
}
