<!-- A finished table in small: its cells by value, and the path to its answer. -->
<script lang="ts" module>
  export interface ThumbnailPicture {
    columns: number;
    /** Each cell's heat, from 0 to 1. A cell that is not used has none. */
    cells: (number | undefined)[];
    /** The indices of the cells that stand out. */
    marked: number[];
    /** Whether the marked cells are joined by a line, rather than filled. */
    isPath: boolean;
  }
</script>

<script lang="ts">
  const { columns, cells, marked, isPath }: ThumbnailPicture = $props();

  const WIDTH = 200;
  const HEIGHT = 110;
  const rows = $derived(Math.ceil(cells.length / columns));
  const cellWidth = $derived(WIDTH / columns);
  const cellHeight = $derived(HEIGHT / rows);
  const centreOf = (cell: number) => [
    ((cell % columns) + 0.5) * cellWidth,
    (Math.floor(cell / columns) + 0.5) * cellHeight,
  ];
</script>

<svg viewBox="0 0 {WIDTH} {HEIGHT}" aria-hidden="true">
  {#each cells as heat, cell (cell)}
    {const [x, y] = $derived(centreOf(cell))}
    <rect
      class={{ unused: heat === undefined, marked: !isPath && marked.includes(cell) }}
      x={(x - cellWidth / 2 + 0.8).toFixed(1)}
      y={(y - cellHeight / 2 + 0.8).toFixed(1)}
      width={(cellWidth - 1.6).toFixed(1)}
      height={(cellHeight - 1.6).toFixed(1)}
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
