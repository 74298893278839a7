<script lang="ts">
  import { mex } from '$lib/engines/game/game';
  import { boxOf, cutInTwo, cutLeft } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import type { PracticeEvent } from '$lib/trace/practice-tracer';
  import { grundyOf } from '../model/forest';
  import type { Task } from './tracer';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import MexLines from '$lib/figures/MexLines.svelte';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import PracticeTree from './PracticeTree.svelte';

  const { frame, width, height, answer }: ViewProps<unknown, PracticeEvent<Task>> = $props();

  const box = $derived(boxOf(width, height));
</script>

{#if frame.type === 'xor-asked'}
  {const [pilesBox, binaryBox] = $derived(answer?.isSettled ? cutInTwo(box, 0.6, 0.55) : [box])}
  <Piles box={pilesBox} piles={frame.piles.map((size, pile) => pileOf(`pile-${pile}`, size))} />
  {#if binaryBox}<BinaryColumns box={binaryBox} values={frame.piles} isAdded />{/if}
{:else if frame.type === 'mex-asked'}
  {const tokens = $derived(frame.reached.map((value, move) => ({ key: String(move), value })))}
  {const gap = $derived(answer?.isSettled ? mex(frame.reached) : undefined)}
  <MexLines
    {box}
    lines={[{ title: 'Where the moves lead', tokens, gap }]}
    most={Math.max(...frame.reached) + 2}
  />
{:else if frame.type !== 'set-finished' && answer}
  {const [treeBox, goalBox] = $derived(
    frame.type === 'string-asked' ? cutLeft(box, width * 0.7) : [box],
  )}
  {#key frame.number}<PracticeTree box={treeBox} task={frame} {answer} />{/key}
  {#if goalBox}
    <Piles
      box={goalBox}
      piles={[{ ...pileOf('goal', grundyOf(frame.text)), remark: 'your goal' }]}
    />
  {/if}
{/if}
