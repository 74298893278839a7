import fc from 'fast-check';
import { expect, test } from 'vitest';
import { place } from './layout';

const VERTEX = { width: 36, height: 44 };
const ROOM = { width: 2000, height: 2000 };
const VERTICES = [0, 1, 2, 3, 4, 5, 6, 7];

test('any graph is laid out with no two vertices overlapping, even with loops and cycles', () => {
  const ends = fc.uniqueArray(fc.tuple(fc.nat(7), fc.nat(7)), { maxLength: 24, selector: String });
  const holds = fc.property(ends, fc.boolean(), (pairs, isSideways) => {
    const links = pairs.map(([upper, lower]) => ({ upper, lower }));
    const sketch = { isTree: false, vertices: VERTICES, links };
    const { points, bends } = place(sketch, VERTEX, ROOM, isSideways);
    for (const { x, y } of bends.flat()) expect(x + y).not.toBeNaN();
    for (const point of points.values()) {
      const overlaps = ({ x, y }) =>
        Math.abs(x - point.x) < VERTEX.width && Math.abs(y - point.y) < VERTEX.height;
      expect([...points.values()].filter(overlaps)).toEqual([point]);
    }
  });
  fc.assert(holds, { seed: 26, numRuns: 100 });
});
