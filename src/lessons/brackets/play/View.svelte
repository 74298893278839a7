<script lang="ts">
  import type { GameOptions } from '$lib/engines/game/match';
  import { cutTop } from '$lib/figures/geometry';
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
  import { treeOf, type PairNode } from '../figures/pair-tree';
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
  const dress = (pair: number): Partial<PairNode> => ({
    vertex: vertexOf(start, pair),
    look: pair === ROOT ? undefined : lookOf(pair),
  });
  /** The tree keeps a ghost of the branch that the last move cut. */
  const before = $derived(frame.turns.at(-1)?.from ?? frame.position);
  const root = $derived(treeOf(before.text, dress, before.pairs));
  const pointer = new Pointer(
    () => root,
    (pair) => match.play(String(forest.open[pairs.indexOf(pair)] + 1)),
  );

  const { string, rest } = $derived(underString(width, height));
  const [treeBox, barBox] = $derived(cutTop(rest, rest.height - BAR_HEIGHT));
</script>

<BracketString
  box={string}
  glyphs={glyphsOf(treeOf(text, dress, pairs))}
  {pointer}
  isNumbered
  fades
/>
<PairTree box={treeBox} {root} {pointer} fades />
<GameBar box={barBox} {match} describe={(move) => orderDeleting(frame, move)} />
