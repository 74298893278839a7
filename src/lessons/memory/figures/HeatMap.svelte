<!-- Cells too small to read, as colour. It costs its pixels, however many cells there are. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import { cellCount } from '../model/cells';
  import type { Camera } from './camera';
  import { EMPTY, type Heat } from './look';

  interface Props {
    box: Box;
    deck: number;
    camera: Camera;
    heat: Heat;
    /** Hot means wrong, rather than long. */
    isError?: boolean;
  }
  const { box, deck, camera, heat, isError = false }: Props = $props();

  const BANDS = 14;
  const RAMPS = {
    value: [
      [205, 232, 222],
      [72, 158, 160],
      [28, 78, 110],
    ],
    error: [
      [205, 232, 222],
      [240, 140, 100],
      [160, 28, 30],
    ],
  };

  /** Colours as the little-endian RGBA words of an `ImageData`. */
  const word = ([red, green, blue]: number[], alpha: number) =>
    (alpha << 24) | (blue << 16) | (green << 8) | red;
  const BLANK = word([128, 132, 126], 48);
  const palette = $derived(
    Array.from({ length: BANDS + 1 }, (_, band) => {
      const ramp = RAMPS[isError ? 'error' : 'value'];
      const along = (2 * band) / BANDS;
      const stop = Math.min(1, Math.floor(along));
      return word(
        ramp[stop].map((from, part) => from + (ramp[stop + 1][part] - from) * (along - stop)),
        255,
      );
    }),
  );

  function paint(canvas: HTMLCanvasElement) {
    const { origin, cellWidth, cellHeight } = camera;
    const [width, height] = [
      Math.max(1, Math.round(box.width)),
      Math.max(1, Math.round(box.height)),
    ];
    const [colours, heatOf, lastRow] = [palette, heat, deck / 2];
    const image = new ImageData(width, height);
    const pixels = new Int32Array(image.data.buffer);
    const hasGaps = cellHeight > 5;
    for (let y = 0; y < height; y += 1) {
      const down = origin.y + y / cellHeight;
      const row = Math.floor(down);
      if (row > lastRow || (hasGaps && (down - row) * cellHeight < 1)) continue;
      const rowEnd = cellCount(2 * row) - 1;
      for (let x = 0; x < width; x += 1) {
        const across = origin.x + x / cellWidth;
        const column = Math.floor(across);
        if (column > row) break;
        if (hasGaps && (across - column) * cellWidth < 1) continue;
        const warmth = heatOf(rowEnd - column);
        pixels[y * width + x] = warmth === EMPTY ? BLANK : colours[Math.round(warmth * BANDS)];
      }
    }
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.putImageData(image, 0, 0);
  }
</script>

<canvas
  aria-hidden="true"
  style:left="{box.x}px"
  style:top="{box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
  {@attach paint}
></canvas>

<style>
  canvas {
    position: absolute;
    pointer-events: none;
  }
</style>
