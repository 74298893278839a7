<!-- The numbers along the table's top and left, and the axes' names. The origin is the first cell's corner. -->
<script module lang="ts">
  import type { ItemMarks, SheetLayout } from './sheet';

  /** The room, in px, that the input's items take between the ticks and the cells. */
  export const itemRoomOf = ({ across, down }: SheetLayout) => ({
    width: down.items ? itemWidthOf(down.items.widest) + 6 : 0,
    height: across.items ? 24 : 0,
  });
  const itemWidthOf = (characters: number) => Math.max(22, 7.6 * characters + 8);
</script>

<script lang="ts">
  import { at, type Point } from '../geometry';
  import { range } from '../../base/numbers';
  import { recycled } from '../recycled.svelte';
  import { centreOf, spanOf, type Camera } from './camera';
  import Item from './Item.svelte';

  interface Props {
    sheet: SheetLayout;
    camera: Camera;
    size: { width: number; height: number };
    /** How far left the name of the rows stands. */
    margin: number;
    focus?: Point;
    /** Stands in for the name of the columns, and leaves the rows just a letter. */
    title?: string;
    /** The ticks travel to their new places, as the cells do. */
    glides: boolean;
    /** The name of the columns shares its line with the overview, so its brief form is used. */
    isBrief: boolean;
    itemMarks?: ItemMarks;
  }
  const { sheet, camera, size, margin, focus, title, glides, isBrief, itemMarks }: Props = $props();

  const { columns, rows } = $derived(spanOf(camera, sheet, size));
  /** Ticks are 1, 2, 5, 10, 25, 50, 100, 250 and so on cells apart. */
  const STRIDES = [1, 2, 5].concat(
    range(1, 7).flatMap((power) => [1, 2.5, 5].map((factor) => factor * 10 ** power)),
  );

  /** Round values at least `gap` px apart, whose cell's middle is in view. */
  function ticks([first, last]: [number, number], pitch: number, gap: number) {
    const stride = STRIDES.find((cells) => cells * pitch >= gap) ?? 1;
    return range(Math.ceil(first / stride), Math.floor(last / stride)).map((tick) => tick * stride);
  }
  const columnTicks = $derived(
    ticks(
      columns,
      camera.cellWidth,
      Math.max(
        0.8 * camera.narrowest,
        7 * Math.max(sheet.across.widest ?? 0, sheet.across.items?.widest ?? 0) + 4,
      ),
    ),
  );
  const rowTicks = $derived(ticks(rows, camera.cellHeight, 17));
  const columnSlot = recycled(() => columnTicks);
  const rowSlot = recycled(() => rowTicks);
  const height = $derived(Math.min(size.height, sheet.rows * camera.cellHeight));
  const { across, down } = $derived(sheet);
  const itemRoom = $derived(itemRoomOf(sheet));
  const afterSymbol = (label: string) => label && `: ${label}`;
  /** The longest name of the rows that fits beside them. */
  const rowsName = $derived(
    down.labels.map(afterSymbol).find(({ length }) => 38 + 6 * length <= height) ?? '',
  );
</script>

<g aria-hidden="true">
  {#if title}
    {const corner = $derived([down.symbol, across.symbol].filter(Boolean).join(' \\ '))}
    {const hasRoom = $derived(8 * title.length + 6 * corner.length < size.width + margin)}
    <text class="strong" x={-margin + 2} y={-25 - itemRoom.height}>
      {title}
      {#if corner.length > 5 && hasRoom}
        <tspan class="label" dx="8" font-weight="400">{corner}</tspan>
      {/if}
    </text>
    {#if corner.length <= 5}<text class="label" x={-margin + 2} y={-8 - itemRoom.height}>
        {corner}
      </text>{/if}
  {:else}
    {#if across.symbol}
      <text class="label" x="4" y={-26 - itemRoom.height}>
        {across.symbol}{afterSymbol(isBrief ? across.labels[1] : across.labels[0])} →
      </text>
    {/if}
    {#if down.symbol}
      <text class="label middle" transform="translate({9 - margin} {height / 2}) rotate(-90)">
        ← {down.symbol}{rowsName}
      </text>
    {/if}
  {/if}
  {#each columnTicks as column (columnSlot(column))}
    {const { x } = $derived(centreOf(camera, { x: column, y: 0 }))}
    {#if x >= 0 && x < size.width - 12}
      <text
        class={['tick middle', glides && 'moves', { strong: column === focus?.x }]}
        style:transform={at(x, -8 - itemRoom.height)}
      >
        {across.tickAt(column)}
      </text>
      {#if across.items}
        <g class={{ moves: glides }} style:transform={at(x, -13)}>
          <Item
            text={across.items.itemAt(column)}
            width={itemWidthOf(across.items.widest)}
            height={21}
            {...itemMarks?.across?.get(column)}
          />
        </g>
      {/if}
    {/if}
  {/each}
  {#each rowTicks as row (rowSlot(row))}
    {const { y } = $derived(centreOf(camera, { x: 0, y: row }))}
    {#if y >= 0 && y < size.height - 6}
      <text
        class={['tick end', glides && 'moves', { strong: row === focus?.y }]}
        style:transform={at(-5 - itemRoom.width, y)}
      >
        {down.tickAt(row)}
      </text>
      {#if down.items}
        <g class={{ moves: glides }} style:transform={at(-itemRoom.width / 2, y)}>
          <Item
            text={down.items.itemAt(row)}
            width={itemWidthOf(down.items.widest)}
            height={Math.min(24, Math.max(camera.cellHeight - 1, 16))}
            {...itemMarks?.down?.get(row)}
          />
        </g>
      {/if}
    {/if}
  {/each}
</g>

<style>
  .tick {
    font-size: 13px;
  }
  .tick:not(.strong) {
    fill: var(--muted);
  }
</style>
