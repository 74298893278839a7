<!-- A finished table in small: its cells by value, and the path to its answer. -->
<script lang="ts" module>
  export interface Picture {
    columns: number;
    /** From 0 to 1, or nothing for a cell that is not used. */
    cells: (number | undefined)[];
    /** Cells, by their place in that list. */
    marked: number[];
    isPath: boolean;
  }
</script>

<script lang="ts">
  const { columns, cells, marked, isPath }: Picture = $props();

  const WIDTH = 200;
  const HEIGHT = 110;
  const rows = $derived(Math.ceil(cells.length / columns));
  const across = $derived(WIDTH / columns);
  const down = $derived(HEIGHT / rows);
  const centreOf = (cell: number) => [
    ((cell % columns) + 0.5) * across,
    (Math.floor(cell / columns) + 0.5) * down,
  ];
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
  {#each cells as heat, cell (cell)}
    {const [x, y] = $derived(centreOf(cell))}
    <rect
      class={{ unused: heat === undefined, marked: !isPath && marked.includes(cell) }}
      x={(x - across / 2 + 0.8).toFixed(1)}
      y={(y - down / 2 + 0.8).toFixed(1)}
      width={(across - 1.6).toFixed(1)}
      height={(down - 1.6).toFixed(1)}
      rx="2.5"
      fill-opacity={heat === undefined ? undefined : (0.2 + 0.75 * heat).toFixed(2)}
    />
  {/each}
  {#if isPath && marked.length > 0}
    {const [x, y] = $derived(centreOf(marked[0]))}
    <polyline points={marked.map((cell) => centreOf(cell).join()).join(' ')} />
    <circle cx={x} cy={y} r="5" />
  {/if}
</svg>

<style>
  svg {
    display: block;
  }
  rect {
    fill: var(--heat);
  }
  .unused {
    fill: var(--wash);
  }
  .marked {
    fill: var(--gold);
    fill-opacity: 1;
  }
  polyline {
    fill: none;
    stroke: var(--gold);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.5;
  }
  circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
    stroke-width: 1.5;
  }
</style>
