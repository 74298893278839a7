<!-- The rows of pins, wrapped to fit. With `handlersOf`, a pin or the mark between two can be played. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { pointable } from '$lib/figures/pointable';
  import { range } from '$lib/trace/numbers';
  import Pin, { PIN_RATIO } from './Pin.svelte';
  import { alleyOf, type Alley } from './rules';
  import { rowsNamed } from './words';

  interface Props {
    box: Box;
    /** As they began, and as they stand. */
    rows: number[];
    alley: Alley;
    doomed?: number[];
    /** Pins that have just fallen, which leave an outline. */
    fallen?: number[];
    handlersOf?(pins: number[]): ReturnType<typeof pointable> | undefined;
  }
  const { box, rows, alley, doomed = [], fallen = [], handlersOf }: Props = $props();

  /** A row is followed by an empty place, here 0. */
  const places = $derived(
    alleyOf(rows)
      .flatMap((pins) => [...pins, 0])
      .slice(0, -1),
  );
  const standing = $derived(new Set(alley.flat()));
  const THIN = 0.76;
  /** Under each line: room for the pins' numbers, and for the marks. */
  const footOf = (pitch: number) =>
    (pitch < 18 ? 0 : 16) + (handlersOf ? Math.min(30, pitch * 0.7) : 2);
  const heightOf = (pitch: number) => pitch * THIN * PIN_RATIO + footOf(pitch) + 4;
  const pitch = $derived(
    range(8, 84).findLast(
      (one) =>
        Math.ceil(places.length / Math.floor((box.width - 8) / one)) * heightOf(one) <= box.height,
    ) ?? 8,
  );
  const lines = $derived(Math.ceil(places.length / Math.floor((box.width - 8) / pitch)));
  const abreast = $derived(Math.ceil(places.length / lines));
  const tall = $derived(pitch * THIN * PIN_RATIO);
  const mark = $derived(Math.min(30, pitch * 0.7));
  const markY = $derived(footOf(pitch) - mark / 2);
  const xOf = (place: number) => box.width / 2 + ((place % abreast) - (abreast - 1) / 2) * pitch;
  const yOf = (place: number) =>
    box.height / 2 + (Math.floor(place / abreast) - lines / 2) * heightOf(pitch) + tall + 3;
</script>

<Pane {box} label="Standing: {rowsNamed(alley.map(({ length }) => length))}">
  {#each places as pin, place (place)}
    {#if pin > 0}
      {const [one, two] = $derived([
        handlersOf?.([pin]),
        places[place + 1] ? handlersOf?.([pin, pin + 1]) : undefined,
      ])}
      <g transform="translate({xOf(place)} {yOf(place)})">
        <rect
          class="lane"
          x={-pitch / 2 - 0.3}
          y={-pitch * 0.2}
          width={pitch + 0.6}
          height={pitch * 0.26}
        />
        <g class={{ active: one }} data-pin={pin} {...one}>
          <rect class="target" x={-pitch / 2} y={-tall} width={pitch} height={tall} />
          {#if standing.has(pin) || fallen.includes(pin)}
            <Pin
              width={pitch * THIN}
              look={standing.has(pin) ? (doomed.includes(pin) ? 'doomed' : undefined) : 'fallen'}
            />
          {/if}
        </g>
        {#if pitch >= 18}<text class="label middle" y={pitch * 0.06 + 9}>{pin}</text>{/if}
        {#if two}
          <g
            class={['mark active', { chosen: doomed.includes(pin) && doomed.includes(pin + 1) }]}
            data-pins="{pin}-{pin + 1}"
            transform="translate({pitch / 2} {markY + 2})"
            {...two}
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
