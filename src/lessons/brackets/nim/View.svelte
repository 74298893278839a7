<script lang="ts">
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import BitRows from '../figures/BitRows.svelte';
  import { inBlocks } from '../figures/blocks';
  import { BAR_HEIGHT } from '../figures/GameBar.svelte';
  import NimGame from './NimGame.svelte';
  import type { NimFrame, NimOptions } from './tracer';

  const { frame, options, width, height, actions }: ViewProps<unknown, NimFrame, NimOptions> =
    $props();

  const [table, barBox] = $derived(
    cutTop(boxOf(width, height), height - ('game' in frame ? BAR_HEIGHT : 0)),
  );
  const [pilesBox, binaryBox] = $derived(cutLeft(table, width * 0.56, 4));
  const tallest = $derived(Math.max(3, ...frame.start));
  const names = $derived(frame.start.map(() => 'pile of'));
</script>

{#if 'game' in frame}
  <NimGame
    frame={frame.game}
    {options}
    {actions}
    {...options.blocks === 'on' ? { pilesBox, binaryBox } : { pilesBox: table }}
    {barBox}
    {tallest}
    {names}
  />
{:else}
  {const { event, piles } = $derived(frame)}
  {const held = $derived('pile' in event ? event.pile : -1)}
  {const sizes = $derived('size' in event ? piles.with(held, event.size) : piles)}
  <Piles
    box={pilesBox}
    piles={sizes.map((size, pile) => ({
      ...pileOf(`pile-${pile}`, piles[pile], (coin) =>
        coin < size
          ? inBlocks(size, coin)
          : { look: event.type === 'coins-taken' ? 'doomed' : 'cancelled' },
      ),
      size,
      isFocus: pile === held,
    }))}
    {tallest}
  />
  {#if event.type === 'blocks-cut'}
    <!-- The xor is introduced at the next step, so its row is only left room for. -->
    <BitRows
      box={binaryBox}
      rows={sizes.map((value, pile) => ({ name: names[pile], value }))}
      largest={tallest}
      room={sizes.length + 1}
    />
  {:else}
    <BinaryColumns
      box={binaryBox}
      values={sizes}
      {names}
      largest={tallest}
      isAdded
      lit={'leftmost' in event ? event.leftmost : 'block' in event ? event.block : 0}
      focus={held < 0 ? undefined : { row: held, flipped: sizes[held] ^ piles[held] }}
    />
  {/if}
{/if}
