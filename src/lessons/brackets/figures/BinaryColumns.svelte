<!-- Numbers in binary, one under another, with their xor under a rule. -->
<script lang="ts">
  import { xorOf } from '$lib/engines/game/game';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, grouped, listed, range } from '$lib/trace/numbers';
  import { survives } from '../model/nimbers';

  interface Props {
    box: Box;
    values: number[];
    /** The xor of any further values, for a last row that says so. */
    rest?: number;
    /** Written before each value, and last before the xor. */
    names?: string[];
    /** Whether equal bits are struck out and the xor is shown. */
    isAdded: boolean;
    /** The fewest columns, so that they stay put as values shrink. */
    largest?: number;
  }
  const { box, values, rest, names = [], isAdded, largest = 2 }: Props = $props();

  const mostRows = $derived(Math.max(2, Math.floor(box.height / 16) - 2));
  const given = $derived(rest === undefined ? values : [...values, rest]);
  /** Rows that do not fit are gathered into the last, as their xor. */
  const own = $derived(given.length > mostRows ? mostRows - 1 : values.length);
  const rows = $derived(
    own < given.length ? [...given.slice(0, own), xorOf(given.slice(own))] : given,
  );
  const total = $derived(xorOf(rows));
  const titles = $derived([
    ...rows.map((value, row) => `${row < own ? (names[row] ?? '') : 'rest:'} ${grouped(value)}`),
    `${names[values.length] ?? 'xor ='} ${isAdded ? grouped(total) : '?'}`,
  ]);

  const blocks = $derived(
    range(0, 31 - Math.clz32(Math.max(largest, ...rows)))
      .map((bit) => 2 ** bit)
      .reverse(),
  );
  const rowPitch = $derived(Math.min(38, box.height / (rows.length + 2)));
  const size = $derived(
    clamp(Math.min(rowPitch * 0.62, box.width / 11), 12, blocks.length > 8 ? 12 : 20),
  );
  const titleWidth = $derived(Math.max(...titles.map(({ length }) => length)) * size * 0.47 + 10);
  const pitch = $derived(
    clamp((box.width - titleWidth - 4) / blocks.length, 6.5, Math.max(20, rowPitch)),
  );
  const left = $derived((box.width + titleWidth - blocks.length * pitch) / 2);
  const yOf = (row: number) => box.height / 2 + (row - (rows.length - 1) / 2) * rowPitch;
  const radius = $derived(Math.min(pitch, rowPitch) * 0.45);
</script>

{#snippet bit(value: number, block: number, isCancelled: boolean)}
  {#if value & block}
    {#if radius > 5}<circle class={{ cancelled: isCancelled }} r={radius} />{/if}
    <text class={['middle strong', { one: radius > 5 && !isCancelled }]}>1</text>
    {#if isCancelled}<path
        class="strike draws"
        pathLength="1"
        d="M{-radius} {radius}L{radius} {-radius}"
      />{/if}
  {:else}
    <text class="middle zero">0</text>
  {/if}
{/snippet}

<Pane
  {box}
  label="In binary: {listed(rows.map((value) => value.toString(2)))}{isAdded
    ? `. Their xor is ${total}`
    : ''}"
>
  <g class="appears" font-size={size} transform="translate({left})">
    {#each blocks as block, column (block)}
      <g transform="translate({(column + 0.5) * pitch})">
        {#if String(blocks[0]).length * 7 < pitch}<text class="label middle" y={yOf(-1) + 2}>
            {block}
          </text>{/if}
        {#each rows as value, row (row)}
          <g transform="translate(0 {yOf(row)})">
            {@render bit(value, block, isAdded && !survives(rows, row, block))}
          </g>
        {/each}
        {#if isAdded}<g class="appears" transform="translate(0 {yOf(rows.length) + 1})">
            {@render bit(total, block, false)}
          </g>{/if}
      </g>
    {/each}
    {#each titles as title, row (row)}
      <text
        class={['end', { strong: row === rows.length }]}
        x="-8"
        y={yOf(row) + Number(row === rows.length)}
      >
        {title}
      </text>
    {/each}
    <path class="rule" d="M{-titleWidth} {yOf(rows.length - 0.5)}H{blocks.length * pitch}" />
  </g>
</Pane>

<style>
  circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
    transition: fill var(--motion);
  }
  .cancelled {
    fill: var(--surface);
    stroke: var(--line);
  }
  .one {
    fill: var(--dark-ink);
  }
  .zero {
    fill: var(--muted);
  }
  .strike {
    stroke: var(--bad);
    stroke-width: 1.75;
  }
  .rule {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
