import { expect } from 'vitest';
import { NONE, Tag, tagAt, valueAt, valueIn } from '$lib/program';

/** Each arrow starts at a cell that shows the value which was read. */
export function expectTrueArrows({ run, grid }, reads) {
  for (const { entry, place, isOwn } of reads) {
    if (tagAt(run.dataflow, entry) !== Tag.read || isOwn) continue;
    expect(place).not.toBe(NONE);
    expect(valueIn(run, grid, place, entry)?.text).toBe(valueAt(run, entry).text);
  }
}
