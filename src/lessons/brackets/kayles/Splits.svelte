<!-- The moves from one row: what each leaves, and the xor of its two sides. -->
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
    /** The last move is the one in hand, and may have its xor kept back. */
    last?: 'lit' | 'asked';
  }
  const { box, pins, splits, last }: Props = $props();

  const TITLE = 20;
  const LOWEST = 19;
  const MOST_DRAWN = 12;
  /** A row has as many moves as pins. */
  const lines = $derived(clamp(Math.floor((box.height - TITLE) / LOWEST), 1, Math.max(4, pins)));
  const shown = $derived(pins > lines ? splits.slice(0, lines - 1) : splits);
  const pitch = $derived(Math.min(64, (box.height - TITLE) / lines));
  const size = $derived(clamp(Math.min(pitch * 0.42, box.width / 16), 13, 22));
  const sumWidth = $derived(size * (pins > 30 ? 5.6 : 4.8));
  const gap = $derived(Math.min(pitch * 0.42, (box.width - sumWidth - 20) / Math.max(1, pins)));
  const isDrawn = $derived(pins <= MOST_DRAWN && gap >= 7);
  const pinsWidth = $derived(isDrawn ? pins * gap : size * 5.6);
  const left = $derived((box.width - pinsWidth - sumWidth - 12) / 2);
  const pinWidth = $derived(Math.min(gap * 0.8, (pitch - 4) / PIN_RATIO));
  const sumOf = ({ values, xor }: Split, isAsked: boolean) =>
    isAsked ? '?' : `${values.join(' ⊕ ')} = ${xor}`;
  const isAsked = (index: number) => last === 'asked' && index === splits.length - 1;
  const title = $derived(
    pins === 0 ? 'No pins, and no moves' : `Moves from ${counted(pins, 'pin')}`,
  );
</script>

<Pane
  {box}
  label="{title}. {shown
    .map((split, index) => `${split.sides.join(' and ')} left: ${sumOf(split, isAsked(index))}`)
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
  {#each shown as split, index (`${pins} ${index}`)}
    {const [before, after] = $derived(split.sides)}
    <g
      class="appears"
      transform="translate({left} {TITLE + (index + 0.5) * pitch})"
      font-size={size}
    >
      {#if last && index === splits.length - 1}
        <rect
          x="-6"
          y={1 - pitch / 2}
          width={pinsWidth + sumWidth + 24}
          height={pitch - 2}
          rx="6"
        />
      {/if}
      {#each isDrawn ? range(0, pins - 1) : [] as pin (pin)}
        <g transform="translate({(pin + 0.5) * gap} {(pinWidth * PIN_RATIO) / 2})">
          <Pin width={pinWidth} look={pin < before || pin >= pins - after ? undefined : 'fallen'} />
        </g>
      {:else}
        <text class="label">leaves {before}, {after}</text>
      {/each}
      <text x={pinsWidth + 12}>{sumOf(split, isAsked(index))}</text>
    </g>
  {/each}
  {#if shown.length < splits.length}
    <text class="label middle" x={box.width / 2} y={TITLE + (lines - 0.5) * pitch}>
      and {splits.length - shown.length} more
    </text>
  {/if}
</Pane>

<style>
  rect {
    fill: var(--highlight);
  }
</style>
