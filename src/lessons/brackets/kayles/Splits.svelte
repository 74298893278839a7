<!-- The moves from one row: what each leaves, and the xor of its two sides. -->
<script lang="ts" module>
  /** In px. */
  const TITLE = 20;
  const LOWEST = 21;
  const MOST_LISTED = 12;

  /** Whether all the moves from a row can be listed. Without mirror images, there is one a pin. */
  export const canList = (pins: number, box: Box) =>
    pins <= Math.max(4, Math.min(MOST_LISTED, (box.height - TITLE) / LOWEST));
</script>

<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, range } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';
  import Pin, { PIN_RATIO } from './Pin.svelte';
  import type { Split } from './tracer';

  interface Props {
    box: Box;
    pins: number;
    splits: Split[];
    lit?: Split;
    /** Whether a question keeps the lit move's xor back. */
    isXorAsked: boolean;
  }
  const { box, pins, splits, lit, isXorAsked }: Props = $props();

  const lines = $derived(Math.max(4, pins));
  const pitch = $derived(Math.min(64, (box.height - TITLE) / lines));
  const size = $derived(clamp(Math.min(pitch * 0.42, box.width / 16), 13, 22));
  const sumWidth = $derived(size * 4.8);
  const gap = $derived(Math.min(pitch * 0.42, (box.width - sumWidth - 20) / Math.max(1, pins)));
  const pinsWidth = $derived(pins * gap);
  const left = $derived((box.width - pinsWidth - sumWidth - 12) / 2);
  const pinWidth = $derived(Math.min(gap * 0.8, (pitch - 4) / PIN_RATIO));
  const sumOf = (split: Split) =>
    isXorAsked && split === lit ? '?' : `${split.values.join(' ⊕ ')} = ${split.xor}`;
  const title = $derived(
    pins === 0 ? 'No pins, and no moves' : `Moves from ${counted(pins, 'pin')}`,
  );
</script>

<Pane
  {box}
  label="{title}. {splits
    .map((split) => `${split.sides.join(' and ')} left: ${sumOf(split)}`)
    .join('; ')}"
>
  <text
    class="strong middle"
    x={box.width / 2}
    y={pins === 0 ? box.height / 2 : 9}
    font-size={Math.max(14, size * 0.8)}
  >
    {title}
  </text>
  {#each splits as split, index (`${pins} ${index}`)}
    {const [before, after] = $derived(split.sides)}
    <g
      class="appears"
      transform="translate({left} {TITLE + (index + 0.5) * pitch})"
      font-size={size}
    >
      {#if split === lit}
        <rect
          data-lit
          x="-6"
          y={1 - pitch / 2}
          width={pinsWidth + sumWidth + 24}
          height={pitch - 2}
          rx="6"
        />
      {/if}
      {#each range(0, pins - 1) as pin (pin)}
        <g transform="translate({(pin + 0.5) * gap} {(pinWidth * PIN_RATIO) / 2})">
          <Pin width={pinWidth} look={pin < before || pin >= pins - after ? undefined : 'fallen'} />
        </g>
      {/each}
      <text x={pinsWidth + 12}>{sumOf(split)}</text>
    </g>
  {/each}
</Pane>

<style>
  rect {
    fill: var(--highlight);
  }
</style>
