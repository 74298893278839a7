/** The game with every legal choice open. Nothing here assumes the strategy. */
import Fraction from 'fraction.js';

export interface Knowledge {
  /** Pairs of which neither card has been seen. */
  unseen: number;
  /** Seen cards whose partner is unseen. */
  singles: number;
  /** Pairs seen but not yet taken. */
  pairs: number;
}

/** The moves left on average after each legal choice, with best play from then on. */
export type Choices = Record<string, Fraction>;

export interface Analysis {
  best: Fraction;
  first: Choices;
  /** The second card, when an unknown first card matched a known one, and when it was new. */
  afterMatch: Choices;
  afterNew: Choices;
}

export const leastOf = (choices: Choices) =>
  Object.values(choices).reduce((least, value) => (value.lt(least) ? value : least));

/** The average of cases with these counts. A case that cannot happen is never valued. */
function average(...cases: [count: number, value: () => Fraction][]): Fraction {
  const possible = cases.filter(([count]) => count > 0);
  const total = possible.reduce(
    (sum, [count, value]) => sum.add(value().mul(count)),
    new Fraction(0),
  );
  return total.div(possible.reduce((sum, [count]) => sum + count, 0));
}

export function wholeGameSolver(): (knowledge: Knowledge) => Analysis {
  const memo = new Map<string, Analysis>();

  function solve({ unseen, singles, pairs }: Knowledge): Analysis {
    const first: Choices = {};
    const afterMatch: Choices = {};
    const afterNew: Choices = {};
    const fresh = 2 * unseen;
    /** This move, then best play with these changes to what is known. */
    const then = (moreUnseen: number, moreSingles: number, morePairs: number) => () =>
      analyse({
        unseen: unseen + moreUnseen,
        singles: singles + moreSingles,
        pairs: pairs + morePairs,
      }).best.add(1);

    if (singles > 0) {
      afterMatch.take = then(0, -1, 0)();
      if (fresh + singles > 1)
        afterMatch.look = average([singles - 1, then(0, -2, 2)], [fresh, then(-1, 0, 1)]);
      if (singles + pairs > 1) afterMatch.miss = then(0, -1, 1)();
    }
    if (unseen > 0) {
      afterNew.explore = average(
        [1, then(-1, 0, 0)],
        [singles, then(-1, 0, 1)],
        [fresh - 2, then(-2, 2, 0)],
      );
      if (singles + pairs > 0) afterNew.revisit = then(-1, 1, 0)();
    }
    if (pairs > 0) first.collect = then(0, 0, -1)();
    if (fresh + singles > 0) {
      first.unknown = average(
        [singles, () => leastOf(afterMatch)],
        [fresh, () => leastOf(afterNew)],
      );
      if (singles > 0)
        first.known = average(
          [1, then(0, -1, 0)],
          [singles - 1, then(0, -1, 1)],
          [fresh, then(-1, 1, 0)],
        );
      if (pairs > 0) first.paired = average([singles, then(0, -1, 1)], [fresh, then(-1, 1, 0)]);
    }
    const best = unseen + singles + pairs > 0 ? leastOf(first) : new Fraction(0);
    // Two known cards that differ change nothing, and only cost their move.
    if (singles + pairs > 1) first.idle = best.add(1);
    return { best, first, afterMatch, afterNew };
  }

  function analyse(knowledge: Knowledge): Analysis {
    const key = `${knowledge.unseen} ${knowledge.singles} ${knowledge.pairs}`;
    const analysis = memo.get(key) ?? solve(knowledge);
    memo.set(key, analysis);
    return analysis;
  }
  return analyse;
}
