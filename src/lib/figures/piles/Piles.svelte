<!-- Piles of coins on a table. A coin that keeps its key travels to its new place. -->
<script lang="ts">
  import { at, type Box, type Point } from '../geometry';
  import { gliding, vanish } from '../motion.svelte';
  import Pane from '../Pane.svelte';
  import { clamp, grouped, listed } from '../../base/numbers';
  import type { Coin, Pile, Waiting } from './pile';
  import type { Pointer } from '../tree/pointer.svelte';

  interface Props {
    box: Box;
    piles: Pile[];
    waiting?: Waiting[];
    /** The height to leave room for, so that coins keep their size as piles shrink. */
    tallest?: number;
    pointer?: Pointer;
    fades?: boolean;
    /** Written large above the piles. */
    title?: string;
  }
  const { box, piles, waiting = [], tallest = 3, pointer, fades = false, title }: Props = $props();

  const NOTE = 14;
  const titleSize = $derived(clamp(box.height / 8, 16, 32));
  const slots = $derived(Math.max(1, piles.length, ...waiting.map(({ first }) => first + 1)));
  const hasBlocks = $derived(piles.some(({ coins }) => coins?.some(({ block }) => block)));
  const pitch = $derived(Math.min(190, (box.width - (hasBlocks ? 16 : 4)) / slots));
  const half = $derived(
    clamp(Math.min(pitch * 0.4, hasBlocks ? pitch / 2 - 8 : pitch, box.height * 0.16), 6, 72),
  );
  /** Blocks that are named stand clear of each other. */
  const apart = $derived(hasBlocks ? clamp(box.height / 30, 6, 14) : 6);
  const lip = $derived(half * 0.3);
  const floor = $derived(box.height - (piles.some(({ remark }) => remark) ? 40 : 24) - lip);
  const levelGap = $derived(Math.min(2 * lip + 20, (floor * 0.45) / Math.max(1, waiting.length)));
  const room = $derived(
    floor - lip - 8 - waiting.length * levelGap - (title ? titleSize * 1.3 : 0),
  );
  const most = $derived(Math.max(tallest, ...piles.map(({ coins }) => coins?.length ?? 0)));
  const noted = $derived(
    Math.max(0, ...piles.map(({ coins = [] }) => coins.filter(({ note }) => note).length)),
  );
  const free = $derived(room - apart * (hasBlocks ? Math.ceil(Math.log2(most)) - 1 : 1));
  const even = $derived(Math.min(half * (hasBlocks ? 1.25 : 0.75), free / most));
  /** A coin with words on it stays thick enough for them, at the others' cost. */
  const notedDepth = $derived(Math.max(even, Math.min(NOTE, (0.85 * free) / noted)));
  const thickness = $derived(
    noted < most ? Math.min(even, (free - noted * notedDepth) / (most - noted)) : even,
  );
  const longest = $derived(
    Math.max(2, ...piles.map(({ size, label }) => (label ?? grouped(size)).length)),
  );
  const labelSize = $derived(clamp((2 * (pitch - 10)) / longest, 12, box.height > 300 ? 20 : 16));
  const xOf = (slot: number) =>
    box.x + box.width / 2 + (hasBlocks ? 8 : 0) + (slot - (slots - 1) / 2) * pitch;

  const coins = $derived<(Coin & Point & { depth: number })[]>([
    ...piles.flatMap((pile, slot) => {
      let y = floor;
      return (pile.coins ?? []).map((coin) => {
        const depth = coin.note ? notedDepth : thickness;
        return { ...coin, x: xOf(slot), y: (y -= depth + (coin.isApart ? apart : 0)), depth };
      });
    }),
    ...waiting.toReversed().map((coin) => ({
      ...coin,
      x: xOf((coin.first + slots - 1) / 2),
      y: lip + 3 + coin.level * levelGap,
      depth: Math.min(thickness, levelGap * 0.3),
    })),
  ]);
  const placeOf = gliding(
    () =>
      new Map([
        ...coins.map(({ key, x, y }) => [key, { x, y }] as const),
        ...piles.map(({ key }, slot) => [`pile ${key}`, { x: xOf(slot), y: floor }] as const),
      ]),
  );
  const label = $derived(
    `${piles.length ? `Piles of ${listed(piles.map(({ size, label }) => label ?? size))}` : 'No piles yet'}${waiting.length ? `, and ${waiting.length} waiting` : ''}`,
  );
</script>

<Pane {box} {label} overflow="visible">
  <rect
    class="table"
    x="2"
    y={floor - lip - 3}
    width={box.width - 4}
    height={2 * lip + 7}
    rx={lip}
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
      {#if first < slots - 1}
        {const from = $derived(xOf(first) - half)}
        {const to = $derived(xOf(slots - 1) + half)}
        <path
          class="brace appears"
          d="M{from} {lip + 13 + level * levelGap}q0 -7 7 -7H{to - 7}q7 0 7 7"
        />
      {/if}
    {/each}
    {#each piles as { key, size, coins, label, remark, isFocus } (key)}
      <g class="middle appears" style:transform={at(placeOf(`pile ${key}`).x, floor)}>
        {#if isFocus}<ellipse class="focus" rx={Math.min(half + 9, pitch / 2)} ry={lip + 5} />{/if}
        {#if !coins}
          {const height = $derived(size ? room * clamp(0.25 + Math.log10(size) / 6, 0, 1) : 0)}
          <rect class="bar" x={-half} y={-height} width={2 * half} {height} rx="4" />
        {/if}
        <text class="strong" y={lip + 15} font-size={labelSize}>
          {label ?? grouped(size)}
        </text>
        {#if remark}<text class="label" y={lip + 32}>{remark}</text>{/if}
      </g>
    {/each}
    {#each coins as { key, id, look, note, depth, block, handlers } (key)}
      {const { x, y } = $derived(placeOf(key))}
      <g
        class={['coin appears', look, { lit: pointer?.lights(id), active: handlers }]}
        style:transform={at(x, y)}
        {...handlers ?? pointer?.handlers(id)}
        pointer-events={handlers || pointer ? undefined : 'none'}
        out:vanish={fades}
      >
        <path class="side" d="M{-half} 0v{depth}a{half} {lip} 0 0 0 {2 * half} 0v{-depth}z" />
        <ellipse class="top" rx={half} ry={lip} />
        {#if half > 16}<ellipse class="rim" rx={half * 0.7} ry={lip * 0.62} />{/if}
        {#if note && depth >= 10}<text
            class="middle strong"
            y={lip + depth / 2}
            font-size={clamp(depth * 0.55, 12, 18)}
          >
            {note}
          </text>{/if}
        {#if block}
          <g class="block" transform="translate({-half - 4} {depth})" pointer-events="none">
            <path d="M2 -1h-2V{1 - block * depth}h2" />
            <text
              class="end strong"
              x="-3"
              y={(-block * depth) / 2}
              font-size={clamp(half * 0.4, 12, 20)}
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
    transition: opacity var(--motion);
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
