<!-- One position, with an arrow to each of its moves. A move is one card, however many parts it leaves. -->
<script lang="ts">
  import { counted, plural } from '../../trace/numbers';
  import { shortened } from '../../base/text';
  import type { Box } from '../geometry';
  import Pane from '../Pane.svelte';
  import {
    DISC_SIZE,
    discWidthOf,
    fanOf,
    FONT_SIZE,
    MARGIN,
    RAIL_HEIGHT,
    widthOf,
    type MoveCard,
    type FanMove,
  } from './fan';

  interface Props {
    box: Box;
    name: string;
    value?: number;
    moves: FanMove[];
  }
  const { box, name, value, moves }: Props = $props();

  const { scale, cardWidth, cardHeight, columnPitch, linePitch, lines, hiddenCount, wholeHeight } =
    $derived(fanOf(moves, box));
  const head = $derived({ text: shortened(name, Math.floor(box.width / scale / 8) - 6), value });
  const middle = $derived(box.width / 2);
  const top = $derived(Math.max(2, (box.height - wholeHeight) / 2));
  const bottom = $derived(top + wholeHeight);
  const xOf = (place: number) =>
    middle +
    (place - (lines[0].length - 1) / 2) * columnPitch +
    (lines.length > 1 ? MARGIN / 2 : 0);
  /** The top of a line's cards, and the rail above them that their arrows hang from. */
  const yOf = (line: number) => top + (DISC_SIZE + 4 + RAIL_HEIGHT) * scale + line * linePitch;
  const railOf = (line: number) => yOf(line) - (RAIL_HEIGHT - 4) * scale;
  const branches = $derived.by(() => {
    if (lines.length === 0) return '';
    const left = xOf(0) - (lines.length > 1 ? cardWidth / 2 + MARGIN - 2 : 0);
    const rails = lines.map(({ length }, line) => `M${left} ${railOf(line)}H${xOf(length - 1)}`);
    const drops = lines.flatMap((cards, line) =>
      cards.map((_, place) => `M${xOf(place)} ${railOf(line)}V${yOf(line) - 4}`),
    );
    const stem = `M${middle} ${top + DISC_SIZE * scale}V${railOf(0)}H${left}V${railOf(lines.length - 1)}`;
    return [stem, ...rails, ...drops].join('');
  });

  const describe = (move: MoveCard) =>
    move.value === undefined ? move.text : `${move.text}, worth ${move.value}`;
  const label = $derived(
    moves.length === 0
      ? `From ${name} there is no move.`
      : `From ${name} there ${plural(moves.length, 'is', 'are')} ${counted(moves.length, 'move')}. A move can leave ${lines.flat().map(describe).join('; ')}.`,
  );
</script>

{#snippet card({ text, working, value }: MoveCard, width: number, height: number)}
  {const discWidth = $derived(discWidthOf(value) * scale)}
  {const radius = $derived((DISC_SIZE * scale) / 2)}
  {const inset = $derived(Math.min(3, height / 2 - radius))}
  <rect x={-width / 2} {width} {height} rx={radius} />
  <text
    x={1 - (discWidth + inset) / 2}
    y={height * (working ? 0.29 : 0.5)}
    font-size={FONT_SIZE * scale}
    class="strong"
  >
    {text}
  </text>
  {#if working}
    <text
      class="working"
      x={1 - (discWidth + inset) / 2}
      y={height * 0.72}
      font-size={FONT_SIZE * scale}
    >
      {working}
    </text>
  {/if}
  <g
    class={{ valued: value !== undefined }}
    transform="translate({(width - discWidth) / 2 - inset} {height / 2})"
  >
    <rect x={-discWidth / 2} y={-radius} width={discWidth} height={2 * radius} rx={radius} />
    <text class="strong" font-size={(FONT_SIZE + 1) * scale}>{value ?? '?'}</text>
  </g>
{/snippet}

<Pane {box} {label}>
  <path class="branches" d={branches} />
  <g class="head middle" transform="translate({middle} {top})">
    {@render card(head, widthOf(head) * scale, DISC_SIZE * scale)}
  </g>
  {#each lines as cards, line (line)}
    {#each cards as move, place (place)}
      <g class="move middle" transform="translate({xOf(place)} {yOf(line)})" data-move>
        <path class="tip" d="M0 -1l-4 -7h8z" transform="scale({scale})" />
        {@render card(move, cardWidth, cardHeight)}
      </g>
    {/each}
  {/each}
  {#if moves.length === 0}
    <text class="label middle" x={middle} y={bottom - 7}>No move is left</text>
  {:else if hiddenCount > 0}
    <text class="label middle" x={middle} y={bottom - 7}>
      and {counted(hiddenCount, 'more move')}
    </text>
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
