<!-- For a row with too many moves to list: each value in turn, with one move that leaves it. -->
<script lang="ts">
  import { clamp, range } from '$lib/base/numbers';
  import { mex } from '$lib/engines/game/game';
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { Split } from './tracer';

  interface Props {
    box: Box;
    pins: number;
    splits: Split[];
    lit?: Split;
    /** False while a question keeps the row's value back. */
    isMexShown: boolean;
  }
  const { box, pins, splits, lit, isMexShown }: Props = $props();

  /** In px. */
  const TITLE_HEIGHT = 22;
  const LEAST_LINE_HEIGHT = 18;
  const ROOMY_LINE_HEIGHT = 26;
  const LEAST_GAP = 6;

  const reached = $derived(splits.map(({ xor }) => xor));
  const missing = $derived(mex(reached));
  const room = $derived(box.height - TITLE_HEIGHT);
  /** The values up to the mex come first, and larger ones only where there is room to spare. */
  const values = $derived.by(() => {
    const wanted = Math.max(missing + 2, Math.floor(room / ROOMY_LINE_HEIGHT));
    const count = Math.min(wanted, Math.floor(room / LEAST_LINE_HEIGHT));
    const byNeed = new Set([missing, lit?.xor ?? missing, ...range(0, Math.max(...reached))]);
    return [...byNeed].slice(0, count).sort((a, b) => a - b);
  });
  /** Of the moves to a value, the one nearest the middle is drawn, as both its sides show best. */
  const moveTo = (value: number) =>
    lit?.xor === value ? lit : splits.findLast(({ xor }) => xor === value);

  const pitch = $derived(Math.min(40, room / values.length));
  const size = $derived(clamp(Math.min(pitch * 0.62, box.width / 26), 12, 18));
  const width = $derived(Math.min(box.width - 4, 720));
  const barLeft = $derived(size * 4.4);
  const barWidth = $derived(width - barLeft - size * 6);
  const title = $derived(`From ${pins} pins: one move for each value`);

  /** The two rows that a move leaves, as bars. Each is wide enough for its label. */
  function barsOf({ sides: [left, right] }: Split) {
    const gap = Math.max(LEAST_GAP, (barWidth * (pins - left - right)) / pins);
    const share = ((barWidth - gap) * left) / Math.max(1, left + right);
    const leftWidth = left === 0 ? 0 : Math.max(share, size * 1.5);
    return [
      { length: left, x: barLeft, width: leftWidth },
      { length: right, x: barLeft + leftWidth + gap, width: barWidth - leftWidth - gap },
    ].filter(({ length }) => length > 0);
  }
  const spoken = $derived(
    values.map((value) => `${value}: ${moveTo(value)?.sides.join(' and ') ?? 'no move'}`),
  );
</script>

<Pane {box} label="{title}. {spoken.join('; ')}">
  <text class="strong middle" x={box.width / 2} y="10" font-size={Math.max(14, size * 0.9)}>
    {title}
  </text>
  {#each values as value, line (value)}
    {const move = $derived(moveTo(value))}
    {const isMex = $derived(isMexShown && value === missing)}
    <g
      transform="translate({(box.width - width) / 2} {TITLE_HEIGHT + (line + 0.5) * pitch})"
      font-size={size}
    >
      {#if lit ? move === lit : isMex}
        <rect class="lit" data-lit y={-pitch / 2} {width} height={pitch} rx="6" />
      {/if}
      <text class={{ strong: isMex }} x="4">value {value}</text>
      {#if move}
        {#each barsOf(move) as { length, x, width } (x)}
          <rect class="bar" {x} y={-pitch * 0.4} {width} height={pitch * 0.8} rx="4" />
          <text class="middle" x={x + width / 2}>
            {length}{width > size * 4 && length > 1 ? ' pins' : ''}
          </text>
        {/each}
        <text x={barLeft + barWidth + 8}>{move.values.join(' ⊕ ')} = {value}</text>
      {:else}
        <text class={isMex ? 'strong' : 'none'} x={barLeft}>
          {isMex ? `No move. The mex is ${value}.` : 'No move.'}
        </text>
      {/if}
    </g>
  {/each}
</Pane>

<style>
  .lit {
    fill: var(--highlight);
  }
  .bar {
    fill: var(--wash);
    stroke: var(--edge);
  }
  .none {
    fill: var(--muted);
  }
</style>
