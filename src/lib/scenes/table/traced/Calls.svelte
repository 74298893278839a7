<!-- The calls under way, outermost first. Of a deep stack, the innermost. -->
<script lang="ts">
  import { callName, stackAt, type ProgramFrame } from '../../../program';
  import type { Box } from '../../../figures/geometry';
  import Pane from '../../../figures/Pane.svelte';
  import { grouped } from '../../../base/numbers';

  const { box, frame }: { box: Box; frame: ProgramFrame } = $props();

  const LETTER = 6.8;
  const PADDING = 12;
  const GAP = 12;
  const LEAD = 96;
  const stack = $derived(stackAt(frame));
  const chips = $derived.by(() => {
    const fitting: { text: string; width: number }[] = [];
    let used = LEAD;
    for (const call of stack) {
      const text = callName(frame.trace.run, call).slice(0, 26);
      const width = text.length * LETTER + PADDING;
      if ((used += width + GAP) > box.width + GAP) break;
      fitting.unshift({ text, width });
    }
    let x = LEAD;
    return fitting.map((chip) => ({ ...chip, x: (x += chip.width + GAP) - chip.width - GAP }));
  });
  const title = $derived(stack.length > 0 ? `${grouped(stack.length)} deep` : 'none');
</script>

<Pane {box} label="Calls: {title}. {chips.map(({ text }) => text).join(', ')}">
  <text class="label" x="2" y="13">{stack.length > 999 ? '' : 'Calls: '}{title}</text>
  {#each chips as { text, width, x }, index (index)}
    <g class={{ latest: index === chips.length - 1 }} transform="translate({x} 13)">
      {#if index > 0 || chips.length < stack.length}<text class="label middle" x={-GAP / 2}>
          ›
        </text>{/if}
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
