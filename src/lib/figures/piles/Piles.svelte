<!-- Piles of coins on a table. A coin that keeps its key travels to its new place. -->
<script lang="ts">
  import { at, atPoint, type Box, type Point } from '../geometry';
  import { gliding, vanish } from '../motion.svelte';
  import Pane from '../Pane.svelte';
  import { pointingAt } from '../pointable';
  import { recycled } from '../recycled.svelte';
  import { clamp, grouped, listed } from '../../base/numbers';
  import type { Coin, Pile, WaitingCoin } from './pile';
  import type { Pointer } from '../tree/pointer.svelte';

  interface Props {
    box: Box;
    piles: Pile[];
    waiting?: WaitingCoin[];
    /** The height to leave room for, so that coins keep their size as piles shrink. */
    tallest?: number;
    pointer?: Pointer;
    fades?: boolean;
    /** Written large above the piles. */
    title?: string;
  }
  const { box, piles, waiting = [], tallest = 3, pointer, fades = false, title }: Props = $props();

  const NOTE_HEIGHT = 14;
  const titleSize = $derived(clamp(box.height / 8, 16, 32));
  const slotCount = $derived(Math.max(1, piles.length, ...waiting.map(({ first }) => first + 1)));
  const hasBlocks = $derived(piles.some(({ coins }) => coins?.some(({ block }) => block)));
  const pitch = $derived(Math.min(190, (box.width - (hasBlocks ? 16 : 4)) / slotCount));
  const radiusX = $derived(
    Math.floor(
      clamp(Math.min(pitch * 0.4, hasBlocks ? pitch / 2 - 8 : pitch, box.height * 0.16), 6, 72),
    ),
  );
  /** The gap between blocks, which is wider if they have labels. */
  const blockGap = $derived(hasBlocks ? clamp(box.height / 30, 6, 14) : 6);
  const radiusY = $derived(radiusX * 0.3);
  const tableY = $derived(box.height - (piles.some(({ remark }) => remark) ? 40 : 24) - radiusY);
  const levelGap = $derived(
    Math.min(2 * radiusY + 20, (tableY * 0.45) / Math.max(1, waiting.length)),
  );
  const pileHeight = $derived(
    tableY - radiusY - 8 - waiting.length * levelGap - (title ? titleSize * 1.3 : 0),
  );
  const mostCoins = $derived(Math.max(tallest, ...piles.map(({ coins }) => coins?.length ?? 0)));
  const mostNotes = $derived(
    Math.max(0, ...piles.map(({ coins = [] }) => coins.filter(({ note }) => note).length)),
  );
  const heightForCoins = $derived(
    pileHeight - blockGap * (hasBlocks ? Math.ceil(Math.log2(mostCoins)) - 1 : 1),
  );
  const evenThickness = $derived(
    Math.min(radiusX * (hasBlocks ? 1.25 : 0.75), heightForCoins / mostCoins),
  );
  /** A coin with a note stays thick enough for the note, even if the other coins get thinner. */
  const noteThickness = $derived(
    Math.max(evenThickness, Math.min(NOTE_HEIGHT, (0.85 * heightForCoins) / mostNotes)),
  );
  const thickness = $derived(
    mostNotes < mostCoins
      ? Math.min(
          evenThickness,
          (heightForCoins - mostNotes * noteThickness) / (mostCoins - mostNotes),
        )
      : evenThickness,
  );
  const longestLabel = $derived(
    Math.max(2, ...piles.map(({ size, label }) => (label ?? grouped(size)).length)),
  );
  const labelSize = $derived(
    clamp((2 * (pitch - 10)) / longestLabel, 12, box.height > 300 ? 20 : 16),
  );
  const xOf = (slot: number) =>
    box.x + box.width / 2 + (hasBlocks ? 8 : 0) + (slot - (slotCount - 1) / 2) * pitch;

  const coins = $derived<(Coin & Point & { depth: number })[]>([
    ...piles.flatMap((pile, slot) => {
      let y = tableY;
      return (pile.coins ?? []).map((coin) => {
        const depth = coin.note ? noteThickness : thickness;
        y -= depth + (coin.isApart ? blockGap : 0);
        return { ...coin, x: xOf(slot), y, depth };
      });
    }),
    ...waiting.toReversed().map((coin) => ({
      ...coin,
      x: xOf((coin.first + slotCount - 1) / 2),
      y: radiusY + 3 + coin.level * levelGap,
      depth: Math.min(thickness, levelGap * 0.3),
    })),
  ]);
  const placeOf = gliding(
    () =>
      new Map([
        ...coins.map(({ key, x, y }) => [key, { x, y }] as const),
        ...piles.map(({ key }, slot) => [`pile ${key}`, { x: xOf(slot), y: tableY }] as const),
      ]),
  );
  const coinSlot = recycled(() => coins.map(({ key }) => key));
  const pileSlot = recycled(() => piles.map(({ key }) => key));
  const label = $derived.by(() => {
    const description = piles.length
      ? `Piles of ${listed(piles.map(({ size, label }) => label ?? size))}`
      : 'No piles yet';
    return waiting.length ? `${description}, and ${waiting.length} waiting` : description;
  });
