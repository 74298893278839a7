import { cellCount, indexOf, possibleFrom, stateAt } from '../model/recurrence';

/** The probability that a game takes each number of moves, by pushing probability down the table. */
export function movesDistribution(cards: number): number[] {
  const reaching = Array.from({ length: cellCount(cards) }, () => new Float64Array(cards + 1));
  reaching[reaching.length - 1][0] = 1;
  for (let cell = reaching.length - 1; cell > 0; cell -= 1) {
    for (const { chance, moves, next } of possibleFrom(stateAt(cell))) {
      const from = reaching[cell];
      const to = reaching[indexOf(next)];
      for (let made = 0; made + moves <= cards; made += 1)
        to[made + moves] += from[made] * chance.value;
    }
  }
  return [...reaching[0]];
}
