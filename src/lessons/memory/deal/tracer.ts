import { smallTracer } from '$lib/trace/small-tracer';
import { dealReader, type Dealt } from '../model/read-deals';
import { expectedMoves } from '../model/solve-table';
import { playRounds, type Deal, type Round } from '../model/strategy';

export type DealEvent =
  | { type: 'cards-dealt'; cards: number }
  /** `move` counts the round's first move. */
  | ({
      type: 'first-turned' | 'second-turned' | 'pair-collected' | 'round-ended';
      move: number;
    } & Round)
  | { type: 'game-over'; moves: number; expected: number };

export interface DealFrame {
  event: DealEvent;
  deal: Deal;
  /** The rounds that are over. */
  rounds: Round[];
}

const WORDS = {
  'first-turned': 'first',
  'second-turned': 'second',
  'pair-collected': 'collect',
  'round-ended': 'after',
};

export default smallTracer<Dealt, DealEvent, DealFrame>({
  reader: dealReader,
  *solve({ cards, deal }) {
    yield { type: 'cards-dealt', cards };
    let move = 1;
    for (const round of playRounds(deal)) {
      yield { type: 'first-turned', move, ...round };
      yield { type: 'second-turned', move, ...round };
      if (round.branch === 3) yield { type: 'pair-collected', move, ...round };
      yield { type: 'round-ended', move, ...round };
      move += round.branch === 3 ? 2 : 1;
    }
    yield { type: 'game-over', moves: move - 1, expected: expectedMoves([cards])[0] };
  },
  fold: (past, { deal }) => ({
    event: past[past.length - 1],
    deal,
    rounds: past.flatMap((event) => (event.type === 'round-ended' ? event : [])),
  }),
  moment: (event) => ('move' in event ? `${WORDS[event.type]}-${event.move}` : undefined),
  landmark: (event) => (event.type === 'first-turned' ? `from move ${event.move}` : undefined),
  grains: { move: ({ type }) => type === 'round-ended' },
});
