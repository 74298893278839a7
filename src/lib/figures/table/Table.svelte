<!-- A table at any size. It draws only the cells in view. -->
<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { clamp } from '../../base/numbers';
  import { isNarrow, type Box, type Point } from '../geometry';
  import Pane from '../Pane.svelte';
  import Axes, { itemRoomOf } from './Axes.svelte';
  import { centreOf, isReadable, wholeView, type Camera } from './camera';
  import Cells from './Cells.svelte';
  import Flows from './Flows.svelte';
  import HeatMap from './HeatMap.svelte';
  import type { CellLook, Flow, Heat } from './look';
  import Overview, { OVERVIEW } from './Overview.svelte';
  import type { ItemMarks, Sheet } from './sheet';
  import { Viewport } from './viewport.svelte';

  interface Props {
    box: Box;
    sheet: Sheet<Item>;
    /** What the table holds, for a reader who cannot see it. */
    label: string;
    focus: Item;
    /** The view follows the focus, but no cell is in hand. */
    isUnlit?: boolean;
    /** Show the whole table, rather than the cells around the focus. */
    isWhole: boolean;
    look: (cell: Item) => CellLook;
    heat: Heat;
    /** Heat means wrong, rather than large. */
    isError?: boolean;
    flows?: Flow<Item>[];
    itemMarks?: ItemMarks;
    title?: string;
    /** The cell under the pointer or the keyboard's cursor, or last tapped. */
    pointed?: Item;
    onpoint?: (cell?: Item) => void;
    /** Cells are being picked, which is easily undone, so one tap is enough. */
    isPicking?: boolean;
    onactivate: (cell: Item) => void;
    /** Drawn over the cells. */
    overlay?: Snippet<[Camera]>;
  }
  const {
    box,
    sheet,
    label,
    focus,
    isUnlit = false,
    isWhole,
    look,
    heat,
    isError,
    flows = [],
    itemMarks,
    title,
    pointed,
    onpoint,
    isPicking = false,
    onactivate,
    overlay,
  }: Props = $props();

  const id = $props.id();
  /** These sizes are in px. */
  const PLAIN_HEADING = 36;
  const DIGIT_WIDTH = 7;
  const LEAST_HEIGHT_FOR_OVERVIEW = 150;

  const longestRowTick = $derived(
    sheet.down.widest ??
      Math.max(sheet.down.tickAt(0).length, sheet.down.tickAt(sheet.rows - 1).length),
  );
  /** Without a title, the name of the rows stands to the left of their ticks. */
  const itemRoom = $derived(itemRoomOf(sheet));
  const left = $derived((title ? 14 : 26) + DIGIT_WIDTH * longestRowTick + itemRoom.width);
  const heading = $derived(PLAIN_HEADING + itemRoom.height);
  const room = $derived({
    width: box.width - left - 2,
    height: box.height - heading - (title && box.height < 200 ? 1 : 12),
  });
  /** A table that does not fit gives up some room to its overview, unless it has none to give. */
  const hasOverview = $derived(
    !isReadable(wholeView(sheet, room)) && room.height >= LEAST_HEIGHT_FOR_OVERVIEW,
  );
  const isBeside = $derived(hasOverview && !isNarrow(box.width));
  const top = $derived(hasOverview && !isBeside ? OVERVIEW.row + 16 + itemRoom.height : heading);
  const size = $derived({
    width: room.width - (isBeside ? OVERVIEW.column : 0),
    height: room.height + heading - top,
  });
  const inner = $derived({ ...size, x: box.x + left, y: box.y + top });

  const inHand = $derived(sheet.placeOf(focus));
  const viewport = new Viewport(() => ({ extent: sheet, size, focus: inHand, isWhole }));
  const { camera, fits, glides } = $derived(viewport);
  const gap = $derived(clamp(Math.min(camera.cellHeight * 0.17, camera.cellWidth * 0.2), 2, 12));
  /** Half the size of a cell's box. */
  const reach = $derived({ x: (camera.cellWidth - gap) / 2, y: (camera.cellHeight - gap) / 2 });

  let cursor = $state<Point>();
  const MOVES: Record<string, Point | undefined> = {
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
  };

  const cellAt = ({ x, y }: Point) => sheet.cellAt(y, x);
  /** The nearest place that has a cell. */
  function nearestPlace({ x, y }: Point): Point {
    const row = clamp(Math.floor(y), 0, sheet.rows - 1);
    return { x: clamp(Math.floor(x), 0, sheet.lengthOf(row) - 1), y: row };
  }
  function moveCursor(place?: Point) {
    cursor = place;
    viewport.pannedTo = place;
    onpoint?.(place && cellAt(place));
    if (place) viewport.zoomTo(1);
  }
  function onfocus({ currentTarget }: { currentTarget: Element }) {
    if (currentTarget.matches(':focus-visible')) moveCursor(inHand);
  }
  function onblur() {
    if (cursor) moveCursor();
  }
  function onkeydown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!cursor || !(move || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (move) moveCursor(nearestPlace({ x: cursor.x + move.x, y: cursor.y + move.y }));
    else onactivate(cellAt(cursor));
  }
  function zoomInOn({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) {
    const bounds = currentTarget.getBoundingClientRect();
    const scale = size.width / bounds.width;
    viewport.pannedTo = nearestPlace({
      x: camera.origin.x + ((clientX - bounds.x) * scale) / camera.cellWidth,
      y: camera.origin.y + ((clientY - bounds.y) * scale) / camera.cellHeight,
    });
    viewport.zoomTo(1);
  }
  /** Most tables fit, so the code for gestures is fetched only when one does not. */
  function gestures(pane: Element) {
    if (fits) return;
    const listening = import('./gestures').then(({ listenForGestures }) =>
      listenForGestures(pane, (gesture) => viewport.follow(gesture)),
    );
    return () => listening.then((stop) => stop());
  }

  /** The middle of a cell in the figure, if it is in view. */
  export function locate(cell: Item): Point | undefined {
    const { x, y } = centreOf(camera, sheet.placeOf(cell));
    const isInView = x > 0 && y > 0 && x < size.width && y < size.height;
    return isInView ? { x: inner.x + x, y: inner.y + y } : undefined;
  }
</script>

{#if !isReadable(camera)}<HeatMap box={inner} {sheet} {camera} {heat} {isError} />{/if}
<Pane
  {box}
  label="{title ?? 'Table'}: {label}"
  role={isReadable(camera) ? 'grid' : 'img'}
  tabindex={0}
  aria-activedescendant={cursor && isReadable(camera)
    ? `${id}-${sheet.keyOf(cellAt(cursor))}`
    : undefined}
  {onfocus}
  {onblur}
  {onkeydown}
  {@attach gestures}
>
  <g transform="translate({left} {top})">
    <Axes
      {sheet}
      {camera}
      {size}
      margin={left}
      focus={isUnlit ? undefined : inHand}
      {title}
      {glides}
      isBrief={top > heading}
      {itemMarks}
    />
    <svg
      width={size.width}
      height={size.height + 9}
      overflow={fits ? 'visible' : 'hidden'}
      role="presentation"
    >
      {#if isReadable(camera)}
        <Cells
          {sheet}
          {camera}
          {size}
          {reach}
          {look}
          {heat}
          focus={isUnlit ? undefined : inHand}
          marked={pointed ? sheet.placeOf(pointed) : cursor}
          {glides}
          idPrefix={cursor && id}
          pointsFirst={!!onpoint && !isPicking}
          {onpoint}
          {onactivate}
        />
        <Flows
          flows={flows.map((flow) => ({
            ...flow,
            from: sheet.placeOf(flow.from),
            until: flow.until && sheet.placeOf(flow.until),
            to: sheet.placeOf(flow.to),
          }))}
          {camera}
          {reach}
          columns={sheet.columns}
          isLine={sheet.rows === 1 && size.height > 2 * camera.cellHeight}
        />
      {:else}
        <rect class="sheet" {...size} onclick={zoomInOn} />
      {/if}
    </svg>
    {#if !isReadable(camera)}
      {const { x, y } = $derived(centreOf(camera, inHand))}
      {#if x >= 0 && y >= 0 && !isUnlit}<circle class="marker" cx={x} cy={y} r="5" />{/if}
    {/if}
    {@render overlay?.(camera)}
  </g>
</Pane>
{#if hasOverview}
  <Overview
    cells={inner}
    corner={{ right: box.x + box.width - 2, top: box.y + (isBeside ? heading - 6 : 0) }}
    {isBeside}
    {sheet}
    {camera}
    {heat}
    {isError}
    level={viewport.level}
    onzoom={(level) => viewport.zoomTo(level)}
  />
{/if}

<style>
  .sheet {
    fill: transparent;
    cursor: zoom-in;
  }
  .marker {
    fill: var(--gold);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
