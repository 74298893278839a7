import { gameTracer } from '../game';
import { describePiles, NIM } from '../piles';
import { readPileGames } from '../read-piles';

const PILES = { noun: 'pile', least: 0, most: 12, mostMany: 6, example: '3 5 4' };

export default gameTracer(
  { read: (text, _, ondoubt) => readPileGames(text, PILES, ondoubt), describe: describePiles },
  NIM,
  (piles) => piles,
);
