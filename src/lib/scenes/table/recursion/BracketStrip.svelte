<!-- The string of brackets that a recursion works on, with the stretch of the call in hand lit. -->
<script lang="ts">
  import { clamp } from '../../../base/numbers';
  import type { Box } from '../../../figures/geometry';
  import Pane from '../../../figures/Pane.svelte';
  import type { BracketStretches } from '../../../program';

  interface Props {
    box: Box;
    stretches: BracketStretches;
    /** Without a call, nothing is lit. */
    call?: number;
  }
  const { box, stretches, call }: Props = $props();

  const LETTER_WIDTH = 11;

  const string = $derived(stretches.strings[stretches.stringNumbers[call ?? 0]]);
  const start = $derived(call === undefined ? 0 : stretches.starts[call]);
  const end = $derived(call === undefined ? 0 : stretches.ends[call]);
  const room = $derived(Math.min(string.length, Math.floor(box.width / LETTER_WIDTH) - 4));
  /** The stretch is in the middle, or if it is too long, its start is in view. */
  const first = $derived(
    clamp(Math.min(start - 2, Math.round((start + end - room) / 2)), 0, string.length - room),
  );
  const xOf = (position: number) =>
    box.width / 2 + (clamp(position - first, 0, room) - room / 2) * LETTER_WIDTH;
  const shown = $derived(string.slice(first, first + room));
</script>

<Pane {box} label="The input: {shown}">
  {#if call !== undefined}
    <rect x={xOf(start) - 1} y="2" width={xOf(end) - xOf(start) + 2} height="22" rx="3" />
  {/if}
  <text class="brackets" x={xOf(first)} y="13" textLength={room * LETTER_WIDTH}>{shown}</text>
  {#if first > 0}<text class="label end" x={xOf(first) - 4} y="13">…</text>{/if}
  {#if first + room < string.length}<text class="label" x={xOf(first + room) + 4} y="13">
      …
    </text>{/if}
</Pane>

<style>
  rect {
    fill: var(--highlight);
    stroke: var(--gold-side);
  }
  .brackets {
    font: 18px var(--mono);
  }
</style>
