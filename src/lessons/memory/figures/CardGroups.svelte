<!-- A row of cards in labelled groups. Where room is short, a group's cards overlap. -->
<script lang="ts" module>
  import type { ComponentProps } from 'svelte';
  import Card, { CARD_RATIO } from './Card.svelte';

  export interface CardGroup {
    label: string;
    count: number;
    look?: (index: number) => Omit<ComponentProps<typeof Card>, 'width'>;
  }
</script>

<script lang="ts">
  import { at } from '$lib/figures/geometry';
  import CardEdges from './CardEdges.svelte';
  import { range, sum } from '$lib/base/numbers';

  const { groups, width, height }: { groups: CardGroup[]; width: number; height: number } =
    $props();

  const LABEL = 18;
  const GAP = 8;
  const NARROWEST = 22;
  const MOST_DRAWN = 30;
  const tallest = $derived(Math.floor((height - LABEL - 4) / CARD_RATIO));
  const shown = $derived(
    groups.map((group) => ({ ...group, drawn: group.count > MOST_DRAWN ? 10 : group.count })),
  );

  const spanOf = (drawn: number, card: number, pitch: number) =>
    drawn ? (drawn - 1) * pitch + card : 0;
  const roomsAt = (card: number, pitch: number) =>
    shown.map(({ drawn, label }) => Math.max(spanOf(drawn, card, pitch), label.length * 6.4) + GAP);
  const { card, pitch } = $derived.by(() => {
    const least = Math.min(NARROWEST, tallest);
    const tries = [
      ...range(least, tallest)
        .map((card) => ({ card, pitch: card + 3 }))
        .reverse(),
      ...range(2, least)
        .map((pitch) => ({ card: least, pitch }))
        .reverse(),
    ];
    const isStacked = groups.some(({ count }) => count > MOST_DRAWN);
    const fits = ({ card, pitch }: (typeof tries)[0]) => sum(roomsAt(card, pitch)) <= width + GAP;
    return isStacked
      ? { card: Math.min(tallest, 40), pitch: 4 }
      : (tries.find(fits) ?? tries[tries.length - 1]);
  });
  const rooms = $derived(roomsAt(card, pitch));
  const centreOf = (group: number) =>
    (width - sum(rooms)) / 2 + sum(rooms.slice(0, group)) + rooms[group] / 2;
  const y = $derived((height - LABEL) / 2);
  const xOf = (group: number, index: number) =>
    centreOf(group) + (index - (shown[group].drawn - 1) / 2) * pitch;
  /** Of cards this close together only the edges show. */
  const isFanned = $derived(pitch < 14);
  /** One list for all groups, so that a card travels when it changes group. */
  const cards = $derived(
    shown.flatMap(({ drawn, look }, group) =>
      range(isFanned ? drawn - 1 : 0, drawn - 1).map((index) => ({
        x: xOf(group, index),
        look: look?.(index),
      })),
    ),
  );
</script>

{#if isFanned}
  {#each shown as { drawn, look }, group (group)}
    <CardEdges x={xOf(group, 0)} {y} width={card} {pitch} count={drawn - 1} look={look?.(0)} />
  {/each}
{/if}
{#each cards as { x, look }, index (index)}
  <g class="moves appears" style:transform={at(x, y)}><Card width={card} {...look} /></g>
{/each}
{#each shown as { label }, group (group)}
  <text class="label middle" x={centreOf(group)} y={y + (card * CARD_RATIO) / 2 + 11}>{label}</text>
{/each}
