<!-- The triangular table, at any size. It draws only the cells in view. -->
<script lang="ts">
  import { at, isNarrow, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { recycled } from '$lib/figures/recycled.svelte';
  import { clamp, range, spell } from '$lib/trace/numbers';
  import type { Snippet } from 'svelte';
  import { indexOf } from '../model/cells';
  import { isSame, keyOf, nameOf, type State } from '../model/recurrence';
  import Axes from './Axes.svelte';
  import {
    centreOf,
    isReadable,
    placeOf,
    spanOf,
    stateNear,
    wholeView,
    type Camera,
  } from './camera';
  import Cell from './Cell.svelte';
  import Flows from './Flows.svelte';
  import HeatMap from './HeatMap.svelte';
  import type { CellLook, Flow, Heat } from './look';
  import Overview, { OVERVIEW } from './Overview.svelte';
  import { Viewport } from './viewport.svelte';

  interface Props {
    box: Box;
    deck: number;
    focus: State;
    /** Show the whole table, rather than the cells around the focus. */
    isWhole: boolean;
    look: (state: State) => CellLook;
    heat: Heat;
    isError?: boolean;
    flows?: Flow[];
    title?: string;
    /** The cell under the pointer or the keyboard's cursor. */
    onpoint?: (state?: State) => void;
    onactivate: (state: State) => void;
    /** Drawn over the cells. */
    overlay?: Snippet<[Camera]>;
  }
  const {
    box,
    deck,
    focus,
    isWhole,
    look,
    heat,
    isError,
    flows = [],
    title,
    onpoint,
    onactivate,
    overlay,
  }: Props = $props();

  const id = $props.id();
  const HEADING = 36;
  const left = $derived((title ? 14 : 26) + 7 * String(deck).length);
  const room = $derived({
    width: box.width - left - 2,
    height: box.height - HEADING - (title && box.height < 200 ? 1 : 12),
  });
  /** A table that does not fit gives up some room to its overview, unless it has none to give. */
  const hasOverview = $derived(!isReadable(wholeView(deck, room)) && room.height >= 150);
  const isBeside = $derived(hasOverview && !isNarrow(box.width));
  const top = $derived(hasOverview && !isBeside ? OVERVIEW.row + 16 : HEADING);
  const size = $derived({
    width: room.width - (isBeside ? OVERVIEW.column : 0),
    height: room.height + HEADING - top,
  });
  const inner = $derived({ ...size, x: box.x + left, y: box.y + top });

  const viewport = new Viewport(() => ({ deck, size, focus, isWhole }));
  const { camera, fits, glides } = $derived(viewport);
  const { columns, rows } = $derived(spanOf(camera, deck, size));
  const [rowSlot, columnSlot] = [recycled(() => range(...rows)), recycled(() => range(...columns))];
  const gap = $derived(clamp(camera.cellHeight * 0.17, 2, 12));
  const reach = $derived({ x: (camera.cellWidth - gap) / 2, y: (camera.cellHeight - gap) / 2 });

  let cursor = $state<State>();
  const MOVES: Record<string, [number, number] | undefined> = {
    ArrowUp: [-2, 0],
    ArrowDown: [2, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };

  function moveCursor(state?: State) {
    cursor = state;
    onpoint?.(state);
    viewport.elsewhere = state && placeOf(state);
    if (state) viewport.zoomTo(1);
  }
  function onkeydown(event: KeyboardEvent) {
    const move = MOVES[event.key];
    if (!cursor || !(move || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (!move) return onactivate(cursor);
    const cards = clamp(cursor.cards + move[0], 0, deck);
    moveCursor({ cards, known: clamp(cursor.known + move[1], 0, cards / 2) });
  }
  function zoomInOn({ currentTarget, clientX, clientY }: MouseEvent & { currentTarget: Element }) {
    const bounds = currentTarget.getBoundingClientRect();
    const scale = size.width / bounds.width;
    const point = { x: (clientX - bounds.x) * scale, y: (clientY - bounds.y) * scale };
    viewport.elsewhere = placeOf(stateNear(camera, deck, point));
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
  function placeAt(state: State) {
    const { x, y } = centreOf(camera, state);
    return at(x, y);
  }

  function describe(state: State, { value, isWrong, isWaiting }: CellLook) {
    const content = value ? spell(value) : isWaiting ? 'waiting' : 'empty';
    return `${nameOf(state)}: ${content}${isWrong ? ', wrong' : ''}`;
  }
</script>

{#if !isReadable(camera)}<HeatMap box={inner} {deck} {camera} {heat} {isError} />{/if}
<Pane
  {box}
  label="{title ?? 'Table'}: expected moves, by cards face down and cards known"
  role={isReadable(camera) ? 'grid' : 'img'}
  tabindex={0}
  aria-activedescendant={cursor && isReadable(camera) ? `${id}-${keyOf(cursor)}` : undefined}
  onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && moveCursor(focus)}
  onblur={() => cursor && moveCursor()}
  {onkeydown}
  {@attach gestures}
>
  <g transform="translate({left} {top})">
    <Axes {deck} {camera} {size} margin={left} {focus} {title} {glides} isBrief={top > HEADING} />
    <svg
      width={size.width}
      height={size.height + 9}
      overflow={fits ? 'visible' : 'hidden'}
      role="presentation"
    >
      {#if isReadable(camera)}
        {#each range(Math.max(rows[0], columns[0]), rows[1]) as row (rowSlot(row))}
          <g role="row">
            {#each range(columns[0], Math.min(columns[1], row)) as known (columnSlot(known))}
              {const state = $derived({ cards: 2 * row, known })}
              {const cell = $derived(look(state))}
              <!-- svelte-ignore a11y_click_events_have_key_events, a11y_interactive_supports_focus (the grid has the keys) -->
              <g
                id={cursor && `${id}-${keyOf(state)}`}
                class={['cell', glides && 'moves']}
                role="gridcell"
                aria-label={describe(state, cell)}
                aria-selected={cell.isPicked}
                data-cell={keyOf(state)}
                style:transform={placeAt(state)}
                onpointerenter={({ pointerType }) => pointerType === 'mouse' && onpoint?.(state)}
                onpointerleave={() => onpoint?.()}
                onclick={() => onactivate(state)}
              >
                <Cell
                  look={cell}
                  warmth={heat(indexOf(state))}
                  width={2 * reach.x}
                  height={2 * reach.y}
                  isFocus={isSame(state, focus)}
                />
                {#if isSame(state, cursor)}
                  <rect
                    class="cursor"
                    x={-reach.x - 2}
                    y={-reach.y - 2}
                    width={2 * reach.x + 4}
                    height={2 * reach.y + 4}
                    rx="8"
                  />
                {/if}
              </g>
            {/each}
          </g>
        {/each}
        <Flows {flows} {camera} {reach} />
      {:else}
        <rect class="sheet" {...size} onclick={zoomInOn} />
      {/if}
    </svg>
    {#if !isReadable(camera)}
      {const { x, y } = $derived(centreOf(camera, focus))}
      {#if x >= 0 && y >= 0}<circle class="marker" cx={x} cy={y} r="5" />{/if}
    {/if}
    {@render overlay?.(camera)}
  </g>
</Pane>
{#if hasOverview}
  <Overview
    cells={inner}
    corner={{ right: box.x + box.width - 2, top: box.y + (isBeside ? HEADING - 6 : 0) }}
    {isBeside}
    {deck}
    {camera}
    {heat}
    {isError}
    level={viewport.level}
    onzoom={(level) => viewport.zoomTo(level)}
  />
{/if}

<style>
  .cell {
    cursor: pointer;
  }
  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 5 3;
    stroke-width: 2.5;
  }
  .sheet {
    fill: transparent;
    cursor: zoom-in;
  }
  .marker {
    fill: var(--coin);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
