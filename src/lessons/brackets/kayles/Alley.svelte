<!-- The rows of pins, side by side and on further lines. Rows that do not fit so are left to wind. -->
<script lang="ts">
  import { pointable } from '$lib/figures/pointable';
  import Pane from '$lib/figures/Pane.svelte';
  import { range } from '$lib/base/numbers';
  import type { AlleyProps } from './alley-props';
  import Pin, { PIN_RATIO } from './Pin.svelte';
  import { alleyOf } from './rules';
  import WindingAlley from './WindingAlley.svelte';
  import { standingLabel } from './words';

  const props: AlleyProps = $props();
  const { box, rows, alley, doomed = [], fallen = [], targetOf } = $derived(props);

  /** The distance between pins, in px. Any nearer, and their numbers would touch. */
  const LEAST_PITCH = 18;
  const MOST_PITCH = 84;
  const standing = $derived(new Set(alley.flat()));
  const THIN = 0.76;
  /** Under each line: room for the pins' numbers, and for the marks. */
  const footOf = (pitch: number) => 16 + (targetOf ? Math.min(30, pitch * 0.7) : 2);
  const heightOf = (pitch: number) => pitch * THIN * PIN_RATIO + footOf(pitch) + 4;
  const abreastAt = (pitch: number) => Math.floor((box.width - 8) / pitch);
  /** A line takes as many whole rows as fit. A 0 is the gap between two. */
  function linesAt(pitch: number): number[][] {
    const lines: number[][] = [];
    for (const pins of alleyOf(rows).filter(({ length }) => length > 0)) {
      const line = lines.at(-1);
      if (line && line.length + pins.length < abreastAt(pitch)) line.push(0, ...pins);
      else lines.push(pins);
    }
    return lines;
  }
  const fittingPitch = $derived(
    range(LEAST_PITCH, MOST_PITCH).findLast(
      (one) =>
        Math.max(...rows) <= abreastAt(one) && linesAt(one).length * heightOf(one) <= box.height,
    ),
  );
  const pitch = $derived(fittingPitch ?? LEAST_PITCH);
  const lines = $derived(linesAt(pitch));
  const tall = $derived(pitch * THIN * PIN_RATIO);
  const mark = $derived(Math.min(30, pitch * 0.7));
  const markY = $derived(footOf(pitch) - mark / 2);
  const places = $derived(
    lines.flatMap((pins, line) =>
      pins.map((pin, place) => ({
        pin,
        x: box.width / 2 + (place - (pins.length - 1) / 2) * pitch,
        y: box.height / 2 + (line - lines.length / 2) * heightOf(pitch) + tall + 3,
      })),
    ),
  );
</script>

{#if fittingPitch === undefined && rows.some((pins) => pins > 0)}
  <WindingAlley {...props} />
{:else}
  <Pane {box} label={standingLabel(alley)}>
    {#each places as { pin, x, y }, place (place)}
      {#if pin > 0}
        {const one = $derived(targetOf?.([pin]))}
        {const two = $derived(targetOf?.([pin, pin + 1]))}
        <g transform="translate({x} {y})">
          <rect
            class="lane"
            x={-pitch / 2 - 0.3}
            y={-pitch * 0.2}
            width={pitch + 0.6}
            height={pitch * 0.26}
          />
          <g class={{ active: one }} data-pin={pin} {...one && pointable(one)}>
            <rect class="target" x={-pitch / 2} y={-tall} width={pitch} height={tall} />
            {#if standing.has(pin) || fallen.includes(pin)}
              <Pin
                width={pitch * THIN}
                look={standing.has(pin) ? (doomed.includes(pin) ? 'doomed' : undefined) : 'fallen'}
              />
            {/if}
          </g>
          <text class="label middle" y={pitch * 0.06 + 9}>{pin}</text>
          {#if two}
            <g
              class={['mark active', { chosen: doomed.includes(pin) && doomed.includes(pin + 1) }]}
              data-pins="{pin}-{pin + 1}"
              transform="translate({pitch / 2} {markY + 2})"
              {...pointable(two)}
            >
              <rect class="target" x={-pitch / 2} y={-mark / 2} width={pitch} height={mark} />
              <path
                d="M{-pitch * 0.36} {-mark * 0.3}v{mark * 0.1}q0 {mark * 0.4} {pitch * 0.36} {mark *
                  0.4}t{pitch * 0.36} {-mark * 0.4}v{-mark * 0.1}"
              />
            </g>
          {/if}
        </g>
      {/if}
    {/each}
  </Pane>
{/if}

<style>
  .lane {
    fill: color-mix(in srgb, var(--gold-side) 35%, var(--surface));
  }
  .target {
    fill: transparent;
  }
  .active {
    cursor: pointer;
  }
  .mark path {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2;
  }
  .chosen path {
    stroke: var(--gold-side);
    stroke-width: 5;
  }
</style>
