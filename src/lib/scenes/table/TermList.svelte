<!-- The cases of the cell in hand, with what each gives. -->
<script lang="ts">
  import type { SteppedFrame } from '../../engines/table/tracer';
  import { valueOf } from '../../engines/table/working';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import { clamp, spell } from '../../base/numbers';
  import { inSymbols, toneOf } from './working';

  /** `isAsking` keeps the values back. */
  const { box, frame, isAsking }: { box: Box; frame: SteppedFrame; isAsking: boolean } = $props();

  const TITLE = 24;
  const ROW = 38;
  const { event, cell, terms, steps } = $derived(frame);
  const all = $derived(event.type === 'table-opened' ? [] : steps.termsOf(cell));
  const winner = $derived('winner' in event ? event.winner : undefined);
  const lit = $derived(event.type === 'term-weighed' ? event.term.number : winner);
  const room = $derived(Math.max(1, Math.floor((box.height - TITLE) / ROW)));
  const first = $derived(clamp((lit ?? terms.length) - room, 0, all.length));
  const shown = $derived(all.slice(first, first + room));
  const title = $derived(
    `${steps.shape.nameOf(cell)}${shown.length < all.length ? `: ${shown.length} of ${all.length} cases` : ''}`,
  );
</script>

<Pane {box} label="The cases of {title}">
  <g transform="translate(0 {(box.height - TITLE - shown.length * ROW) / 2})">
    <text class="middle strong" x={box.width / 2} y="11" font-size="17">{title}</text>
    {#each shown as term, place (term.number)}
      {const isWeighed = $derived(term.number <= terms.length)}
      {const isStruck = $derived(isWeighed && !term.isPossible)}
      <g class="tone-{toneOf(term)}" transform="translate(0 {TITLE + (place + 0.5) * ROW})">
        {#if term.number === lit}<rect
            y={1 - ROW / 2}
            width={box.width}
            height={ROW - 2}
            rx="7"
          />{/if}
        <text class={['toned strong', { struck: isStruck }]} x="8" y={isWeighed ? -8 : 0}>
          {term.number}. {term.name}
        </text>
        {#if isWeighed}
          <text class="label" x="8" y="9">
            {isStruck ? 'not possible' : inSymbols(steps, term)}
          </text>
        {/if}
        {#if isWeighed && !isStruck && !isAsking && !term.selves}
          <text class="toned strong end" x={box.width - 8} font-size="16">
            {term.number === winner ? '✓' : ''}
            {spell(valueOf(term))}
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
