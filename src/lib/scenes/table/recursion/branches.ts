/** Chooses the calls of a tree that are drawn: all of them if they fit, and otherwise those near the call in hand. */
import { childrenOf, isHit, isLeaf, NONE, type CallTrace } from '../../../program';

export interface Branch {
  key: string;
  /** The node of the call tree. The program itself, above several outermost calls, has `NONE`. */
  node: number;
  /** The call was never run. It is drawn under the hit `standsUnder`, as a copy of `node`. */
  standsUnder?: number;
  children: Branch[];
  /** It stands for the nodes from `node` up to `end`, or for `end` calls that are under way above. */
  fold?: { kind: 'run' | 'outside'; end: number };
}

export interface Room {
  columns: number;
  rows: number;
}

const PROGRAM: Omit<Branch, 'children'> = { key: 'program', node: NONE };

/** The node whose children stand under a node. For a hit in the plain view, that is its original. */
export function bodyOf(callTrace: CallTrace, node: number): number {
  const isUnfolded = node !== NONE && callTrace.plainCounts && isHit(callTrace, node);
  return isUnfolded ? callTrace.recursion.originals[node] : node;
}

const hasChildren = (callTrace: CallTrace, { node, fold }: Branch) =>
  !fold && (node === NONE || !isLeaf(callTrace.tree, bodyOf(callTrace, node)));

/** A call that was run has the same key in every view, so that it glides from one to the next. */
const realBranch = ({ tree }: CallTrace, node: number): Branch =>
  node === NONE ? { ...PROGRAM, children: [] } : { key: `${tree.calls[node]}`, node, children: [] };

function childBranch(callTrace: CallTrace, parent: Branch, node: number): Branch {
  const isCopy = bodyOf(callTrace, parent.node) !== parent.node;
  const standsUnder = parent.standsUnder ?? (isCopy ? parent.node : undefined);
  if (standsUnder === undefined) return realBranch(callTrace, node);
  return { key: `${parent.key}.${node}`, node, standsUnder, children: [] };
}

/** At most `most` branches: the children around `middle`, and a fold for the rest on each side. */
function childBranches(callTrace: CallTrace, parent: Branch, most: number, middle?: number) {
  const { ends, previous } = callTrace.tree;
  const body = bodyOf(callTrace, parent.node);
  const end = body === NONE ? ends.length : ends[body];
  let shown = childrenOf(callTrace.tree, body, most + 1);
  if (shown.length > most) {
    shown = [middle ?? body + 1];
    const count = () =>
      shown.length + Number(shown[0] > body + 1) + Number(ends[shown[shown.length - 1]] < end);
    while (count() < most) {
      const after = ends[shown[shown.length - 1]];
      const goesLeft = previous[shown[0]] !== NONE && (shown.length % 2 === 1 || after >= end);
      shown = goesLeft ? [previous[shown[0]], ...shown] : [...shown, after];
    }
  }
  const run = (side: string, from: number, to: number): Branch[] => {
    if (from >= to) return [];
    const first = childBranch(callTrace, parent, from);
    return [{ ...first, key: `${parent.key}-${side}`, fold: { kind: 'run', end: to } }];
  };
  return [
    ...run('before', body + 1, shown[0]),
    ...shown.map((node) => childBranch(callTrace, parent, node)),
    ...run('after', ends[shown[shown.length - 1]], end),
  ];
}

const topOf = ({ tree }: CallTrace) => (tree.ends[0] < tree.ends.length ? NONE : 0);

/**
 * Opens branches, the nearest first, for as long as there is room. `columns` is how many more leaves
 * may be added. It returns whether nothing is left closed.
 */
function grow(callTrace: CallTrace, closed: [Branch, number][], { columns, rows }: Room): boolean {
  let spare = columns;
  let isWhole = true;
  // The loop also visits what it adds to the list.
  for (const [branch, row] of closed) {
    if (!hasChildren(callTrace, branch)) continue;
    const body = bodyOf(callTrace, branch.node);
    const children = childrenOf(callTrace.tree, body, spare + 2);
    if (row + 1 >= rows || children.length > spare + 1) {
      isWhole = false;
      continue;
    }
    spare -= children.length - 1;
    branch.children = children.map((node) => childBranch(callTrace, branch, node));
    closed.push(...branch.children.map((child): [Branch, number] => [child, row + 1]));
  }
  return isWhole;
}

/** The whole tree, if it has at most this many leaves and levels. */
export function wholeTree(callTrace: CallTrace, { columns, rows }: Room): Branch | undefined {
  const root = realBranch(callTrace, topOf(callTrace));
  return grow(callTrace, [[root, 0]], { columns: columns - 1, rows }) ? root : undefined;
}

const LEAST_CHILDREN = 3;
const MOST_CHILDREN = 7;
const LEAST_ROWS = 3;

/** The calls that lead to `focus`, each with its neighbours, and the children of `focus`. */
function pathTo(callTrace: CallTrace, focus: number, rows: number, most: number) {
  const { parents, depths } = callTrace.tree;
  const top = topOf(callTrace);
  const path = [focus];
  // A row is kept for the children even of a leaf, so that the tree stays still, if it can be spared.
  const keepsRow = rows > LEAST_ROWS + 1 || hasChildren(callTrace, realBranch(callTrace, focus));
  while (path[0] !== top && path.length < rows - Number(keepsRow)) path.unshift(parents[path[0]]);
  // The fold for the calls above takes a row of its own.
  const isCut = path[0] !== top;
  if (isCut) path.shift();
  const root = realBranch(callTrace, path[0]);
  const closed: [Branch, number][] = [];
  let branch = root;
  let leaves = 1;
  for (let level = 0; level < path.length && hasChildren(callTrace, branch); level += 1) {
    const next = path.at(level + 1);
    const children = childBranches(callTrace, branch, most, next);
    const row = level + Number(isCut) + 1;
    const onPath = children.find(({ node, fold }) => node === next && !fold);
    branch.children = children;
    leaves += children.length - 1;
    const others = children.filter((child) => child !== onPath);
    closed.unshift(...others.map((child): [Branch, number] => [child, row]));
    branch = onPath ?? branch;
  }
  const outside: Branch = {
    key: 'outside',
    node: NONE,
    children: [root],
    fold: { kind: 'outside', end: depths[path[0]] },
  };
  return { root: isCut && depths[path[0]] > 0 ? outside : root, closed, leaves };
}

/** The part of the tree around a node, or around its top. Its cost does not grow with the tree. */
export function treeAround(callTrace: CallTrace, node: number, room: Room): Branch {
  const focus = node === NONE ? topOf(callTrace) : node;
  let rows = Math.max(room.rows, LEAST_ROWS);
  let most = Math.max(LEAST_CHILDREN, Math.min(room.columns, MOST_CHILDREN));
  let path = pathTo(callTrace, focus, rows, most);
  while (path.leaves > room.columns && (most > LEAST_CHILDREN || rows > LEAST_ROWS)) {
    if (most > LEAST_CHILDREN) most -= 1;
    else rows -= 1;
    path = pathTo(callTrace, focus, rows, most);
  }
  const columns = Math.max(0, room.columns - path.leaves);
  grow(callTrace, path.closed, { columns, rows: Math.max(room.rows, LEAST_ROWS) });
  return path.root;
}
