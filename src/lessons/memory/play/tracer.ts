import { quote, InputError } from '$lib/base/input-error';
import { smallTracer } from '$lib/trace/small-tracer';
import { dealReader, type Dealt } from '../model/read-deals';
import { expectedMoves } from '../model/solve-table';
import { movesFor, type Deal, type Rule } from '../model/strategy';

export type PlayOptions = { flips: string } & Record<
  'recall' | 'coach' | 'line' | 'list',
  'off' | 'on'
>;

export type PlayEvent =
  | { type: 'cards-dealt'; cards: number }
  /** `first` is the move's first card, if this is its second. */
  | {
      type: 'card-turned';
      card: number;
      rank: number;
      move: number;
      first?: number;
      isMatch: boolean;
    }
  | { type: 'game-over'; moves: number; strategy: number; expected: number };

type CardTurned = Extract<PlayEvent, { type: 'card-turned' }>;

export interface PlayFrame {
  event: PlayEvent;
  deal: Deal;
  flips: number[];
  taken: number[];
  /** The cards of this move, or of the miss just made, which stay up until the next flip. */
  shown: number[];
  /** What the strategy would turn next, knowing what the player has seen. */
  advice?: { card: number; rule: Rule };
}

const MOST_FLIPS = 1000;
const SWITCH = { initial: 'off', values: ['off', 'on'], displayOnly: true } as const;

function advise(deal: Deal, flips: number[], taken: number[]): PlayFrame['advice'] {
  const knownPartnerOf = (card: number) =>
    flips.find((other) => other !== card && deal[other] === deal[card]);
  const unknown = deal.findIndex((_, card) => !flips.includes(card));
  if (flips.length % 2 === 1) {
    const partner = knownPartnerOf(flips[flips.length - 1]);
    return partner === undefined ? { card: unknown, rule: 3 } : { card: partner, rule: 2 };
  }
  const paired = flips.find((card) => !taken.includes(card) && knownPartnerOf(card) !== undefined);
  if (paired !== undefined) return { card: paired, rule: 4 };
  return unknown < 0 ? undefined : { card: unknown, rule: 1 };
}

const endsMove = (event: PlayEvent): event is CardTurned & { first: number } =>
  event.type === 'card-turned' && event.first !== undefined;

export default smallTracer<Dealt, PlayEvent, PlayFrame, PlayOptions>({
  reader: dealReader,
  options: {
    flips: { initial: '', perInput: true },
    recall: SWITCH,
    coach: SWITCH,
    line: SWITCH,
    /** Draws each move so far, for the short games that the text tells. */
    list: { ...SWITCH, perInput: true },
  },
  *solve({ cards, deal }, { options }) {
    yield { type: 'cards-dealt', cards };
    const flips = options.flips.split('.').filter(Boolean);
    if (flips.length > MOST_FLIPS)
      throw new InputError(`A game is limited to ${MOST_FLIPS} flips. Deal again.`);
    const taken = new Set<number>();
    let first: number | undefined;
    for (const [index, flip] of flips.entries()) {
      const card = Number(flip) - 1;
      if (!(card in deal) || taken.has(deal[card]) || card === first) {
        throw new InputError(
          `The link’s flip ${index + 1}, ${quote(flip)}, is not a face-down card. Deal again to start afresh.`,
        );
      }
      const isMatch = first !== undefined && deal[first] === deal[card];
      yield { type: 'card-turned', card, rank: deal[card], move: (index >> 1) + 1, first, isMatch };
      if (isMatch) taken.add(deal[card]);
      first = first === undefined ? card : undefined;
    }
    if (taken.size < cards / 2) return;
    yield {
      type: 'game-over',
      moves: flips.length / 2,
      strategy: movesFor(deal),
      expected: expectedMoves([cards])[0],
    };
  },
  fold(past, { deal }) {
    const turns = past.filter((event) => event.type === 'card-turned');
    const flips = turns.map(({ card }) => card);
    const taken = flips.filter((_, index) => turns[index | 1]?.isMatch);
    const shown = flips.slice(flips.length % 2 ? -1 : -2);
    return {
      event: past[past.length - 1],
      deal,
      flips,
      taken,
      shown,
      advice: advise(deal, flips, taken),
    };
  },
  moment: (event) => (endsMove(event) ? `move-${event.move}` : undefined),
  grains: { move: endsMove },
});
