<!-- The opening's picture: one move that misses, and one that matches. -->
<script lang="ts">
  import Plates from '$lib/figures/Plates.svelte';
  import CardTable from './figures/CardTable.svelte';

  const DEAL = [0, 1, 2, 1, 0, 2];
  const TURNED = [
    [0, 1],
    [1, 3],
  ];
</script>

<Plates captions={['A miss: both cards go back.', 'A match: both cards stay up.']} height={96}>
  {#snippet plate(index, box)}
    <CardTable
      {box}
      isLine
      cards={DEAL.map((rank, card) => ({ rank, isFaceUp: TURNED[index].includes(card) }))}
    />
  {/snippet}
</Plates>
