/** The part of a forest that is on show. The string and the tree are both drawn from it. */
import type { Box } from '$lib/figures/geometry';
import { counted, grouped, range } from '$lib/trace/numbers';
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

export interface Sprig {
  key: string;
  /** What a screen reader calls it. */
  name: string;
  /** The pair that it is, for pointing. */
  pair?: number;
  /** Stands for `count` pairs: neighbouring groups, all that is outside its child, or a stalk. */
  fold?: { kind: 'run' | 'outside' | 'stalk'; count: number; run?: Run };
  children: Sprig[];
  look?: 'unseen' | 'faint' | 'hollow' | 'coin' | 'won' | 'doomed' | 'gone';
  isFocus?: boolean;
  /** Written on the node. */
  badge?: string;
  /** Its number, in a tree that was given as edges. */
  vertex?: number;
  /** Written on a tag beside it. */
  note?: string;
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

/** A sprig and all under it, in the order of their opening brackets. */
export const flatten = (sprig: Sprig): Sprig[] => [sprig, ...sprig.children.flatMap(flatten)];

function pairSprig(forest: Forest, pair: number): Sprig {
  const shared = { vertex: vertexOf(forest, pair), children: [] };
  return pair === ROOT
    ? { key: 'root', name: 'The whole string', ...shared }
    : { key: `pair-${pair}`, name: `Pair at ${grouped(forest.open[pair] + 1)}`, pair, ...shared };
}

export function fitsWhole(forest: Forest, room: Room): boolean {
  if (forest.pairs > room.pairs) return false;
  const leaves = range(0, forest.pairs - 1).filter((pair) => sizeOf(forest, pair) === 1);
  return leaves.length <= room.columns && heightOf(forest, ROOT) <= room.rows;
}

/** Folds and their counts need more room than bare nodes. */
const tightened = ({ columns, rows, pairs }: Room): Room => ({
  columns: Math.max(5, Math.floor(columns * 0.6)),
  rows: Math.max(3, Math.floor(rows * 0.5)),
  pairs: Math.floor(pairs * 0.55),
});

/**
 * The path down to `focus`, and as much around it as there is room for, nearest first.
 * It costs what it returns. What is inside a pair that `isShut` is left out.
 */
export function sprigsAround(
  forest: Forest,
  focus: number,
  offered: Room,
  isShut: (pair: number) => boolean = () => false,
): Sprig {
  const isWhole = fitsWhole(forest, offered);
  const room = isWhole ? offered : tightened(offered);
  const waiting: { fold: Sprig; run: Run; owner: Sprig; side: 'left' | 'right' }[] = [];
  let [columns, pairs] = [1, 0];

  function foldOf(owner: Sprig, run: Run, side: 'left' | 'right'): Sprig {
    const count = groupAfter(forest, run[1]) - run[0];
    const fold: Sprig = {
      key: `${side}-of-${owner.key}`,
      name: `${counted(count, 'pair')}, folded`,
      fold: { kind: 'run', count, run },
      children: [],
    };
    // The groups directly inside the focus come before all else.
    waiting[(owner.pair ?? ROOT) === focus ? 'unshift' : 'push']({ fold, run, owner, side });
    return fold;
  }
  function grow(pair: number): Sprig {
    const sprig = pairSprig(forest, pair);
    const run = runInside(forest, pair);
    if (run && (pair === ROOT || !isShut(pair))) sprig.children = [foldOf(sprig, run, 'right')];
    pairs += 1;
    return sprig;
  }

  const focusSprig = grow(focus);
  let [top, topSprig] = [focus, focusSprig];
  for (let height = 1; top !== ROOT; height += 1) {
    const parent = forest.parent[top];
    const [first, last] = runInside(forest, parent) ?? [top, top];
    const added = Number(first < top) + Number(last > top);
    const isCrowded = columns + added > room.columns / 2 || height >= room.rows - 2;
    if (!isWhole && height > 1 && isCrowded) break;
    const sprig = pairSprig(forest, parent);
    sprig.children = [
      ...(first < top ? [foldOf(sprig, [first, groupBefore(forest, top)], 'left')] : []),
      topSprig,
      ...(last > top ? [foldOf(sprig, [groupAfter(forest, top), last], 'right')] : []),
    ];
    [top, topSprig, columns, pairs] = [parent, sprig, columns + added, pairs + 1];
  }

  const deepest = (top === ROOT ? 0 : depthOf(forest, top)) + room.rows - 1;
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const { fold, run, owner, side } = next;
    const [first, last] = run;
    const pair = side === 'left' ? last : first;
    const added = Number(first < last);
    const isTooDeep =
      owner !== focusSprig && depthOf(forest, pair) + Number(sizeOf(forest, pair) > 1) > deepest;
    if (!isWhole && (isTooDeep || columns + added > room.columns || pairs >= room.pairs)) continue;
    columns += added;
    const opened = [grow(pair)];
    if (added && side === 'left')
      opened.unshift(foldOf(owner, [first, groupBefore(forest, pair)], side));
    if (added && side === 'right')
      opened.push(foldOf(owner, [groupAfter(forest, pair), last], side));
    owner.children.splice(owner.children.indexOf(fold), 1, ...opened);
  }

  if (top === ROOT) return topSprig;
  const count = forest.pairs - sizeOf(forest, top);
  if (count === 0) return { ...pairSprig(forest, ROOT), children: [topSprig] };
  return {
    key: 'outside',
    name: `${counted(count, 'pair')} outside`,
    fold: { kind: 'outside', count },
    children: [topSprig],
  };
}

/** All of a short string. `pairs` renumbers its pairs, so that they keep their identity. */
export function sprigsOf(
  text: string,
  dress: (pair: number) => Partial<Sprig> = () => ({}),
  pairs?: number[],
): Sprig {
  const root = sprigsAround(solveForest(text), ROOT, {
    columns: Infinity,
    rows: Infinity,
    pairs: Infinity,
  });
  for (const sprig of flatten(root)) {
    const pair = sprig.pair === undefined ? ROOT : (pairs?.[sprig.pair] ?? sprig.pair);
    Object.assign(sprig, sprig === root ? {} : { pair, key: `pair-${pair}` }, dress(pair));
  }
  return root;
}
