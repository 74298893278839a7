<script lang="ts">
  import { clamp } from '$lib/base/numbers';
  import { cutInTwo, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import type { PeelFrame, PeelTrace } from './tracer';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import Profile from '../figures/Profile.svelte';
  import { fitsWhole, roomIn } from '../figures/pair-tree';
  import PairTree from '../figures/PairTree.svelte';
  import { isLinedUp, isMatching, peeled } from './peeled';

  const { trace, frame, width, height }: ViewProps<PeelTrace, PeelFrame> = $props();

  /** The brackets of a folded string keep this width, in px, however many of them are on show. */
  const FOLDED_PITCH = 22;

  const { forest } = $derived(trace);
  const { profile, string, rest } = $derived(underString(width, height, forest));
  const [treeBox, tableBox] = $derived(
    isNarrow(width) && height < 330
      ? cutLeft(rest, width * 0.48, 2)
      : cutInTwo(rest, width < 700 ? 0.46 : 0.42, 0.52),
  );
  const room = $derived(roomIn(treeBox, string));
  const isWhole = $derived(fitsWhole(forest, room));
  /** A folded tree's nodes are small enough to keep one size through most of its steps. */
  const foldedRadius = $derived(clamp(treeBox.height / 18, 16, 25));
  const { root, piles, waiting, inHand } = $derived(peeled(frame, room));
  const pointer = new Pointer(() => root);

  const hasBinary = $derived(isLinedUp(frame) && inHand.length > 0);
  const hasRowNames = $derived(width >= 800 && inHand.every((size) => size < 16));
  const leastBinaryWidth = $derived.by(() => {
    if (hasRowNames) return 190;
    return isNarrow(width) ? 112 : 150;
  });
  const binaryWidth = $derived(
    Math.max(leastBinaryWidth, 54 + 9 * Math.log2(Math.max(1, ...inHand))),
  );
  const [pilesBox, binaryBox] = $derived(
    !hasBinary
      ? [tableBox]
      : tableBox.width < 300
        ? cutTop(tableBox, tableBox.height * (isNarrow(width) ? 0.56 : 0.6))
        : cutLeft(tableBox, tableBox.width - binaryWidth),
  );
  const position = $derived(isMatching(frame) ? (forest.open[frame.pair] ?? -1) + 1 : frame.done);
</script>

{#if profile}<Profile box={profile} {forest} {position} />{/if}
<BracketString
  box={string}
  glyphs={glyphsOf(root)}
  widest={isWhole ? undefined : FOLDED_PITCH}
  {pointer}
  isNumbered={isMatching(frame) && isWhole}
/>
<PairTree
  box={isMatching(frame) ? rest : treeBox}
  {root}
  {pointer}
  largestRadius={isWhole ? undefined : foldedRadius}
/>
{#if !isMatching(frame)}<Piles
    box={pilesBox}
    {piles}
    {waiting}
    {pointer}
    title={frame.event.type === 'winner-found' ? `${frame.event.winner} wins` : undefined}
  />{/if}
{#if binaryBox}<BinaryColumns
    box={binaryBox}
    values={inHand}
    names={hasRowNames ? inHand.map(() => 'pile of') : undefined}
    isAdded={frame.event.type !== 'piles-lined-up'}
  />{/if}
