<!-- The cases of the cell in hand, with what each gives, under the test that chose their line. -->
<script lang="ts">
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import { BADGE_WIDTH, cardsOf, fitted, LINE_HEIGHT, PADDING, TITLE_HEIGHT } from './case-cards';
  import type { CellCases } from './picture';

  interface Props {
    box: Box;
    cases: CellCases;
    /** Keeps the values back until the cell is solved. */
    isPredicting: boolean;
  }
  const { box, cases, isPredicting }: Props = $props();

  const { title, test, lit } = $derived(cases);
  const { cards, width, height, isColumn, firstLineY, spaceAbove, share } = $derived(
    cardsOf(box, cases, cases.isSolved || !isPredicting),
  );
</script>

<Pane {box} label="{title}: {cards.map(({ label }) => label).join('; ')}">
  <g transform="translate(0 {spaceAbove})">
    <text class="middle" x={box.width / 2} y="11">
      <tspan class="strong" font-size="16">{fitted(title, box.width - (share ? 80 : 0), 8)}</tspan>
      {#if share}
        <tspan class="label" dx="6">{share}</tspan>
      {:else if test && !isColumn}
        <tspan class="label" dx="10">
          {fitted(
            test.found ? `${test.outcome}: ${test.found}` : test.outcome,
            box.width - 8 * title.length - 16,
          )}
        </tspan>
      {/if}
    </text>
    {#if test && isColumn}
      <text class="label middle" x={box.width / 2} y={TITLE_HEIGHT + 9}>
        {fitted(test.outcome, box.width)}
      </text>
      <text class="middle strong" x={box.width / 2} y={TITLE_HEIGHT + 27}>
        {fitted(test.found ?? '', box.width, 7.4)}
      </text>
    {/if}
    {#each cards as { position, tone, state, lines, result, x, y } (position)}
      <g class="tone-{tone} {state}" transform="translate({x} {y})">
        <rect class={{ lit: position === lit }} {width} {height} rx="7" />
        <circle class="toned" cx={PADDING + 8} cy={firstLineY} r="8.5" />
        <text class="middle strong number" x={PADDING + 8} y={firstLineY}>{position + 1}</text>
        {#each lines as { text, isName }, line (line)}
          <text
            class={isName ? 'toned strong name' : 'label'}
            x={PADDING + (line === 0 ? BADGE_WIDTH : 0)}
            y={firstLineY + line * LINE_HEIGHT}
          >
            {text}
          </text>
        {/each}
        <text class="toned strong end" x={width - PADDING} y={height - firstLineY} font-size="16">
          {result}
        </text>
      </g>
    {/each}
  </g>
</Pane>

<style>
  rect {
    fill: var(--tone);
    fill-opacity: 0.05;
    stroke: var(--line);
  }
  .waiting rect,
  .impossible rect {
    fill: none;
    stroke-dasharray: 4 3;
  }
  rect.lit {
    fill-opacity: 0.12;
    stroke: var(--tone);
    stroke-width: 1.75;
  }
  .number {
    fill: var(--surface);
    font-size: 12px;
  }
  .impossible .name {
    text-decoration: line-through;
  }
</style>
