<!-- A state's cards, with buttons that change T and K. -->
<script lang="ts">
  import { cutLeft, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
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
  const [cardsBox, trayBox] = $derived(cutLeft(box, box.width - 104, 8));
  const withCards = (count: number) => ({ cards: count, known: Math.min(known, count / 2) });
  const rows = $derived([
    { name: 'T', value: cards, fewer: withCards(cards - 2), more: withCards(cards + 2) },
    {
      name: 'K',
      value: known,
      fewer: { cards, known: known - 1 },
      more: { cards, known: known + 1 },
    },
  ]);
  const isLegal = (to: State) =>
    to.cards >= 2 && to.cards <= MOST_STATE_CARDS && to.known >= 0 && 2 * to.known <= to.cards;
</script>

{#snippet stepper(label: string, sign: string, to: State)}
  <button
    class="button small"
    data-repeats
    aria-label={label}
    aria-disabled={!isLegal(to)}
    onclick={() => isLegal(to) && onpick(to)}
  >
    {sign}
  </button>
{/snippet}

<Pane box={cardsBox} label="Cards: {groups.map(({ label }) => label).join(', ')}">
  <CardGroups {groups} width={cardsBox.width} height={cardsBox.height} />
</Pane>
<HtmlPane box={trayBox}>
  {#each rows as { name, value, fewer, more } (name)}
    <span data-control>
      {@render stepper(`Lower ${name}`, '−', fewer)}<b>{name}={value}</b>{@render stepper(
        `Raise ${name}`,
        '+',
        more,
      )}
    </span>
  {/each}
</HtmlPane>

<style>
  span {
    display: flex;
    align-items: center;
  }
  b {
    width: 38px;
    font-size: 14px;
    font-weight: 600;
    text-align: center;
  }
  .button.small {
    width: 28px;
    padding: 0;
  }
</style>
