<!-- The cases of the cell in hand, with what each gives. -->
<script lang="ts">
  import { clamp } from '../../base/numbers';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import type { CellCases } from './picture';

  interface Props extends CellCases {
    box: Box;
    /** Keeps the values back until the cell is solved. */
    isPredicting: boolean;
  }
  const { box, cellName, cases, lit, isSolved, isPredicting }: Props = $props();

  const TITLE_HEIGHT = 24;
  const ROW_HEIGHT = 38;

  const rowCount = $derived(Math.max(1, Math.floor((box.height - TITLE_HEIGHT) / ROW_HEIGHT)));
  /** A long list is scrolled to the lit case, or else to the last one that was weighed. */
  const followed = $derived(lit ?? cases.findLastIndex(({ state }) => state !== 'waiting'));
  const first = $derived(clamp(followed + 1 - rowCount, 0, cases.length));
  const shown = $derived(cases.slice(first, first + rowCount));
  const title = $derived(
    shown.length < cases.length
      ? `${cellName}: ${shown.length} of ${cases.length} cases`
      : cellName,
  );
</script>

<Pane {box} label="The cases of {title}">
  <g transform="translate(0 {(box.height - TITLE_HEIGHT - shown.length * ROW_HEIGHT) / 2})">
    <text class="middle strong" x={box.width / 2} y="11" font-size="17">{title}</text>
    {#each shown as { name, tone, state, formula, value }, row (first + row)}
      {const isStruck = $derived(state === 'impossible')}
      <g class="tone-{tone}" transform="translate(0 {TITLE_HEIGHT + (row + 0.5) * ROW_HEIGHT})">
        {#if first + row === lit}
          <rect y={1 - ROW_HEIGHT / 2} width={box.width} height={ROW_HEIGHT - 2} rx="7" />
        {/if}
        <text class={['toned strong', { struck: isStruck }]} x="8" y={state === 'waiting' ? 0 : -8}>
          {first + row + 1}. {name}
        </text>
        {#if state !== 'waiting'}
          <text class="label" x="8" y="9">{isStruck ? 'not possible' : formula}</text>
        {/if}
        {#if value !== undefined && (isSolved || !isPredicting)}
          <text class="toned strong end" x={box.width - 8} font-size="16">
            {state === 'won' ? '✓' : ''}
            {value}
          </text>
        {/if}
      </g>
    {/each}
  </g>
</Pane>

<style>
  rect {
    fill: var(--tone);
    fill-opacity: 0.1;
  }
  .struck {
    text-decoration: line-through;
  }
</style>
