<!-- Numbers in binary, one under another, in columns headed by their blocks. -->
<script lang="ts" module>
  import type { Tone } from '$lib/figures/tone';

  export interface BitRow {
    name: string;
    /** The colour of its name and number. */
    tone?: Tone;
    /** The columns whose digits are still to be found. While there are any, so is the number. */
    undecided?: number;
    /** Without one, the row is still a question. */
    value?: number;
    /** What this row's 1s pair off with: for each block, a row above. */
    partnerOf?(block: number): number | undefined;
    /** The columns whose 1s are paired off, and those whose digits have just been flipped. */
    paired?: number;
    flipped?: number;
    /** It stands under a rule, as what the rows above come to. */
    isResult?: boolean;
    isFocus?: boolean;
  }
</script>

<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, grouped, range } from '$lib/base/numbers';

  interface Props {
    box: Box;
    rows: BitRow[];
    /** The columns to light, as the sum of their blocks. */
    lit?: number;
    /** The fewest columns and rows to leave room for, so that they stay put from step to step. */
    largest?: number;
    room?: number;
    /** Written in the corner, in place of the words that head the columns. */
    title?: string;
  }
  const { box, rows, lit = 0, largest = 2, room = 0, title }: Props = $props();

  const titles = $derived(
    rows.map(({ name, value, undecided }) =>
      `${name} ${value === undefined || undecided ? '?' : grouped(value)}`.trim(),
    ),
  );
  const letters = $derived(Math.max(8, ...titles.map(({ length }) => length)) * 0.47);
  const columns = $derived(
    range(0, 31 - Math.clz32(Math.max(largest, ...rows.map(({ value = 0 }) => value))))
      .map((bit) => 2 ** bit)
      .reverse(),
  );
  /** Digits that would not fit even at their smallest are left out. */
  const blocks = $derived(12 * letters + 14 + 6.5 * columns.length <= box.width ? columns : []);
  const lines = $derived(Math.max(room, rows.length) + 1);
  const size = $derived(
    clamp(
      Math.min((0.6 * box.height) / lines, (box.width - 14) / (letters + 1.6 * blocks.length)),
      12,
      blocks.length > 0 ? 26 : 17,
    ),
  );
  const rowPitch = $derived(Math.min(Math.max(30, 2.2 * size), box.height / lines));
  const titleWidth = $derived(letters * size + 10);
  const pitch = $derived(
    clamp((box.width - titleWidth - 4) / blocks.length, 6.5, Math.max(20, rowPitch)),
  );
  const left = $derived((box.width + titleWidth - blocks.length * pitch) / 2);
  const yOf = (row: number) => box.height / 2 + (row + 1.5 - lines / 2) * rowPitch;
  const radius = $derived(Math.min(pitch, rowPitch) * 0.43);
  const hasHeads = $derived(blocks.length > 0 && String(blocks[0]).length * 7 < pitch);
  const headSize = $derived(Math.max(13, size * 0.72));
  const spoken = $derived(
    rows.map(
      ({ value, undecided }, row) =>
        `${titles[row]}${value === undefined || undecided ? '' : ` is ${value.toString(2)}`}`,
    ),
  );
</script>

<Pane {box} label="In binary: {spoken.join('; ')}">
  <g class="appears" font-size={size} transform="translate({left})">
    {#each rows as { isFocus, isResult, tone }, row (row)}
      {#if isFocus}
        <rect
          class="row appears"
          x={-titleWidth}
          y={yOf(row - 0.5) + 1}
          width={titleWidth + blocks.length * pitch}
          height={rowPitch - 2}
          rx="6"
        />
      {/if}
      {#if isResult}<path
          class="rule"
          d="M{-titleWidth} {yOf(row - 0.5)}H{blocks.length * pitch}"
        />{/if}
      <text
        class={['end', tone && `tone-${tone} toned`, { strong: isResult || isFocus || tone }]}
        x="-8"
        y={yOf(row)}
      >
        {titles[row]}
      </text>
    {/each}
    {#if title}
      <text class="strong" x={4 - titleWidth} y={yOf(-1)} font-size={headSize}>{title}</text>
    {:else if hasHeads}<text class="head end" x="-8" y={yOf(-1)} font-size={headSize}>
        blocks of
      </text>{/if}
    {#each blocks as block, column (block)}
      <g class="middle" transform="translate({(column + 0.5) * pitch})">
        {#if lit & block}
          <rect
            class="column appears"
            x={1 - pitch / 2}
            y={yOf(-1.45)}
            width={pitch - 2}
            height={(rows.length + 0.93) * rowPitch}
            rx="6"
          />
        {/if}
        {#if hasHeads}<text class="head" y={yOf(-1)} font-size={headSize}>{block}</text>{/if}
        {#each rows as { value, partnerOf, paired = 0, flipped = 0, undecided = 0 }, row (row)}
          {const partner = $derived(partnerOf?.(block))}
          {#if partner !== undefined && radius > 5}
            {const bow = $derived(pitch * (row - partner > 1 ? 0.5 : 0.42))}
            <path
              class="tie draws"
              pathLength="1"
              d="M{radius * 0.8} {yOf(partner) + radius * 0.6}C{bow * 1.2} {yOf(
                partner + 0.4,
              )} {bow * 1.2} {yOf(row - 0.4)} {radius * 0.8} {yOf(row) - radius * 0.6}"
            />
          {/if}
          {#if undecided & block}
            <text class="head" y={yOf(row)}>?</text>
          {:else if value !== undefined}
            {const isOne = $derived(!!(value & block))}
            <g
              class={[
                'appears',
                { one: isOne && radius > 5, paired: paired & block, flipped: flipped & block },
              ]}
              transform="translate(0 {yOf(row)})"
            >
              {#if radius > 5 && (isOne || flipped & block)}<circle r={radius} />{/if}
              <text class={{ strong: isOne }}>{Number(isOne)}</text>
            </g>
          {/if}
        {/each}
      </g>
    {/each}
  </g>
</Pane>

<style>
  circle {
    fill: var(--surface);
    transition-duration: var(--motion);
    transition-property: fill;
  }
  .one circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .one text {
    fill: var(--dark-ink);
  }
  .paired circle {
    fill: var(--surface);
    stroke: var(--edge);
    stroke-dasharray: 2 2;
  }
  .head,
  .paired text {
    fill: var(--muted);
  }
  .flipped circle {
    stroke: var(--accent);
    stroke-dasharray: none;
    stroke-width: 3;
  }
  .tie {
    fill: none;
    stroke: var(--bad);
    stroke-width: 2;
  }
  .row {
    fill: var(--highlight-wash);
    stroke: var(--gold-side);
  }
  .column {
    fill: var(--accent);
    fill-opacity: 0.12;
    stroke: var(--accent);
  }
  .rule {
    stroke: var(--ink);
    stroke-width: 1.5;
  }
</style>
