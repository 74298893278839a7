<!-- The input as a row of items, with the stretch or the set in hand lit. -->
<script lang="ts">
  import { clamp, range } from '../../base/numbers';
  import { shortenedValue } from '../../base/short-numbers';
  import { shortened } from '../../base/text';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import Item from '../../figures/table/Item.svelte';
  import type { InputStrip } from './picture';

  const { box, strip }: { box: Box; strip: InputStrip } = $props();

  /** These sizes are in px. */
  const LETTER_WIDTH = 7.6;
  const WIDEST_PITCH = 46;
  const MIDDLE = 29;
  const ITEM_HEIGHT = 24;
  const LONGEST_TITLE = 15;
  const LONGEST_ITEM = 9;
  const MOST_MEASURED = 100;

  const title = $derived(shortened(strip.title, LONGEST_TITLE));
  /** The title's room does not change with its text, so the items stand still. */
  const left = $derived(
    title ? Math.min(strip.longestTitle ?? title.length, LONGEST_TITLE) * 7 + 10 : 4,
  );
  const longest = $derived(
    Math.max(
      ...range(0, Math.min(strip.count, MOST_MEASURED) - 1)
        .map(strip.itemAt)
        .map(({ text, index }) => Math.min(Math.max(text.length, index.length), LONGEST_ITEM)),
    ),
  );
  const room = $derived(box.width - left - 4);
  const leastPitch = $derived(Math.max(24, longest * LETTER_WIDTH + 12));
  const pitch = $derived(Math.max(leastPitch, Math.min(room / strip.count, WIDEST_PITCH)));
  const count = $derived(clamp(Math.floor(room / pitch + 0.01), 1, strip.count));
  const first = $derived(clamp(Math.round(strip.focus - count / 2), 0, strip.count - count));
  const items = $derived(range(first, first + count - 1).map(strip.itemAt));
  const xOf = (position: number) =>
    left + (clamp(position - first, -0.5, count - 0.5) + 0.5) * pitch;
  const isInView = (position: number) => position > first - 1 && position < first + count;
  const litTexts = $derived(
    items.filter(({ isLit }) => isLit).map(({ text, index }) => text || index),
  );
</script>

<Pane {box} label="The input {strip.title}. In hand: {litTexts.join(', ') || 'nothing'}">
  <text class="label" x="2" y={MIDDLE}>{title}</text>
  {#each items as { index, text, isLit, tone }, turn (turn)}
    <g transform="translate({xOf(first + turn)} {MIDDLE})">
      {#if text}<text class="label middle index" y="-21">{index}</text>{/if}
      <rect
        class="slot"
        x={2 - pitch / 2}
        y={-ITEM_HEIGHT / 2}
        width={pitch - 4}
        height={ITEM_HEIGHT}
        rx="5"
      />
      <Item
        text={shortenedValue(text || index, LONGEST_ITEM)}
        width={pitch - 4}
        height={ITEM_HEIGHT}
        {isLit}
        {tone}
      />
    </g>
  {/each}
  {#each strip.brackets as { from, to, tone }, turn (turn)}
    {#if to >= first && from < first + count}
      <path
        class="mark tone-{tone}"
        d="M{xOf(from - 0.5) + 4} {MIDDLE + 14}v5H{xOf(to + 0.5) - 4}v-5"
      />
    {/if}
  {/each}
  {#each strip.cuts.filter(({ at }) => isInView(at)) as { at, tone = 3, label }, turn (turn)}
    <g class="tone-{tone}" transform="translate({xOf(at)} {MIDDLE})">
      <path class="mark" d={Number.isInteger(at) ? 'M0 12v8' : 'M0 -16v34'} />
      {#if label}
        <circle class="toned" cy="18" r="8" />
        <text class="middle strong number" y="18">{label}</text>
      {/if}
    </g>
  {/each}
</Pane>

<style>
  .slot {
    fill: none;
    stroke: var(--line);
    stroke-width: 1.25;
  }
  .index {
    font-size: 12px;
  }
  .mark {
    fill: none;
    stroke: var(--tone);
    stroke-width: 2.5;
  }
  .number {
    fill: var(--surface);
    font-size: 12px;
  }
</style>
