<!-- The cards that a choice turns, in order, standing on the origin. -->
<script lang="ts">
  import { letterOf } from '../model/ranks';
  import Card, { CARD_RATIO } from '../figures/Card.svelte';

  const { id, known, height }: { id: string; known: number; height: number } = $props();

  const remembered = (rank: number) => ({ isKnown: true, rank: letterOf(rank) });
  const turned = (rank: number) => ({ isFaceUp: true, rank: letterOf(rank) });
  const UNKNOWN = {};

  const cards = $derived(
    {
      unknown: [UNKNOWN],
      known: [remembered(0)],
      idle: [remembered(0), remembered(1)],
      take: [turned(0), remembered(0)],
      look: [turned(0), UNKNOWN],
      miss: [turned(0), remembered(1)],
      explore: [turned(known), UNKNOWN],
      revisit: [turned(known), remembered(0)],
      collect: [remembered(0), remembered(0)],
      postpone: [UNKNOWN],
      paired: [remembered(0), UNKNOWN],
    }[id] ?? [],
  );
  const width = $derived(height / CARD_RATIO);
</script>

{#each cards as card, place (`${id} ${place}`)}
  <g class="appears" transform="translate({(place + 0.5) * (width + 2)} {-height / 2})">
    <Card {width} {...card} />
  </g>
{/each}
