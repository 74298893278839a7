<!-- Like cards that lie under their neighbours, as one shape. The first is centred on `x` and `y`. -->
<script lang="ts">
  import type { Tone } from '$lib/figures/tone';
  import { CARD_RATIO } from './Card.svelte';

  interface Props {
    x: number;
    y: number;
    width: number;
    pitch: number;
    count: number;
    look?: { tone?: Tone; isKnown?: boolean };
  }
  const { x, y, width, pitch, count, look = {} }: Props = $props();

  const outline = $derived.by(() => {
    const height = width * CARD_RATIO;
    const bend = width * 0.12;
    const reach = pitch + bend;
    const edge = `h${-pitch}q${-bend} 0 ${-bend} ${bend}v${height - 2 * bend}q0 ${bend} ${bend} ${bend}h${pitch}m${pitch} ${-height}`;
    return `M${x - width / 2 + reach} ${y - height / 2}${edge.repeat(Math.max(0, count))}`;
  });
</script>

<path class={[look.tone && `tone-${look.tone}`, { known: look.isKnown }]} d={outline} />

<style>
  path {
    fill: var(--tone, var(--deep));
    stroke: var(--surface);
  }
  .known {
    fill: color-mix(in srgb, var(--deep) 74%, var(--surface));
  }
</style>
