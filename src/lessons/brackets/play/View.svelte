<script lang="ts">
  import type { GameOptions } from '$lib/engines/game/match';
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { vertexOf } from '../model/edges';
  import { ROOT, sizeOf, solveForest } from '../model/forest';
  import { forestOf } from '../model/read-strings';
  import { orderDeleting, type PlayFrame } from './words';
  import BracketString from '../figures/BracketString.svelte';
  import GameBar, { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import { Match } from '../figures/match.svelte';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { fitsWhole, treeOf, type PairNode } from '../figures/pair-tree';
  import PairTree from '../figures/PairTree.svelte';

  const { frame, options, width, height, actions }: ViewProps<unknown, PlayFrame, GameOptions> =
    $props();

  const match = new Match(() => ({ frame, options, actions }));
  const { text, pairs } = $derived(frame.position);
  const forest = $derived(solveForest(text));
  const doomed = $derived.by(() => {
    const chosen = forest.pairAt[Number(match.chosen) - 1];
    return match.chosen ? pairs.slice(chosen, chosen + sizeOf(forest, chosen)) : [];
  });
  const start = $derived(forestOf(frame.input));
  const lookOf = (pair: number) =>
    !pairs.includes(pair) ? 'gone' : doomed.includes(pair) ? 'doomed' : undefined;
  const styleOf = (pair: number): Partial<PairNode> => ({
    vertex: vertexOf(start, pair) ?? (pair === ROOT ? undefined : start.open[pair] + 1),
    ...(pair !== ROOT && { name: `Pair ${start.open[pair] + 1}` }),
    look: pair === ROOT ? undefined : lookOf(pair),
  });
  /** The tree keeps a ghost of the branch that the last move cut. */
  const before = $derived(frame.turns.at(-1)?.from ?? frame.position);
  const root = $derived(treeOf(before.text, styleOf, before.pairs));
  const moveOf = (pair: number) => String(forest.open[pairs.indexOf(pair)] + 1);
  /** Pointing at a pair chooses its move, as in the other games. */
  class MovePointer extends Pointer {
    override targetOf(pair?: number) {
      return pair !== undefined && frame.moves.includes(moveOf(pair))
        ? match.targetOf(moveOf(pair))
        : undefined;
    }
  }
  const pointer = new MovePointer(
    () => root,
    (pair) => match.play(moveOf(pair)),
  );

  const [table, barBox] = $derived(cutTop(boxOf(width, height), height - BAR_HEIGHT));
  /** The string as it began decides the layout, so that no move shifts it. */
  const lines = $derived(
    Math.ceil((2 * start.pairs) / Math.floor(width / (start.pairs > 20 ? 12 : 7))),
  );
  const { string, rest } = $derived.by(() => {
    if (lines <= 1) return underString(width, table.height);
    const [string, rest] = cutTop(table, Math.min(table.height, lines * 44), 2);
    return { string, rest };
  });
  const hasTree = $derived(
    lines <= 1 ||
      fitsWhole(start, { columns: rest.width / 13, rows: rest.height / 13 - 2, pairs: Infinity }),
  );
</script>

<BracketString
  box={hasTree ? string : table}
  glyphs={glyphsOf(treeOf(text, styleOf, pairs))}
  {pointer}
  abreast={lines > 1 ? Math.ceil((2 * start.pairs) / lines) : undefined}
  isNumbered
  fades
/>
{#if hasTree}<PairTree box={rest} {root} {pointer} hasEdges={!!start.vertices} fades />{/if}
<GameBar box={barBox} {match} describe={(move) => orderDeleting(frame, move)} />
