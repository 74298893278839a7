<!-- Cells too small to read, as colour. It costs its pixels or its cells, whichever are fewer. -->
<script lang="ts">
  import type { Box } from '../geometry';
  import { scaleLinear } from 'd3-scale';
  import type { Camera } from './camera';
  import { EMPTY, type Heat } from './look';
  import type { SheetLayout } from './sheet';

  interface Props {
    box: Box;
    sheet: SheetLayout;
    camera: Camera;
    heat: Heat;
    /** Hot means wrong, rather than large. */
    isError?: boolean;
  }
  const { box, sheet, camera, heat, isError = false }: Props = $props();

  const BANDS = 14;
  const PALE = [205, 232, 222];
  const RAMPS = {
    value: [PALE, [72, 158, 160], [28, 78, 110]],
    error: [PALE, [240, 140, 100], [160, 28, 30]],
  };

  /** A colour as one little-endian RGBA word of an `ImageData`. */
  const pixelOf = ([red, green, blue]: number[], alpha = 255) =>
    (alpha << 24) | (blue << 16) | (green << 8) | red;
  const BLANK = pixelOf([128, 132, 126], 48);
  const palette = $derived.by(() => {
    const ramp = scaleLinear([0, BANDS / 2, BANDS], RAMPS[isError ? 'error' : 'value']);
    return Array.from({ length: BANDS + 1 }, (_, band) => pixelOf(ramp(band)));
  });

  function paint(canvas: HTMLCanvasElement) {
    const { origin, cellWidth, cellHeight } = camera;
    const width = Math.max(1, Math.round(box.width));
    const height = Math.max(1, Math.round(box.height));
    // Reactive values are read once here, as the loop runs for each pixel.
    const colours = palette;
    const heatOf = heat;
    const { rows, lengthOf, indexAt } = sheet;
    const image = new ImageData(width, height);
    const pixels = new Int32Array(image.data.buffer);
    const gap = Math.min(cellWidth, cellHeight) > 5 ? 1 : 0;
    /** Where the cell that holds a pixel ends, along one side. */
    const endOf = (pixel: number, turn: number, first: number, pitch: number, most: number) =>
      Math.min(most, Math.max(pixel + 1, Math.ceil((turn + 1 - first) * pitch)));
    for (let y = 0; y < height;) {
      const row = Math.floor(origin.y + y / cellHeight + 1e-9);
      if (row >= rows) break;
      const bottom = endOf(y, row, origin.y, cellHeight, height);
      const length = lengthOf(row);
      const line = y * width;
      for (let x = 0; x < width;) {
        const column = Math.floor(origin.x + x / cellWidth + 1e-9);
        if (column >= length) break;
        const right = endOf(x, column, origin.x, cellWidth, width);
        const warmth = heatOf(indexAt(row, column));
        const colour = warmth === EMPTY ? BLANK : colours[Math.round(warmth * BANDS)];
        for (; x < right - gap; x += 1) pixels[line + x] = colour;
        x = right;
      }
      // The row's other lines of pixels are copies of its first.
      for (y += 1; y < bottom - gap; y += 1) pixels.copyWithin(y * width, line, line + width);
      y = bottom;
    }
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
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
