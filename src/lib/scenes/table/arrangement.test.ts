import { expect, test } from 'vitest';
import { boxOf } from '../../figures/geometry';
import { layersInView, partBoxes } from './arrangement';

test('layers that cannot be read together give way to the one in hand', () => {
  const layerExtent = { rows: 3, columns: 4, narrowest: 45 };
  const picture = { layerCount: 2, layerExtent, layerOf: (cell) => Math.floor(cell / 12) };
  const step = { cellsInvolved: [17, 5] };
  expect(layersInView(picture, step, boxOf(355, 130), 355)).toEqual([1]);
  expect(layersInView(picture, step, boxOf(355, 260), 355)).toEqual([0, 1]);
});

test('a strip that the axis repeats gives way, if the rows then fit', () => {
  const stripHeight = (isRepeated, rows) =>
    partBoxes(boxOf(355, 180), { strip: { isRepeated } }, false, rows).strip.height;
  expect(stripHeight(true, 7)).toBe(0);
  for (const kept of [stripHeight(false, 7), stripHeight(true, 3), stripHeight(true, 31)])
    expect(kept).toBeGreaterThan(0);
});