</script>

<Pane {box} {label} overflow="visible">
  <rect
    class="table"
    x="2"
    y={tableY - radiusY - 3}
    width={box.width - 4}
    height={2 * radiusY + 7}
    rx={radiusY}
  />
  {#if title}<text
      class="middle strong appears"
      x={box.width / 2}
      y={titleSize * 0.7}
      font-size={titleSize}
    >
      {title}
    </text>{/if}
  <g transform="translate({-box.x})">
    {#each waiting as { key, first, level } (key)}
      {#if first < slotCount - 1}
        {const from = $derived(xOf(first) - radiusX)}
        {const to = $derived(xOf(slotCount - 1) + radiusX)}
        <path
          class="brace appears"
          d="M{from} {radiusY + 13 + level * levelGap}q0 -7 7 -7H{to - 7}q7 0 7 7"
        />
      {/if}
    {/each}
    {#each piles as { key, size, coins, label, remark, isFocus } (pileSlot(key))}
      <g class="middle appears" style:transform={at(placeOf(`pile ${key}`).x, tableY)}>
        {#if isFocus}<ellipse
            class="focus"
            rx={Math.min(radiusX + 9, pitch / 2)}
            ry={radiusY + 5}
          />{/if}
        {#if !coins}
          {const height = $derived(
            size ? pileHeight * clamp(0.25 + Math.log10(size) / 6, 0, 1) : 0,
          )}
          <rect class="bar" x={-radiusX} y={-height} width={2 * radiusX} {height} rx="4" />
        {/if}
        <text class="strong" y={radiusY + 15} font-size={labelSize}>
          {label ?? grouped(size)}
        </text>
        {#if remark}<text class="label" y={radiusY + 32}>{remark}</text>{/if}
      </g>
    {/each}
    {#each coins as { key, id, look, note, depth, block, target } (coinSlot(key))}
      <g
        class={['coin appears', look, { lit: pointer?.isLit(id), active: target }]}
        style:transform={atPoint(placeOf(key))}
        {@attach pointingAt(() => target ?? pointer?.targetOf(id))}
        pointer-events={target || pointer ? undefined : 'none'}
        out:vanish={fades}
      >
        <path
          class="side"
          d="M{-radiusX} 0v{depth}a{radiusX} {radiusY} 0 0 0 {2 * radiusX} 0v{-depth}z"
        />
        <ellipse class="top" rx={radiusX} ry={radiusY} />
        {#if radiusX > 16}<ellipse class="rim" rx={radiusX * 0.7} ry={radiusY * 0.62} />{/if}
        {#if note && depth >= 10}<text
            class="middle strong"
            y={radiusY + depth / 2}
            font-size={clamp(depth * 0.55, 12, 18)}
          >
            {note}
          </text>{/if}
        {#if block}
          <g class="block" transform="translate({-radiusX - 4} {depth})" pointer-events="none">
            <path d="M2 -1h-2V{1 - block * depth}h2" />
            <text
              class="end strong"
              x="-3"
              y={(-block * depth) / 2}
              font-size={clamp(radiusX * 0.4, 12, 20)}
            >
              {block}
            </text>
          </g>
        {/if}
      </g>
    {/each}
  </g>
</Pane>

<style>
  .table {
    fill: var(--wash);
  }
  .focus {
    fill: var(--highlight);
  }
  .brace {
    fill: none;
    stroke: var(--gold-side);
  }
  .bar,
  .top {
    fill: var(--gold);
  }
  .bar,
  .coin {
    stroke: var(--gold-edge);
    transition-duration: var(--motion);
    transition-property: opacity;
  }
  .side {
    fill: var(--gold-side);
  }
  .rim {
    fill: none;
    stroke: var(--gold-side);
  }
  .coin text {
    fill: var(--dark-ink);
    stroke: none;
  }
  .coin .block path {
    fill: none;
    stroke: var(--ink);
    stroke-dasharray: none;
    stroke-width: 1.25;
  }
  .coin .block text {
    fill: var(--ink);
  }
  .cancelled {
    stroke: var(--edge);
    stroke-dasharray: 2 3;
  }
  .hollow {
    stroke: var(--gold-side);
    stroke-dasharray: 4 3;
    stroke-width: 2;
  }
  :is(.hollow, .cancelled) * {
    fill: var(--surface);
  }
  :is(.hollow, .cancelled, .doomed) .rim {
    stroke: none;
  }
  .doomed {
    stroke: var(--bad);
    stroke-dasharray: 3 3;
  }
  .doomed :is(.side, .top) {
    fill: var(--bad-wash);
  }
  .doomed text {
    fill: var(--ink);
  }
  .lit {
    stroke: var(--tone-1);
    stroke-width: 2.5;
  }
  .active {
    cursor: pointer;
  }
</style>
