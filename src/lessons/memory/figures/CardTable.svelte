<!-- A deal on the table, in rows or in one line. With `onturn`, its cards are buttons. -->
<script lang="ts" module>
  export interface Laid {
    rank: number;
    isFaceUp?: boolean;
    isKnown?: boolean;
    isLit?: boolean;
    isTaken?: boolean;
  }
</script>

<script lang="ts">
  import { at, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, range } from '$lib/base/numbers';
  import { letterOf } from '../model/ranks';
  import Card, { CARD_RATIO } from './Card.svelte';

  interface Props {
    box: Box;
    cards: Laid[];
    /** The columns asked for. They are kept if the cards stay large enough. */
    wanted?: number;
    isLine?: boolean;
    onturn?: (card: number) => void;
  }
  const { box, cards, wanted, isLine = false, onturn }: Props = $props();

  /** A line whose cards would be narrower than this winds on, as a line of text does. */
  const NARROWEST = 24;
  const [margin, leading] = $derived(isLine ? [24, 1.8] : [8, 1.35]);
  const pitchFor = (columns: number) =>
    Math.min(
      (box.width - margin) / columns,
      (box.height - 8) / Math.ceil(cards.length / columns) / leading,
      124,
    );
  const columns = $derived.by(() => {
    if (isLine && pitchFor(cards.length) >= NARROWEST) return cards.length;
    if (!isLine && wanted && pitchFor(wanted) > 40) return wanted;
    // Full rows look better, and are worth slightly smaller cards.
    const merit = (count: number) => pitchFor(count) * (cards.length % count ? 0.85 : 1);
    return range(1, cards.length).reduce((best, count) =>
      merit(count) >= merit(best) ? count : best,
    );
  });
  const rows = $derived(Math.ceil(cards.length / columns));
  const pitch = $derived(pitchFor(columns));
  const width = $derived(pitch * 0.88);
  const xOf = (index: number) => box.width / 2 + ((index % columns) - (columns - 1) / 2) * pitch;
  const yOf = (index: number) =>
    box.height / 2 + (Math.floor(index / columns) - (rows - 1) / 2) * pitch * leading;
  /** Runs behind the cards, and back from the end of each row to the start of the next. */
  const thread = $derived.by(() => {
    const turn = (pitch * leading) / 2;
    const bend = (out: number) => `c${out} 0 ${out} ${turn} 0 ${turn}`;
    const left = xOf(0) - width / 2;
    const right = xOf(columns - 1) + width / 2;
    const row = `H${right}${bend(14)}H${left}${bend(-14)}`;
    return `M${xOf(0)} ${yOf(0)}${row.repeat(rows - 1)}H${xOf(cards.length - 1)}`;
  });

  let cursor = $state(0);
  const MOVES = $derived<Record<string, number>>({
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  });

  function onkeydown(event: KeyboardEvent & { currentTarget: Element }, card: number) {
    if (event.key === 'Enter' || event.key === ' ') onturn?.(card);
    else if (event.key in MOVES) {
      cursor = clamp(card + MOVES[event.key], 0, cards.length - 1);
      event.currentTarget.parentElement
        ?.querySelector<SVGElement>(`[data-card="${cursor + 1}"]`)
        ?.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  }
  function describe({ rank, isFaceUp, isKnown, isTaken }: Laid) {
    if (isFaceUp) return `${letterOf(rank)}${isTaken ? ', taken' : ''}`;
    return isKnown ? `face down, known to be ${letterOf(rank)}` : 'face down';
  }
</script>

<Pane
  {box}
  label={onturn ? 'The cards' : `The cards: ${cards.map(describe).join('; ')}`}
  role={onturn ? 'group' : 'img'}
>
  {#if isLine}<path class="thread appears" d={thread} />{/if}
  {#each cards as card, index (index)}
    <g
      class={['place moves', { taken: card.isTaken, active: onturn && !card.isTaken }]}
      style:transform={at(xOf(index), yOf(index))}
      data-card={index + 1}
      {...onturn && {
        role: 'button',
        tabindex: index === Math.min(cursor, cards.length - 1) ? 0 : -1,
        'aria-label': `Card ${index + 1}: ${describe(card)}${card.isLit ? ', advised' : ''}`,
        onclick: () => onturn(index),
        onkeydown: (event) => onkeydown(event, index),
      }}
    >
      <rect
        x={-width / 2 - 2}
        y={(-width * CARD_RATIO) / 2 - 2}
        width={width + 4}
        height={width * CARD_RATIO + 4}
        rx={width / 8}
      />
      {#if isLine && card.isTaken}
        <rect
          class="backing"
          x={-width * 0.4}
          y={-width * CARD_RATIO * 0.4}
          width={width * 0.8}
          height={width * CARD_RATIO * 0.8}
        />
      {/if}
      <g class="card">
        <Card
          {width}
          rank={card.isFaceUp || card.isKnown ? letterOf(card.rank) : ''}
          isFaceUp={card.isFaceUp}
          isKnown={card.isKnown}
          isLit={card.isLit}
        />
      </g>
    </g>
  {/each}
</Pane>

<style>
  rect {
    fill: transparent;
  }
  .backing {
    fill: var(--surface);
  }
  .thread {
    fill: none;
    stroke: var(--gold-side);
    stroke-width: 2;
  }
  .active {
    cursor: pointer;
  }
  .card {
    transition:
      opacity var(--motion),
      scale var(--motion);
  }
  .taken .card {
    opacity: 0.45;
    scale: 0.8;
  }
  .place:focus {
    outline: none;
  }
  .place:focus-visible rect {
    stroke: var(--ink);
    stroke-width: 4;
  }
</style>
