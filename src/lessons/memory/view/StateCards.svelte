<!-- A state as cards: the known ones, then the unknown. Too many for the room become a stack. -->
<script lang="ts">
  import { at } from '$lib/figures/geometry';
  import { clamp, grouped, range } from '$lib/trace/numbers';
  import { letterOf } from '../model/ranks';
  import { unknownIn, type State } from '../model/recurrence';
  import Card, { CARD_RATIO } from './Card.svelte';

  const { state, width, height }: { state: State; width: number; height: number } = $props();

  const LABEL = 18;
  const GAP = 18;
  const LEAST_GROUP = 76;
  const STACK = 4;

  const tallest = $derived((height - LABEL) / CARD_RATIO);
  const cardWidth = $derived(
    clamp((width - GAP) / (state.cards || 1) - 3, Math.min(22, tallest), tallest),
  );
  const groups = $derived.by(() => {
    const isSpread = state.cards * (cardWidth + 3) <= width - GAP + 1;
    const measure = (name: string, count: number) => {
      const isStack = !isSpread && count > STACK;
      const [drawn, pitch] = isStack ? [STACK + 2, 5] : [count, cardWidth + 3];
      const span = drawn ? (drawn - 1) * pitch + cardWidth : 0;
      return { name, count, drawn, pitch, span, isStack, room: Math.max(span, LEAST_GROUP) };
    };
    const [known, unknown] = [measure('known', state.known), measure('unknown', unknownIn(state))];
    // A short group's label may reach under its neighbour's cards.
    const knownRoom = Math.min(known.room, Math.max(known.span, width - GAP - unknown.room));
    const left = Math.max(0, (width - knownRoom - GAP - unknown.room) / 2);
    return [
      {
        ...known,
        x: left + (knownRoom - known.span) / 2,
        labelX: Math.max(left + knownRoom / 2, 28),
      },
      {
        ...unknown,
        x: left + knownRoom + GAP + (unknown.room - unknown.span) / 2,
        labelX: left + knownRoom + GAP + unknown.room / 2,
      },
    ];
  });
  const floor = $derived((height - LABEL + cardWidth * CARD_RATIO) / 2);
</script>

{#each groups as { name, count, drawn, pitch, x, labelX, isStack } (name)}
  {#each range(0, drawn - 1) as index (index)}
    <g
      class="moves appears"
      style:transform={at(x + cardWidth / 2 + index * pitch, floor - (cardWidth * CARD_RATIO) / 2)}
    >
      <Card
        width={cardWidth}
        isKnown={name === 'known'}
        rank={isStack && index < drawn - 1 ? '' : letterOf(index)}
      />
    </g>
  {/each}
  <text class="label middle" x={labelX} y={floor + 11}>{grouped(count)} {name}</text>
{/each}
