import type { Judge } from '$lib/check/judge';
import problem from './check/problem';
import { edgeOf } from './model/edges';
import { winnerOf } from './model/forest';
import { forestOf, stringReader, type Brackets } from './model/read-strings';
import { winningPairs } from './model/targets';

export default {
  problem,
  reader: stringReader(),
  *answers(inputs, inFull) {
    for (const input of inputs) {
      const forest = forestOf(input);
      const { grundy, open } = forest;
      const winner = winnerOf(grundy);
      if (!inFull) {
        yield winner;
        continue;
      }
      const pairs = [...winningPairs(forest)];
      yield {
        grundy,
        winner,
        winningMoves: pairs.map((pair) => open[pair] + 1),
        winningEdges: forest.vertices && pairs.map((pair) => edgeOf(forest, pair)),
      };
    }
  },
} satisfies Judge<Brackets>;
