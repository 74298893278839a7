<!-- One row for each call: the characters that it reads, and any that it only copies. -->
<script lang="ts">
  import { cutTop, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { range } from '$lib/base/numbers';
  import { opensAt, solveForest } from '../model/forest';
  import type { CostFrame } from './tracer';

  const { box, frame, isByValue }: { box: Box; frame: CostFrame; isByValue: boolean } = $props();

  const HEAD = 22;
  const MARGIN = 44;
  const { text, work, event } = $derived(frame);
  const forest = $derived(solveForest(text));
  /** A call reads the opening brackets on its own level, and the bracket that ends it. */
  const readerOf = (at: number) =>
    1 + (opensAt(forest, at) ? forest.parent[forest.pairAt[at]] : forest.pairAt[at]);

  const [, rows] = $derived(cutTop(box, HEAD));
  const pitch = $derived((box.width - MARGIN) / text.length);
  const rowPitch = $derived(Math.min(42, (rows.height - 2) / (forest.pairs + 1)));
  const title = $derived(isByValue ? 'By value' : 'By reference');
  const tally = $derived(`${work.read} read, ${isByValue ? work.copied : 'none'} copied`);
</script>

<Pane {box} label="{title}: {tally}">
  <text class="strong" x="2" y="10" font-size="15">{title}</text>
  <text class={['end strong', { wasted: isByValue }]} x={box.width - 2} y="10">{tally}</text>
  {#each range(0, forest.pairs) as call (call)}
    {const isNewest = $derived(event.type === 'call-made' && call === work.calls - 1)}
    <g transform="translate({MARGIN} {HEAD + call * rowPitch})">
      {#if call % Math.ceil(13 / rowPitch) === 0}
        <text class={['end', isNewest ? 'strong' : 'label']} x="-4" y={rowPitch / 2 - 1}>
          call {call + 1}
        </text>
      {/if}
      {#each text as mark, at (at)}
        {const isRead = $derived(at < work.read && readerOf(at) === call)}
        {const isCopy = $derived(isByValue && call < work.calls)}
        <g class={{ read: isRead, copy: isCopy }} transform="translate({at * pitch})">
          <rect width={pitch - 1.5} height={rowPitch - 1.5} rx="3" />
          {#if (isRead || isCopy) && rowPitch > 14}
            <text class="middle appears" x={pitch / 2 - 1} y={rowPitch / 2 - 2}>{mark}</text>
          {/if}
        </g>
      {/each}
    </g>
  {/each}
</Pane>

<style>
  rect {
    fill: var(--wash);
    transition: fill var(--motion);
  }
  .copy rect {
    fill: color-mix(in srgb, var(--bad) 28%, var(--surface));
  }
  .read rect {
    fill: var(--accent);
  }
  .read text {
    fill: var(--on-accent);
  }
  .wasted {
    fill: var(--bad);
  }
</style>
