import { range } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import { cellCount } from '../model/recurrence';
import { JUDGE_LIMITS, type Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import { expectedMoves } from '../model/solve-table';

export interface Size {
  cards: number;
  expected: number;
  /** Velleman and Warrington's estimate, arXiv 1208.4854. */
  estimate: number;
  best: number;
  worst: number;
  cells: number;
}

/** `curve` samples the decks up to this one. */
export type GrowthEvent = { type: 'size-solved'; curve: Size[] } & Size;

export interface GrowthFrame {
  size: GrowthEvent;
  before?: Size;
}

export const MOVES_A_PAIR = 3 - 2 * Math.LN2;
export const OFFSET = 7 / 8 - 2 * Math.LN2;
const STOPS = [4, 8, 16, 26, 52, 104, 250, 500, 1250, 2500];
const SAMPLES = 26;

export default smallTracer<Deck, GrowthEvent, GrowthFrame>({
  reader: deckReader({ ...JUDGE_LIMITS, least: 2 }),
  isHeavy: ({ cards }) => cards > 1000,
  *solve({ cards: deck }) {
    const moves = expectedMoves(range(0, deck / 2).map((pairs) => 2 * pairs));
    const sizeOf = (pairs: number): Size => ({
      cards: 2 * pairs,
      expected: moves[pairs],
      estimate: MOVES_A_PAIR * pairs + OFFSET,
      best: pairs,
      worst: 2 * pairs - 1,
      cells: cellCount(2 * pairs),
    });
    for (const cards of [...STOPS.filter((stop) => stop < deck), deck]) {
      const sampled = new Set(
        range(0, SAMPLES).map((sample) => 1 + Math.round(((cards / 2 - 1) * sample) / SAMPLES)),
      );
      yield { type: 'size-solved', ...sizeOf(cards / 2), curve: [...sampled].map(sizeOf) };
    }
  },
  fold: (past) => ({ size: past[past.length - 1], before: past.at(-2) }),
  moment: ({ cards }) => `cards-${cards}`,
});
