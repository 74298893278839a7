/** What every scene says of Grundy values. A lesson adds sentences of its own around these. */
import { listed } from '../../base/numbers';
import { distinct, mex } from '../../engines/game/game';

/** A caption counts the values that moves reach, if there are more than this. */
const MOST_LISTED_VALUES = 12;

/** How a sentence names the players, after its first word. */
export interface PlayerNames {
  first: string;
  second: string;
}

export const PLAYERS: PlayerNames = { first: 'the first player', second: 'the second player' };

export const winnerOf = (value: number, { first, second } = PLAYERS) =>
  value === 0 ? second : first;

/** "values 0 and 2", or "only value 1". */
export function valuesReached(reached: number[]): string {
  const values = distinct(reached);
  return values.length === 1 ? `only value ${values[0]}` : `values ${listed(values)}`;
}

export const askValue = (name: string) => `What is the value of ${name}?`;

export const ASK_WINNER = 'Who wins with best play?';

/** Why a position has its value. `reached` has the value of each of its moves. */
export function explainValue(name: string, reached: number[]): string {
  if (reached.length === 0)
    return `From ${name} there is no move, so the player to move has lost. Its value is 0.`;
  const count = distinct(reached).length;
  const values = count > MOST_LISTED_VALUES ? `${count} different values` : valuesReached(reached);
  return `From ${name}, moves reach ${values}. The first number missing is ${mex(reached)}.`;
}

/** The worked answer to `askValue`. */
export const workedValue = (reached: number[]) =>
  `Its moves reach ${valuesReached(reached)}, so the mex is ${mex(reached)}.`;

export const XOR_OF_PARTS = 'Parts side by side are worth the xor of their values.';

export const XOR_OF_A_MOVE = 'A move that leaves several parts is worth the xor of their values.';

export const tellStartValue = (value: number) => `The start has value ${value}.`;

/** Who wins, and why. The sentence before this one must give the value of the start. */
export const explainWinner = (value: number, { first, second } = PLAYERS) =>
  value === 0
    ? `Every move changes that value, and ${second} can always bring it back to 0, and wins.`
    : `That is not 0, so ${first} wins.`;
