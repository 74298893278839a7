<!-- Rows too long to stand in a line: numbered pins seen from above, on one lane that winds to and fro. -->
<script lang="ts">
  import { clamp, range } from '$lib/base/numbers';
  import { pointable } from '$lib/figures/pointable';
  import Pane from '$lib/figures/Pane.svelte';
  import type { AlleyProps } from './alley-props';
  import { alleyOf } from './rules';
  import { standingLabel } from './words';

  const { box, rows, alley, doomed = [], fallen = [], targetOf }: AlleyProps = $props();

  /** The largest distance between lines, in px. */
  const MOST_PITCH = 64;
  /** A pin is this wide, and the next one this far along, in distances between lines. */
  const PIN_WIDTH = 0.86;
  const stride = $derived(targetOf ? 1.4 : 1.06);

  const standing = $derived(new Set(alley.flat()));
  /** The pins in order, with a 0 for the gap between two rows. */
  const slots = $derived(
    alleyOf(rows)
      .filter(({ length }) => length > 0)
      .flatMap((pins, row) => (row > 0 ? [0, ...pins] : pins)),
  );
  const pitchWith = (count: number) =>
    Math.min(
      MOST_PITCH,
      (box.width - 4) / (count + 0.5) / stride,
      (box.height - 4) / Math.ceil(slots.length / count),
    );
  const abreast = $derived(
    range(1, slots.length).reduce((best, one) => (pitchWith(one) >= pitchWith(best) ? one : best)),
  );
  const pitch = $derived(pitchWith(abreast));
  const radius = $derived((pitch * PIN_WIDTH) / 2);
  const lines = $derived(Math.ceil(slots.length / abreast));

  function placeOf(slot: number) {
    const line = Math.floor(slot / abreast);
    const direction = line % 2 === 0 ? 1 : -1;
    return {
      x: box.width / 2 + direction * ((slot % abreast) - (abreast - 1) / 2) * pitch * stride,
      y: box.height / 2 + (line - (lines - 1) / 2) * pitch,
      direction,
    };
  }
  /** The lane from a slot to the next. At the end of a line it bends round. */
  function laneFrom(slot: number): string {
    const { x, y, direction } = placeOf(slot);
    if ((slot + 1) % abreast > 0) return `M${x} ${y}h${direction * pitch * stride}`;
    const bend = direction * pitch * stride * 0.72;
    return `M${x} ${y}c${bend} 0 ${bend} ${pitch} 0 ${pitch}`;
  }
</script>

<Pane {box} label={standingLabel(alley)}>
  {#each slots as pin, slot (slot)}
    {#if standing.has(pin) && standing.has(slots[slot + 1])}
      {const two = $derived(targetOf?.([pin, pin + 1]))}
      <g class={{ active: two }} data-pins="{pin}-{pin + 1}" {...two && pointable(two)}>
        {#if two}<path class="target" d={laneFrom(slot)} stroke-width={pitch * 0.9} />{/if}
        <path
          class={['lane', { doomed: doomed.includes(pin) && doomed.includes(pin + 1) }]}
          d={laneFrom(slot)}
          stroke-width={pitch * 0.2}
        />
      </g>
    {/if}
  {/each}
  {#each slots as pin, slot (slot)}
    {#if standing.has(pin) || fallen.includes(pin)}
      {const { x, y } = $derived(placeOf(slot))}
      {const one = $derived(targetOf?.([pin]))}
      <g
        class={{ active: one, doomed: doomed.includes(pin), fallen: !standing.has(pin) }}
        transform="translate({x} {y})"
        data-pin={pin}
        {...one && pointable(one)}
      >
        <circle r={radius} />
        {#if radius >= (pin > 99 ? 9 : 7) && standing.has(pin)}
          <text class="middle" font-size={clamp(radius * 0.9, 12, 20)}>{pin}</text>
        {/if}
      </g>
    {/if}
  {/each}
</Pane>

<style>
  path {
    fill: none;
  }
  .target {
    stroke: transparent;
  }
  .lane {
    stroke: var(--accent);
  }
  .lane.doomed {
    stroke: var(--gold-side);
  }
  .active {
    cursor: pointer;
  }
  circle {
    fill: var(--bright);
    stroke: var(--edge);
    transition: fill var(--motion);
  }
  text {
    fill: var(--dark-ink);
  }
  .doomed circle {
    fill: var(--gold);
    stroke: var(--gold-edge);
    stroke-width: 2.5;
  }
  .fallen circle {
    fill: transparent;
    stroke-dasharray: 3 3;
  }
</style>
