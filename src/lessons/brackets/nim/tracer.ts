import {
  GAME_OPTIONS,
  gameFrame,
  isGameEvent,
  playGame,
  type GameEvent,
  type GameFrame,
  type GameOptions,
} from '$lib/engines/game/match';
import { smallTracer } from '$lib/trace/small-tracer';
import { describePiles, NIM } from '../model/piles';
import { readPileGames } from '../model/read-piles';
import { workOut, type WorkingEvent, type WorkingFrame } from './working';

export type NimOptions = GameOptions & {
  working: 'off' | 'on';
  /** Whether a game shows its piles in blocks, and their xor. The working always does. */
  blocks: 'on' | 'off';
};

/** The game, or the working for the position that it has reached. */
export type NimFrame = { start: number[] } & ({ game: GameFrame<number[]> } | WorkingFrame);

type Event = GameEvent<number[]> | (WorkingEvent & { piles: number[] });

const PILES = { noun: 'pile', least: 0, most: 12, mostMany: 6, example: '3 5 4' };
const MOMENTS: Record<string, string | undefined> = {
  'blocks-cut': 'blocks',
  'blocks-paired': 'xor',
  'pile-chosen': 'choose',
  'coins-taken': 'take',
};

export default smallTracer<number[], Event, NimFrame, NimOptions>({
  reader: {
    read: (text, _, ondoubt) => readPileGames(text, PILES, ondoubt),
    describe: describePiles,
  },
  options: {
    ...GAME_OPTIONS,
    working: { initial: 'off', values: ['off', 'on'] },
    blocks: { initial: 'on', values: ['on', 'off'] },
  },
  *solve(start, settings) {
    const game = [...playGame(NIM, start, settings)];
    if (settings.options.working === 'off') return yield* game;
    const piles = gameFrame(NIM, game).position;
    for (const event of workOut(piles)) yield { ...event, piles };
  },
  fold(past, start) {
    const event = past[past.length - 1];
    return isGameEvent(event)
      ? {
          start,
          game: gameFrame(
            NIM,
            past.filter((one) => isGameEvent(one)),
          ),
        }
      : { start, event, piles: event.piles };
  },
  moment: (event) => (event.type === 'digit-flipped' ? `flip-${event.block}` : MOMENTS[event.type]),
});
