/** A peel frame as things to draw: the rewritten tree, and the piles that it stands for. */
import { range } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { coinsInside, coinsOf } from '../model/coins';
import { groupAfter, insideOf, ROOT, xorOfRun, type Forest } from '../model/forest';
import { blocksOf, survives } from '../model/nimbers';
import type { PeelFrame } from './tracer';
import type { Coin, Pile, WaitingCoin } from '$lib/figures/piles/pile';
import { flatten } from '$lib/figures/tree/item';
import { fitsWhole, treeAround, type Room, type PairNode } from '../figures/pair-tree';

/** A taller pile is a labelled bar. */
const MOST_COINS = 12;
const MOST_STALK_WHEN_FOLDED = 2;

export const isMatching = ({ event }: PeelFrame) =>
  event.type === 'string-read' || event.type === 'pair-matched';
export const isLinedUp = ({ event }: PeelFrame) =>
  ['piles-lined-up', 'bits-cancelled', 'winner-found'].includes(event.type);

const coinOf = (pair: number): Coin => ({ key: `coin-${pair}`, id: pair });

/** A pile's coins as a chain of pairs, its top coin outermost. */
function stalkOf(size: number, coins: () => number[], longest: number, key: string): PairNode[] {
  const name = `Pile of ${counted(size, 'coin')}`;
  if (size > longest)
    return [{ key, name, fold: { kind: 'stalk', count: size }, look: 'gold', children: [] }];
  return coins().reduce<PairNode[]>(
    (children, pair, below) => [
      {
        key: `pair-${pair}`,
        name: below + 1 === size ? name : 'Coin',
        id: pair,
        look: 'gold',
        children,
      },
    ],
    [],
  );
}

function splitIntoBlocks(piles: Pile[], isCancelled: boolean): void {
  const sizes = piles.map(({ size }) => size);
  for (const [index, pile] of piles.entries()) {
    pile.isFocus = true;
    const blockOf = blocksOf(pile.coins ? pile.size : 0).flatMap((block) =>
      range(1, block).map(() => block),
    );
    for (const [height, coin] of pile.coins?.entries() ?? []) {
      coin.isApart = height > 0 && blockOf[height] !== blockOf[height - 1];
      if (isCancelled && !survives(sizes, index, blockOf[height])) coin.look = 'cancelled';
    }
  }
}

function matched(forest: Forest, latest: number, room: Room): PairNode {
  const root = treeAround(forest, latest, room);
  for (const item of flatten(root)) {
    if ((item.id ?? item.fold?.run?.[0] ?? ROOT) > latest) item.look = 'unseen';
    item.isFocus = item.id === latest;
  }
  return root;
}

export interface Peeled {
  root: PairNode;
  piles: Pile[];
  waiting: WaitingCoin[];
  /** The sizes of the piles directly inside the pair in hand. */
  inHand: number[];
}

export function peeled(frame: PeelFrame, room: Room): Peeled {
  const { forest, event, done, pair: focus } = frame;
  const piles: Pile[] = [];
  const waiting: WaitingCoin[] = [];
  // The first step shows the whole tree, and the matching then grows it afresh.
  if (event.type === 'string-read')
    return { root: treeAround(forest, ROOT, room), piles, waiting, inHand: [] };
  if (isMatching(frame)) return { root: matched(forest, focus, room), piles, waiting, inHand: [] };

  const isSolved = (pair: number) => forest.close[pair] < done;
  const longest = fitsWhole(forest, room) ? MOST_COINS : MOST_STALK_WHEN_FOLDED;
  let inHand: Pile[] = [];

  function straighten(
    key: string,
    size: number,
    coins: () => number[],
    isFocus: boolean,
  ): PairNode[] {
    piles.push({ key, size, coins: size > MOST_COINS ? undefined : coins().map(coinOf), isFocus });
    return stalkOf(size, coins, longest, key);
  }
  function rewrite(item: PairNode): PairNode[] {
    const { key, id: pair = ROOT, fold } = item;
    const isFocus = pair === focus && !fold;
    if (fold?.run) {
      if (!isSolved(fold.run[1])) return [item];
      const isOneGroup = groupAfter(forest, fold.run[0]) > fold.run[1];
      piles.push({
        key,
        size: xorOfRun(forest, fold.run),
        remark: isOneGroup ? undefined : 'rest',
      });
      return [{ ...item, look: 'gold' }];
    }
    if (pair !== ROOT && isSolved(pair)) {
      return straighten(key, forest.value[pair], () => coinsOf(forest, pair), isFocus).map(
        (top) => ({ ...top, isFocus }),
      );
    }
    const first = piles.length;
    const isWaiting = pair !== ROOT && forest.open[pair] < done;
    if (isWaiting) waiting.push({ ...coinOf(pair), look: 'hollow', first, level: waiting.length });
    const children =
      isFocus && event.type === 'piles-merged'
        ? straighten(
            `inside-${pair}`,
            insideOf(forest, pair),
            () => coinsInside(forest, pair),
            true,
          )
        : item.children.flatMap(rewrite);
    if (isFocus) inHand = piles.slice(first);
    return [{ ...item, children, isFocus, look: isWaiting ? 'hollow' : undefined }];
  }

  const [root] = rewrite(treeAround(forest, focus, room, isSolved));
  if (isLinedUp(frame)) splitIntoBlocks(inHand, event.type === 'bits-cancelled');
  return { root, piles, waiting, inHand: inHand.map(({ size }) => size) };
}
