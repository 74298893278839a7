/** The part of a forest that is on show. The string and the tree are both drawn from it. */
import type { Box } from '$lib/figures/geometry';
import { flatten, type TreeItem } from '$lib/figures/tree/item';
import { clamp, grouped, range } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { vertexOf } from '../model/edges';
import {
  depthOf,
  groupAfter,
  groupBefore,
  heightOf,
  ROOT,
  runInside,
  sizeOf,
  solveForest,
  type Forest,
  type Run,
} from '../model/forest';

/** A node of the tree. Its `id` is the pair that it is. */
export interface PairNode extends TreeItem {
  /** What a screen reader calls it. */
  name: string;
  fold?: TreeItem['fold'] & { run?: Run };
}

export interface Room {
  columns: number;
  rows: number;
  pairs: number;
}

export const roomIn = (tree: Box, string: Box): Room => ({
  columns: Math.floor(tree.width / 26),
  rows: Math.max(4, Math.floor(tree.height / 19) - 1),
  pairs: Math.floor(string.width / 19),
});

function pairNode(forest: Forest, pair: number): PairNode {
  const shared = { vertex: vertexOf(forest, pair), children: [] };
  return pair === ROOT
    ? { key: 'root', name: 'The whole string', ...shared }
    : {
        key: `pair-${pair}`,
        name: `Pair at ${grouped(forest.open[pair] + 1)}`,
        id: pair,
        ...shared,
      };
}

export function fitsWhole(forest: Forest, room: Room): boolean {
  if (forest.pairs > room.pairs) return false;
  const leaves = range(0, forest.pairs - 1).filter((pair) => sizeOf(forest, pair) === 1);
  return leaves.length <= room.columns && heightOf(forest, ROOT) <= room.rows;
}

/** A folded tree shows no more than this, so that the pair in hand stands out. */
const MOST_WHEN_FOLDED = { columns: 6, pairs: 10 };

/** Folds and their counts need more room than bare nodes. */
const tightened = ({ columns, rows, pairs }: Room): Room => ({
  columns: clamp(Math.floor(columns * 0.6), 5, MOST_WHEN_FOLDED.columns),
  rows: Math.max(3, Math.floor(rows * 0.5)),
  pairs: Math.min(Math.floor(pairs * 0.55), MOST_WHEN_FOLDED.pairs),
});

/**
 * The path down to `focus`, and as much around it as there is room for, nearest first.
 * It costs what it returns. What is inside a pair that `isShut` is left out.
 */
export function treeAround(
  forest: Forest,
  focus: number,
  offered: Room,
  isShut: (pair: number) => boolean = () => false,
): PairNode {
  const isWhole = fitsWhole(forest, offered);
  const room = isWhole ? offered : tightened(offered);
  const waiting: { fold: PairNode; run: Run; owner: PairNode; side: 'left' | 'right' }[] = [];
  let columns = 1;
  let pairs = 0;

  function foldOf(owner: PairNode, run: Run, side: 'left' | 'right'): PairNode {
    const count = groupAfter(forest, run[1]) - run[0];
    const fold: PairNode = {
      key: `${side}-of-${owner.key}`,
      name: `${counted(count, 'pair')}, folded`,
      fold: { kind: 'run', count, run },
      children: [],
    };
    // The groups directly inside the focus come before all else.
    waiting[(owner.id ?? ROOT) === focus ? 'unshift' : 'push']({ fold, run, owner, side });
    return fold;
  }
  function grow(pair: number): PairNode {
    const item = pairNode(forest, pair);
    const run = runInside(forest, pair);
    if (run && (pair === ROOT || !isShut(pair))) item.children = [foldOf(item, run, 'right')];
    pairs += 1;
    return item;
  }

  const focusNode = grow(focus);
  let top = focus;
  let topNode = focusNode;
  for (let height = 1; top !== ROOT; height += 1) {
    const parent = forest.parent[top];
    const [first, last] = runInside(forest, parent) ?? [top, top];
    const added = Number(first < top) + Number(last > top);
    const isCrowded = columns + added > room.columns / 2 || height >= room.rows - 2;
    if (!isWhole && height > 1 && isCrowded) break;
    const item = pairNode(forest, parent);
    item.children = [
      ...(first < top ? [foldOf(item, [first, groupBefore(forest, top)], 'left')] : []),
      topNode,
      ...(last > top ? [foldOf(item, [groupAfter(forest, top), last], 'right')] : []),
    ];
    [top, topNode, columns, pairs] = [parent, item, columns + added, pairs + 1];
  }

  const deepest = (top === ROOT ? 0 : depthOf(forest, top)) + room.rows - 1;
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { fold, run, owner, side } = next;
    const [first, last] = run;
    const pair = side === 'left' ? last : first;
    const added = Number(first < last);
    const isTooDeep =
      owner !== focusNode && depthOf(forest, pair) + Number(sizeOf(forest, pair) > 1) > deepest;
    if (!isWhole && (isTooDeep || columns + added > room.columns || pairs >= room.pairs)) continue;
    columns += added;
    const opened = [grow(pair)];
    if (added && side === 'left')
      opened.unshift(foldOf(owner, [first, groupBefore(forest, pair)], side));
    if (added && side === 'right')
      opened.push(foldOf(owner, [groupAfter(forest, pair), last], side));
    owner.children.splice(owner.children.indexOf(fold), 1, ...opened);
  }

  if (top === ROOT) return topNode;
  const count = forest.pairs - sizeOf(forest, top);
  if (count === 0) return { ...pairNode(forest, ROOT), children: [topNode] };
  return {
    key: 'outside',
    name: `${counted(count, 'pair')} outside`,
    fold: { kind: 'outside', count },
    children: [topNode],
  };
}

/** All of a short string. `pairs` renumbers its pairs, so that they keep their identity. */
export function treeOf(
  text: string,
  styleOf: (pair: number) => Partial<PairNode> = () => ({}),
  pairs?: number[],
): PairNode {
  const root = treeAround(solveForest(text), ROOT, {
    columns: Infinity,
    rows: Infinity,
    pairs: Infinity,
  });
  for (const item of flatten(root)) {
    const pair = item.id === undefined ? ROOT : (pairs?.[item.id] ?? item.id);
    Object.assign(item, item === root ? {} : { id: pair, key: `pair-${pair}` }, styleOf(pair));
  }
  return root;
}
