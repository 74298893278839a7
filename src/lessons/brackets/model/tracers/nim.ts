import { gameTracer } from '../game';
import { describePiles, NIM, readCounts } from '../piles';

const PILES = { noun: 'pile', least: 0, most: 12, mostMany: 6, example: '3 5 4' };

export default gameTracer(
  { read: (text) => [readCounts(text, PILES)], describe: describePiles },
  NIM,
  (piles) => piles,
);
