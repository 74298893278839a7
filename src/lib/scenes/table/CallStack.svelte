<!-- The calls under way, outermost first. A deep stack shows only its innermost calls. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import type { OpenCalls } from './picture';

  const { box, calls }: { box: Box; calls: OpenCalls } = $props();

  const LETTER_WIDTH = 6.8;
  const PADDING = 12;
  const GAP = 12;
  const TITLE_WIDTH = 96;
  const LONGEST_NAME = 26;

  const chips = $derived.by(() => {
    const fitted: { text: string; width: number; x: number }[] = [];
    let used = TITLE_WIDTH;
    for (let level = 0; level < calls.depth; level += 1) {
      const text = calls.nameAt(level).slice(0, LONGEST_NAME);
      const width = text.length * LETTER_WIDTH + PADDING;
      if (used + width > box.width) break;
      used += width + GAP;
      // An outer call goes on the left, and moves the inner ones along.
      for (const chip of fitted) chip.x += width + GAP;
      fitted.unshift({ text, width, x: TITLE_WIDTH });
    }
    return fitted;
  });
  const title = $derived(calls.depth > 0 ? `${grouped(calls.depth)} deep` : 'none');
</script>

<Pane {box} label="Calls: {title}. {chips.map(({ text }) => text).join(', ')}">
  <text class="label" x="2" y="13">{calls.depth > 999 ? '' : 'Calls: '}{title}</text>
  {#each chips as { text, width, x }, index (index)}
    <g class={{ latest: index === chips.length - 1 }} transform="translate({x} 13)">
      {#if index > 0 || chips.length < calls.depth}
        <text class="label middle" x={-GAP / 2}>›</text>
      {/if}
      <rect y="-11" {width} height="22" rx="6" />
      <text class="name middle" x={width / 2}>{text}</text>
    </g>
  {/each}
</Pane>

<style>
  rect {
    fill: var(--highlight-wash);
    stroke: var(--gold-side);
    stroke-dasharray: 5 3;
  }
  .latest rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-dasharray: none;
  }
  .name {
    font: 12px var(--mono);
    letter-spacing: -0.4px;
  }
</style>
