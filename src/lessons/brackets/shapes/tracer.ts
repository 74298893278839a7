import { range } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import {
  groupAfter,
  groupsIn,
  groupText,
  grundyOf,
  heightOf,
  ROOT,
  sizeOf,
  solveForest,
  textWithout,
  type Forest,
} from '../model/forest';
import { forestOf, stringReader, type Brackets } from '../model/read-strings';

/** A top-level group, with the editorial's type: 1 is `()`, 2 a longer chain, 3 anything else. */
export interface Group {
  pair: number;
  text: string;
  kind: 1 | 2 | 3;
  pairs: number;
  height: number;
  value: number;
  /** What it is worth after deleting each of its pairs, in order. */
  reached: number[];
}

export type ShapesEvent =
  | { type: 'groups-found'; groups: Group[] }
  | { type: 'group-typed' | 'guesses-made' | 'guesses-judged'; group: number; open: number }
  | { type: 'move-mirrored'; group: number; pair: number; open: number; leaves: number }
  | { type: 'piles-listed'; values: number[]; xor: number };

export interface ShapesFrame {
  event: ShapesEvent;
  forest: Forest;
  groups: Group[];
  /** How many groups have their type, and how many their pile. */
  typed: number;
  piled: number;
}

function groupOf(forest: Forest, pair: number): Group {
  const text = groupText(forest, pair);
  const pairs = sizeOf(forest, pair);
  const height = heightOf(forest, pair);
  const alone = solveForest(text);
  const reached = range(0, pairs - 1).map((inner) => grundyOf(textWithout(alone, inner)));
  return {
    pair,
    text,
    kind: pairs === 1 ? 1 : pairs === height ? 2 : 3,
    pairs,
    height,
    value: alone.grundy,
    reached,
  };
}

const WORDS: Record<string, string | undefined> = {
  'group-typed': 'type',
  'guesses-made': 'guess',
  'guesses-judged': 'verdict',
  'move-mirrored': 'move',
};

export default smallTracer<Brackets, ShapesEvent, ShapesFrame>({
  reader: stringReader({ pairs: 12, why: 'for showing every move' }),
  *solve(input) {
    const forest = forestOf(input);
    const groups = groupsIn(forest, ROOT).map((pair) => groupOf(forest, pair));
    yield { type: 'groups-found', groups };
    for (const [group, { pair: first, kind, reached }] of groups.entries()) {
      const open = forest.open[first] + 1;
      yield { type: 'group-typed', group, open };
      if (kind === 3) yield { type: 'guesses-made', group, open };
      for (const pair of range(first, groupAfter(forest, first) - 1).reverse()) {
        yield {
          type: 'move-mirrored',
          group,
          pair,
          open: forest.open[pair] + 1,
          leaves: reached[pair - first],
        };
      }
      if (kind === 3) yield { type: 'guesses-judged', group, open };
    }
    yield { type: 'piles-listed', values: groups.map(({ value }) => value), xor: forest.grundy };
  },
  fold(past, input) {
    const event = past[past.length - 1];
    const groups = past.find((one) => one.type === 'groups-found')?.groups ?? [];
    const typed = past.filter(({ type }) => type === 'group-typed').length;
    const isInDoubt =
      'group' in event && groups[event.group].kind === 3 && event.type !== 'guesses-judged';
    return {
      event,
      forest: forestOf(input),
      groups,
      typed,
      piled: typed - Number(isInDoubt),
    };
  },
  moment: (event) => ('open' in event ? `${WORDS[event.type]}-${event.open}` : undefined),
  landmark: (event) => (event.type === 'group-typed' ? `group ${event.group + 1}` : undefined),
  grains: { group: ({ type }) => type === 'group-typed' },
});
