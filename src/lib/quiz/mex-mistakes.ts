import { xorOf } from '../engines/game/game';
import type { Mistake } from './question';

export const MEX_HINT =
  'List the values that one move can reach. Count up from 0 to the first number that is not among them.';

export const mexMistakes = (reached: number[]): Mistake<number>[] => [
  {
    id: 'largest',
    gives: Math.max(...reached) + 1,
    message: 'That is one more than the largest. The mex is the first gap, which may come earlier.',
  },
  {
    id: 'xor-for-mex',
    gives: xorOf(reached),
    message:
      'That is the xor of the moves. Xor is for games side by side; a choice between moves takes the mex.',
  },
];
