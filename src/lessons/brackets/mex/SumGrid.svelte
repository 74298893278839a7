<!-- The value of two games side by side, for every value of each. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { MexFrame } from './tracer';

  interface Props {
    box: Box;
    sum: NonNullable<MexFrame['sum']>;
    focus?: { row: number; column: number };
  }
  const { box, sum, focus }: Props = $props();

  const { grid } = $derived(sum);
  const cell = $derived(
    Math.min(104, (box.height - 42) / grid.length, (box.width - 60) / grid.length),
  );
  const side = $derived(cell * grid.length);
  const isRead = (row: number, column: number) =>
    focus &&
    ((row === focus.row && column < focus.column) || (column === focus.column && row < focus.row));
</script>

{#snippet head(x: number, y: number, size: number, isFocus: boolean)}
  <circle class={{ coin: isFocus }} cx={x} cy={y} r={Math.min(11, cell / 2)} />
  <text class={['strong', { coin: isFocus }]} {x} {y}>{size}</text>
{/snippet}

<Pane
  {box}
  label="Values of two games side by side, by rows: {grid
    .map((row) => row.map((value) => value ?? 'blank').join(' '))
    .join('; ')}"
>
  <g
    class="middle appears"
    transform="translate({(box.width - side + 40) / 2} {(box.height - side + 40) / 2})"
  >
    <text class="label" x={side / 2} y="-33">size of the right pile</text>
    <text class="label" transform="translate(-36 {side / 2}) rotate(-90)">
      size of the left pile
    </text>
    {#each grid as values, row (row)}
      {@render head(-14, (row + 0.5) * cell, row, row === focus?.row)}
      {@render head((row + 0.5) * cell, -12, row, row === focus?.column)}
      {#each values as value, column (column)}
        <g
          class={{
            filled: value !== undefined,
            read: isRead(row, column),
            focus: row === focus?.row && column === focus.column,
          }}
          transform="translate({column * cell} {row * cell})"
        >
          <rect x="2" y="2" width={cell - 4} height={cell - 4} rx={cell / 8} />
          <text x={cell / 2} y={cell / 2} font-size={Math.max(13, cell * 0.38)}>
            {value ?? (row === focus?.row && column === focus.column ? '?' : '')}
          </text>
          {#if value !== undefined && cell > 56}<text class="label" x={cell / 2} y={cell - 12}>
              {value.toString(2).padStart(grid.length > 4 ? 3 : 2, '0')}
            </text>{/if}
        </g>
      {/each}
    {/each}
  </g>
</Pane>

<style>
  rect {
    fill: var(--surface);
    stroke: var(--line);
    transition: fill var(--motion);
  }
  .filled rect {
    fill: var(--wash);
  }
  .read rect {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .focus rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  circle {
    fill: none;
    stroke: var(--gold-side);
  }
  circle.coin {
    fill: var(--gold);
  }
  text.coin {
    fill: var(--dark-ink);
  }
</style>
