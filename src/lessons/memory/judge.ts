import type { Judge } from '$lib/check/judge';
import problem from './check/problem';
import { indexOf } from './model/recurrence';
import type { Deck } from './model/read-deck';
import { deckReader } from './model/read-decks';
import { expectedMoves, MOST_EXACT_CARDS, solveTable } from './model/solve-table';

export default {
  problem,
  reader: deckReader(),
  *answers(decks, inFull) {
    const sizes = decks.map(({ cards }) => cards);
    const expected = expectedMoves(sizes);
    if (!inFull) return yield* expected.map((moves) => moves.toFixed(10));
    const { exact = [] } = solveTable(
      sizes.reduce((most, cards) => (cards > MOST_EXACT_CARDS ? most : Math.max(most, cards)), 0),
    );
    for (const [index, cards] of sizes.entries()) {
      yield {
        cards,
        expected: expected[index],
        exact: exact[indexOf({ cards, known: 0 })] ?? null,
      };
    }
  },
} satisfies Judge<Deck>;
