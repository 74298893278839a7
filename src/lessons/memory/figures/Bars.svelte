<!-- Named bars from a common zero. The part of a bar beyond the best is marked as a loss. -->
<script lang="ts" module>
  export interface Bar {
    name: string;
    /** Without one the bar is still a question. */
    value?: number;
    text?: string;
    loss?: number;
    isStrong?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp } from '$lib/base/numbers';

  interface Props {
    box: Box;
    title: string;
    bars: Bar[];
    /** Draws a picture ahead of each bar, standing on the origin, up to 1.6 times as wide as tall. */
    picture?: Snippet<[row: number, height: number]>;
  }
  const { box, title, bars, picture }: Props = $props();

  const pitch = $derived(Math.min(130, (box.height - 30) / Math.max(1, bars.length)));
  /** With little height, a bar carries its name. */
  const isTight = $derived(pitch < 34);
  const thick = $derived(isTight ? pitch - 3 : pitch * 0.42);
  const size = $derived(clamp(Math.min(pitch * 0.26, box.width / 24), 12.5, 22));
  const left = $derived(Math.max(4, (box.width - 1000) / 2));
  const indent = $derived(picture ? Math.min(pitch, box.width / 8) * 1.45 : 0);
  const room = $derived(
    box.width -
      2 * left -
      indent -
      Math.max(1, ...bars.map(({ text = '' }) => text.length)) * size * 0.52 -
      8,
  );
  const scale = $derived(room / Math.max(1e-9, ...bars.map(({ value = 0 }) => value)));
  const top = $derived((box.height - 24 - pitch * bars.length) / 2);
</script>

<Pane
  {box}
  label="{title}. {bars.map(({ name, text }) => `${name}: ${text ?? 'not yet valued'}`).join('; ')}"
>
  <text class="strong" x={left} y={top + 10} font-size={Math.max(14, size)}>{title}</text>
  {#each bars as { name, value, text, loss = 0, isStrong }, row (name)}
    <g transform="translate({left} {top + 23 + (row + 1) * pitch})">
      {@render picture?.(row, indent / 1.7)}
    </g>
    <g
      transform="translate({left + indent} {top + 24 + (row + 1) * pitch - thick - 2})"
      font-size={size}
    >
      {#if value === undefined}
        <rect class="unknown" width={room} height={thick} rx="3" />
      {:else}
        <g class="grows">
          <rect
            class={['bar', { best: isStrong, tight: isTight }]}
            width={(value - loss) * scale}
            height={thick}
            rx="2"
          />
          <rect
            class="loss"
            x={(value - loss) * scale}
            width={loss && Math.max(2, loss * scale)}
            height={thick}
          />
        </g>
      {/if}
      <text class={{ strong: isStrong }} x={isTight ? 5 : 0} y={isTight ? thick / 2 : -size * 0.7}>
        {name}
      </text>
      <text
        class="strong"
        x={Math.max(
          value === undefined ? room : value * scale,
          isTight ? name.length * size * 0.52 : 0,
        ) + 6}
        y={thick / 2}
      >
        {text ?? '?'}
      </text>
    </g>
  {/each}
</Pane>

<style>
  .bar {
    fill: var(--edge);
  }
  .best {
    fill: var(--heat);
  }
  .tight {
    fill-opacity: 0.35;
  }
  .loss {
    fill: var(--bad);
  }
  .unknown {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 4 4;
  }
  .grows {
    animation: grow var(--motion) var(--ease);
  }
</style>
