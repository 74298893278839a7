<!-- A state's cards, with a list to choose T from and one for K. -->
<script lang="ts">
  import { cutLeft, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import { range } from '$lib/base/numbers';
  import { MOST_STATE_CARDS } from '../model/read-state';
  import type { State } from '../model/recurrence';
  import CardGroups, { type CardGroup } from './CardGroups.svelte';

  interface Props {
    box: Box;
    state: State;
    groups: CardGroup[];
    onpick: (state: State) => void;
  }
  const { box, state, groups, onpick }: Props = $props();

  const { cards, known } = $derived(state);
  const [cardsBox, listsBox] = $derived(cutLeft(box, box.width - 96, 6));
  const pickCards = (count: number) => onpick({ cards: count, known: Math.min(known, count / 2) });
  const pickKnown = (count: number) => onpick({ cards, known: count });
</script>

<Pane box={cardsBox} label="Cards: {groups.map(({ label }) => label).join(', ')}">
  <CardGroups {groups} width={cardsBox.width} height={cardsBox.height} />
</Pane>
<HtmlPane box={listsBox}>
  <select aria-label="Cards face down" bind:value={() => cards, pickCards}>
    {#each range(1, MOST_STATE_CARDS / 2) as pairs (pairs)}
      <option value={2 * pairs}>T = {2 * pairs}</option>
    {/each}
  </select>
  <select aria-label="Cards known" bind:value={() => known, pickKnown}>
    {#each range(0, cards / 2) as count (count)}<option value={count}>K = {count}</option>{/each}
  </select>
</HtmlPane>

<style>
  select {
    width: 84px;
    font-weight: 600;
  }
</style>
