<script lang="ts">
  import Curve from '$lib/figures/Curve.svelte';
  import { boxOf, cutInTwo, cutTop } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import Plot from '$lib/figures/Plot.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { counted, range } from '$lib/trace/numbers';
  import { MOST_BRACKETS, type CostFrame } from '../model/tracers/cost';
  import BracketString from './parts/BracketString.svelte';
  import type { Glyph } from './parts/glyphs';

  const { frame, options, width, height }: ViewProps<unknown, CostFrame> = $props();

  const { text, work, runs, event } = $derived(frame);
  const [left, plotBox] = $derived(cutInTwo(boxOf(width, height), 0.42, 0.42));
  const [stringBox, box] = $derived(cutTop(left, Math.min(46, left.height * 0.2)));
  const isByValue = $derived(options.passing === 'value');

  const glyphs = $derived(
    [...text].map((mark, position): Glyph => ({
      key: String(position),
      text: mark,
      look: position >= work.read ? 'faint' : undefined,
      isFocus: event.type === 'call-made' && position === work.read - 1,
    })),
  );
  /** Where each call starts reading. */
  const starts = $derived([
    0,
    ...[...text].flatMap((mark, position) => (mark === '(' ? position + 1 : [])),
  ]);
  const pitch = $derived(box.width / text.length);
  const rowPitch = $derived(Math.min(40, (box.height - 22) / starts.length));
  const tally = $derived(
    `${counted(work.calls, 'call')}: ${work.read} read, ${isByValue ? work.copied : 'none'} copied`,
  );
</script>

<BracketString box={stringBox} {glyphs} widest={Infinity} />
<Pane {box} label={tally}>
  {#each starts as start, call (call)}
    <g transform="translate(0 {call * rowPitch})">
      <rect class="slot" x="1" width={box.width - 2} height={rowPitch - 2} rx="3" />
      {#if call < work.calls && isByValue}
        {#each range(0, text.length - 1) as position (position)}
          <rect
            class="copy appears"
            x={position * pitch + 1}
            width={pitch - 2}
            height={rowPitch - 2}
            rx="2"
          />
          {#if rowPitch > 16}<text class="middle" x={(position + 0.5) * pitch} y={rowPitch / 2 - 2}>
              {text[position]}
            </text>{/if}
        {/each}
      {:else if call < work.calls}
        <path class="reference appears" d="M{(start + 0.5) * pitch} 1l6 {rowPitch - 4}h-12z" />
      {/if}
    </g>
  {/each}
  <text class="strong middle" x={box.width / 2} y={starts.length * rowPitch + 11}>{tally}</text>
</Pane>
<Plot
  box={plotBox}
  label="Characters touched as the string grows, on logarithmic axes"
  x={{ domain: [1, MOST_BRACKETS], title: 'N: brackets', isLog: true }}
  y={{ domain: [1, MOST_BRACKETS ** 2], title: 'Characters touched', isLog: true }}
  margin={80}
>
  {#snippet children(x, y)}
    <Curve
      points={runs.map(({ brackets, read }) => [x(brackets), y(read)])}
      name={runs.length > 1 ? 'by reference' : ''}
      hasDots
    />
    <Curve
      points={runs.map(({ brackets, read, copied }) => [x(brackets), y(read + copied)])}
      name="by value"
      colour="var(--bad)"
      hasDots
    />
  {/snippet}
</Plot>

<style>
  .slot {
    fill: var(--wash);
  }
  .copy {
    fill: color-mix(in srgb, var(--bad) 28%, var(--surface));
  }
  .reference {
    fill: var(--accent);
  }
</style>
