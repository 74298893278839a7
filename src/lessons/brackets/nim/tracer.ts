import { GAME_OPTIONS, gameTracer } from '$lib/engines/game/match';
import { describePiles, NIM } from '../model/piles';
import { readPileGames } from '../model/read-piles';

const PILES = { noun: 'pile', least: 0, most: 12, mostMany: 6, example: '3 5 4' };

export default gameTracer(
  { read: (text, _, ondoubt) => readPileGames(text, PILES, ondoubt), describe: describePiles },
  NIM,
  (piles) => piles,
  GAME_OPTIONS,
);
