<!-- The rows of pins, wrapped to fit. With `handlersOf`, a pin or the mark between two can be played. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { pointable } from '$lib/figures/pointable';
  import { range } from '$lib/base/numbers';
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

  const standing = $derived(new Set(alley.flat()));
  const THIN = 0.76;
  /** Under each line: room for the pins' numbers, and for the marks. */
  const footOf = (pitch: number) =>
    (pitch < 18 ? 0 : 16) + (handlersOf ? Math.min(30, pitch * 0.7) : 2);
  const heightOf = (pitch: number) => pitch * THIN * PIN_RATIO + footOf(pitch) + 4;
  /** Rows set as words are: one is broken only if it is longer than a line. A 0 is the gap between two. */
  function linesAt(pitch: number): number[][] {
    const abreast = Math.floor((box.width - 8 - (handlersOf ? pitch / 2 : 0)) / pitch);
    const lines: number[][] = [];
    for (const pins of alleyOf(rows).filter(({ length }) => length > 0)) {
      const line = lines.at(-1);
      const parts = Math.ceil(pins.length / Math.max(1, abreast));
      const length = Math.ceil(pins.length / parts);
      if (line && line.length + pins.length < abreast) line.push(0, ...pins);
      else
        lines.push(
          ...range(0, parts - 1).map((part) => pins.slice(part * length, (part + 1) * length)),
        );
    }
    return lines;
  }
  const pitch = $derived.by(() => {
    const fitting = range(8, 84).filter((one) => linesAt(one).length * heightOf(one) <= box.height);
    const unbroken = fitting.filter(
      (one) => one >= 24 && (Math.max(...rows) + 0.5) * one <= box.width - 8,
    );
    return unbroken.at(-1) ?? fitting.at(-1) ?? 8;
  });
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

<Pane {box} label="Standing: {rowsNamed(alley.map(({ length }) => length))}">
  {#each places as { pin, x, y }, place (place)}
    {#if pin > 0}
      {const one = $derived(handlersOf?.([pin]))}
      {const two = $derived(handlersOf?.([pin, pin + 1]))}
      <g transform="translate({x} {y})">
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
