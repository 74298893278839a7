<!-- One position, with an arrow to each of its moves. A move is one card, however many parts it leaves. -->
<script lang="ts">
  import { counted } from '../../trace/numbers';
  import { shortened } from '../../base/text';
  import type { Box } from '../geometry';
  import Pane from '../Pane.svelte';
  import {
    DISC,
    discWidthOf,
    fanOf,
    FONT,
    MARGIN,
    RAIL,
    widthOf,
    type Card,
    type FanMove,
  } from './fan';

  interface Props {
    box: Box;
    name: string;
    value?: number;
    moves: FanMove[];
  }
  const { box, name, value, moves }: Props = $props();

  const { scale, width, height, across, down, lines, hidden, wholeHeight } = $derived(
    fanOf(moves, box),
  );
  const head = $derived({ text: shortened(name, Math.floor(box.width / scale / 8) - 6), value });
  const middle = $derived(box.width / 2);
  const top = $derived(Math.max(2, (box.height - wholeHeight) / 2));
  const bottom = $derived(top + wholeHeight);
  const xOf = (place: number) =>
    middle + (place - (lines[0].length - 1) / 2) * across + (lines.length > 1 ? MARGIN / 2 : 0);
  /** The top of a line's cards, and the rail above them that their arrows hang from. */
  const yOf = (line: number) => top + (DISC + 4 + RAIL) * scale + line * down;
  const railOf = (line: number) => yOf(line) - (RAIL - 4) * scale;
  const branches = $derived.by(() => {
    if (lines.length === 0) return '';
    const left = xOf(0) - (lines.length > 1 ? width / 2 + MARGIN - 2 : 0);
    const rails = lines.map(({ length }, line) => `M${left} ${railOf(line)}H${xOf(length - 1)}`);
    const drops = lines.flatMap((cards, line) =>
      cards.map((_, place) => `M${xOf(place)} ${railOf(line)}V${yOf(line) - 4}`),
    );
    const stem = `M${middle} ${top + DISC * scale}V${railOf(0)}H${left}V${railOf(lines.length - 1)}`;
    return [stem, ...rails, ...drops].join('');
  });

  const worthOf = (one: Card) =>
    one.value === undefined ? one.text : `${one.text}, worth ${one.value}`;
  const label = $derived(
    moves.length === 0
      ? `From ${name} there is no move.`
      : `From ${name} there ${moves.length === 1 ? 'is' : 'are'} ${counted(moves.length, 'move')}. A move can leave ${lines.flat().map(worthOf).join('; ')}.`,
  );
</script>

{#snippet card({ text, working, value }: Card, wide: number, tall: number)}
  {const disc = $derived(discWidthOf(value) * scale)}
  {const round = $derived((DISC * scale) / 2)}
  {const inset = $derived(Math.min(3, tall / 2 - round))}
  <rect x={-wide / 2} width={wide} height={tall} rx={round} />
  <text
    x={1 - (disc + inset) / 2}
    y={tall * (working ? 0.29 : 0.5)}
    font-size={FONT * scale}
    class="strong"
  >
    {text}
  </text>
  {#if working}
    <text class="working" x={1 - (disc + inset) / 2} y={tall * 0.72} font-size={FONT * scale}>
      {working}
    </text>
  {/if}
  <g
    class={{ valued: value !== undefined }}
    transform="translate({(wide - disc) / 2 - inset} {tall / 2})"
  >
    <rect x={-disc / 2} y={-round} width={disc} height={2 * round} rx={round} />
    <text class="strong" font-size={(FONT + 1) * scale}>{value ?? '?'}</text>
  </g>
{/snippet}

<Pane {box} {label}>
  <path class="branches" d={branches} />
  <g class="head middle" transform="translate({middle} {top})">
    {@render card(head, widthOf(head) * scale, DISC * scale)}
  </g>
  {#each lines as cards, line (line)}
    {#each cards as move, place (place)}
      <g
        class={['move middle', { best: move.isBest }]}
        transform="translate({xOf(place)} {yOf(line)})"
        data-move
      >
        <path class="tip" d="M0 -1l-4 -7h8z" transform="scale({scale})" />
        {@render card(move, width, height)}
      </g>
    {/each}
  {/each}
  {#if moves.length === 0}
    <text class="label middle" x={middle} y={bottom - 7}>No move is left</text>
  {:else if hidden > 0}
    <text class="label middle" x={middle} y={bottom - 7}>and {counted(hidden, 'more move')}</text>
  {/if}
</Pane>

<style>
  .branches {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.5;
  }
  .tip {
    fill: var(--accent);
  }
  rect {
    fill: var(--surface);
    stroke: var(--edge);
  }
  .head > rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .best > rect {
    stroke: var(--good);
    stroke-width: 3;
  }
  .working {
    fill: var(--muted);
  }
  .valued rect {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .valued text {
    fill: var(--dark-ink);
  }
</style>
