import type { Judge } from '$lib/trace/tracer';
import { solveForest, winnerOf } from './forest';
import { stringReader, textOf, type Brackets } from './read-strings';
import { winningPairs } from './targets';

export default {
  reader: stringReader(),
  *answers(inputs, inFull) {
    for (const input of inputs) {
      const forest = solveForest(textOf(input));
      const { grundy, open } = forest;
      const winner = winnerOf(grundy);
      if (!inFull) yield winner;
      else
        yield {
          grundy,
          winner,
          winningMoves: Array.from(winningPairs(forest), (pair) => open[pair] + 1),
        };
    }
  },
} satisfies Judge<Brackets>;
