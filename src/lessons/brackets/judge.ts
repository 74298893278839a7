import type { Judge } from '$lib/trace/tracer';
import { edgeOf } from './model/edges';
import { winnerOf } from './model/forest';
import { forestOf, stringReader, type Brackets } from './model/read-strings';
import { winningPairs } from './model/targets';

export default {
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
