<!-- One item of the input, centred on the origin. -->
<script lang="ts">
  import type { ItemMark } from './sheet';

  interface Props extends ItemMark {
    text: string;
    width: number;
    height: number;
  }
  const { text, width, height, isLit, tone }: Props = $props();
</script>

{#if isLit || tone}
  <rect
    class={[tone && `tone-${tone}`, { lit: isLit && !!text, marked: tone && !!text }]}
    x={-width / 2}
    y={-height / 2}
    {width}
    {height}
    rx="5"
  />
{/if}
<text class="middle strong" font-size={text.length > 2 ? 14 : 16}>{text}</text>

<style>
  rect {
    fill: none;
  }
  .marked {
    fill: color-mix(in srgb, var(--tone) 14%, var(--surface));
    stroke: var(--tone);
    stroke-width: 1.75;
  }
  .lit {
    fill: var(--highlight);
  }
</style>
