<!-- One cell in close-up: its state as cards, and its four branches. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { clamp, spell } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';
  import { BRANCHES, nameOf, type Branch, type State } from '../model/recurrence';
  import type { Term } from '../model/solve-table';
  import { BRANCH_NAMES, whyImpossible } from '../words/branch-words';
  import { groupsOf } from '../figures/card-groups';
  import CardGroups from '../figures/CardGroups.svelte';
  import ChanceBar from '../figures/ChanceBar.svelte';

  interface Props {
    box: Box;
    state: State;
    terms: Term[];
    active?: Branch;
  }
  const { box, state, terms, active }: Props = $props();

  const { width, height } = $derived(box);
  /** A low, wide panel has its branches beside the cards, and a tall one has them below. */
  const isSplit = $derived(height >= 140 && height < 230 && width >= 500);
  const isStrip = $derived(height < 230 && !isSplit);
  const left = $derived(isSplit ? width - 290 : 0);
  const cardsWidth = $derived(isSplit ? left - 14 : width);
  const rowHeight = $derived(isSplit ? height / 4 : clamp((height - 150) / 4, 34, 48));
  const below = $derived(isSplit ? 0 : 4 * rowHeight);
  const cardsHeight = $derived(
    isStrip ? height - 46 : Math.min(height - below - (isSplit ? 70 : 62), 96),
  );
  const top = $derived(isStrip ? 0 : (height - cardsHeight - below - 62) / 2 + 26);
  const barY = $derived(top + cardsHeight + 4);
  const label = $derived(
    [
      `${nameOf(state)}: ${state.cards} cards, ${state.known} known.`,
      ...terms.map(({ branch, chance }) => `P${branch} is ${spell(chance)}.`),
    ].join(' '),
  );
</script>

<Pane {box} {label}>
  {#if isStrip}
    <text class="strong" x="2" y={cardsHeight / 2 - 6} font-size={state.cards < 100 ? 15 : 12.5}>
      {nameOf(state)}
    </text>
    <g transform="translate(76)">
      <CardGroups groups={groupsOf(state)} width={width - 78} height={cardsHeight} />
    </g>
  {:else}
    <text class="middle strong" x={cardsWidth / 2} y={top - 14} font-size="17">
      {nameOf(state)}
    </text>
    <g transform="translate(0 {top})">
      <CardGroups groups={groupsOf(state)} width={cardsWidth} height={cardsHeight} />
    </g>
  {/if}
  <g transform="translate(4 {barY})">
    <ChanceBar {terms} width={cardsWidth - 8} height={isStrip ? 19 : 24} />
  </g>

  {#each BRANCHES as branch (branch)}
    {const term = $derived(terms.at(branch - 1))}
    {const isStruck = $derived(term?.isPossible === false)}
    {const chance = $derived(term ? spell(term.chance, isStrip || width < 280 ? 7 : 9) : '?')}
    <g class="tone-{branch}">
      {#if isStrip}
        <g transform="translate({((branch - 0.5) * width) / 4} {barY + 32})">
          {#if branch === active}<rect
              class="active"
              x={-width / 8}
              y="-10"
              width={width / 4}
              height="20"
              rx="5"
            />{/if}
          <text class="middle" font-size="13">
            <tspan class={['toned strong', { struck: isStruck }]}>P{branch}</tspan>
            {chance}
          </text>
        </g>
      {:else}
        <g transform="translate({left} {(isSplit ? 0 : barY + 32) + (branch - 0.5) * rowHeight})">
          {#if branch === active}<rect
              class="active"
              y={1 - rowHeight / 2}
              width={width - left}
              height={rowHeight - 2}
              rx="7"
            />{/if}
          <text class={['toned strong', { struck: isStruck }]} x="8" font-size="16">P{branch}</text>
          <text
            class={{ label: !term || isStruck, struck: isStruck }}
            x="36"
            y={term ? -8 : 0}
            font-size="13.5"
          >
            {BRANCH_NAMES[branch]}
          </text>
          {#if term}
            <text class="label" x="36" y="9">
              {#if isStruck}impossible: {whyImpossible(state, branch)}{:else}{counted(
                  term.moves,
                  'move',
                )}, then {nameOf(term.next)}{/if}
            </text>
            <text class="toned strong end" x={width - left - 8} y="9" font-size="15">{chance}</text>
          {/if}
        </g>
      {/if}
    </g>
  {/each}
</Pane>

<style>
  .active {
    fill: var(--tone);
    fill-opacity: 0.1;
  }
  .struck {
    text-decoration: line-through;
  }
</style>
