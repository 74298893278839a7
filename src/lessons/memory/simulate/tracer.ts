import { grouped } from '$lib/base/numbers';
import { seeded } from '$lib/base/random';
import { smallTracer } from '$lib/trace/small-tracer';
import { movesDistribution } from './distribution';
import type { Deck } from '../model/read-deck';
import { deckReader } from '../model/read-decks';
import { expectedMoves } from '../model/solve-table';
import { movesFor, orderedDeal } from '../model/strategy';

export type SimulateOptions = { games: '100' | '1000' | '10000' | '100000' };

export interface Sample {
  type: 'games-played';
  games: number;
  /** The moves of the newest game. */
  latest: number;
  /** Games, by their number of moves. */
  tally: number[];
  mean: number;
  /** Half the width of the 95% confidence band. */
  margin: number;
}

export interface Theory {
  type: 'distribution-found';
  expected: number;
  /** The probability of each number of moves. */
  chances: number[];
  deviation: number;
  games: number;
}

export interface SimulateFrame {
  theory: Theory;
  samples: Sample[];
}

/** The first games come one a step, and then in ever larger batches. */
const STOPS = [10, 15, 20, 30, 50, 70];
const isStop = (games: number) =>
  games <= 10 || STOPS.includes(games / 10 ** (String(games).length - 2));
const Z_95 = 1.96;

export default smallTracer<Deck, Theory | Sample, SimulateFrame, SimulateOptions>({
  reader: deckReader({ least: 2, most: 200, why: 'for a simulation' }),
  options: { games: { initial: '1000', values: ['100', '1000', '10000', '100000'] } },
  isHeavy: ({ cards }, { options }) => cards > 60 || cards * Number(options.games) > 200_000,
  *solve({ cards }, { seed, options }, report) {
    const total = Number(options.games);
    const [expected] = expectedMoves([cards]);
    const chances = movesDistribution(cards);
    const deviation = Math.sqrt(
      chances.reduce((sum, chance, moves) => sum + chance * (moves - expected) ** 2, 0),
    );
    yield { type: 'distribution-found', expected, chances, deviation, games: total };

    const random = seeded(seed);
    const deal = orderedDeal(cards);
    const isSeen = new Uint8Array(cards / 2);
    const tally = chances.map(() => 0);
    for (let games = 1, moves = 0; games <= total; games += 1) {
      const latest = movesFor(random.shuffle(deal), isSeen);
      tally[latest] += 1;
      moves += latest;
      if (games % 1000 === 0) report(games / total);
      if (!isStop(games)) continue;
      yield {
        type: 'games-played',
        games,
        latest,
        tally: [...tally],
        mean: moves / games,
        margin: (Z_95 * deviation) / Math.sqrt(games),
      };
    }
  },
  fold([theory, ...samples]) {
    if (theory.type !== 'distribution-found')
      throw new Error('A simulation begins with its theory.');
    return { theory, samples: samples.filter((event) => event.type === 'games-played') };
  },
  moment: (event) => (event.type === 'games-played' ? `games-${event.games}` : undefined),
  landmark: (event) =>
    event.type === 'games-played' && /^10+$/.test(`${event.games}`)
      ? `${grouped(event.games)} games`
      : undefined,
});
