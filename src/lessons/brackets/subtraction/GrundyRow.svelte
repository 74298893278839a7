<!-- The value of every pile size. Once the period is known, the row wraps so that it lines up. -->
<script lang="ts">
  import { at, boxOf, cutInTwo } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, range } from '$lib/trace/numbers';
  import type { RowFrame, Subtraction } from './tracer';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import MexLines from '$lib/figures/MexLines.svelte';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';

  const { frame, width, height }: { frame: RowFrame & Subtraction; width: number; height: number } =
    $props();

  const { event, row, length, period, piles, takes } = $derived(frame);
  const [box, sideBox] = $derived(cutInTwo(boxOf(width, height), 0.68, 0.68));
  /** With fewer columns than this, the rows would be too low for their numbers. */
  const fewest = $derived(Math.ceil(length / Math.max(1, Math.floor((box.height - 22) / 33))));
  const repeat = $derived(
    period && period.length >= 2
      ? period.length * Math.ceil(Math.max(fewest, length > 30 ? 10 : 6) / period.length)
      : Infinity,
  );
  const columns = $derived(
    repeat * 21 <= box.width ? repeat : Math.max(fewest, length > 30 ? 12 : Math.ceil(length / 3)),
  );
  const rows = $derived(Math.ceil(length / columns));
  const [pitchX, pitchY] = $derived([
    Math.min(90, (box.width - 4) / columns),
    Math.min(116, (box.height - 22) / rows),
  ]);
  const tall = $derived(Math.min(pitchY - 19, pitchX));
  const leaves = $derived(event.type === 'pile-valued' ? event.leaves : []);
  const isFocus = (size: number) =>
    event.type === 'piles-added'
      ? piles.includes(size)
      : event.type === 'pile-valued' && event.size === size;
  const isInPeriod = (size: number) =>
    period && size >= period.start && size < period.start + period.length;
</script>

<Pane {box} label="Values of piles from 0 coins up: {row.join(', ') || 'none yet'}">
  <text class="label middle" x={box.width / 2} y={(box.height - 22 - rows * pitchY) / 2 + 9}>
    {period
      ? `The outlined ${period.length} repeat for ever`
      : 'Each pile size, with its value in the box'}
  </text>
  {#each range(0, length - 1) as size (size)}
    {const x = $derived(box.width / 2 + ((size % columns) - (columns - 1) / 2) * pitchX)}
    {const y = $derived(
      22 + (box.height - 22) / 2 + (Math.floor(size / columns) - rows / 2) * pitchY,
    )}
    <g
      class={[
        'moves middle',
        {
          lost: row[size] === 0,
          filled: size < row.length,
          read: leaves.includes(size),
          focus: isFocus(size),
          period: isInPeriod(size),
        },
      ]}
      style:transform={at(x, y)}
    >
      <text class="size" y="7">{size}</text>
      <rect x={2 - pitchX / 2} y="15" width={pitchX - 4} height={tall} rx="6" />
      <text class="strong" y={15 + tall / 2} font-size={clamp(tall * 0.5, 13, 24)}>
        {row[size]}
      </text>
    </g>
  {/each}
</Pane>
{#if event.type === 'piles-added' && piles.length === 1}
  <Piles
    box={sideBox}
    piles={[{ ...pileOf('value', event.xor), remark: `a pile of ${piles[0]} acts like this` }]}
  />
{:else if event.type === 'piles-added'}
  <BinaryColumns
    box={sideBox}
    values={event.values}
    names={piles.map((size) => `g(${size}) =`)}
    isAdded
  />
{:else}
  {const tokens = $derived(
    leaves.map((left, index) => ({
      key: `take-${takes[index]}`,
      value: row[left],
      text: String(left),
    })),
  )}
  <MexLines
    box={sideBox}
    lines={[
      {
        title: 'Values one move away',
        tokens,
        gap: event.type === 'pile-valued' ? event.value : undefined,
      },
    ]}
    most={Math.max(3, ...row)}
  />
{/if}

<style>
  .size {
    fill: var(--muted);
    font-size: 12px;
  }
  rect {
    fill: var(--surface);
    stroke: var(--line);
    transition: fill var(--motion);
  }
  .filled rect {
    fill: color-mix(in srgb, var(--heat) 28%, var(--surface));
  }
  .lost rect {
    fill: var(--wash);
  }
  :is(.read, .period) rect {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .focus rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
