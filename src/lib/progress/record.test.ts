import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../trace/refusal';
import { readRecord, TooNew } from './read-record';
import { emptyRecord, MARKS, merge } from './record';

/** As version 1 stores it. Every later release must read this whole. */
const VERSION_1 = `{"format":"chalktrace-progress","version":1,"resetAt":0,
"read":["memory","memory/play"],
"places":[{"page":"memory/table","fragment":"input=8&step=cell-6-1","at":1700000000000}],
"best":{"memory/practice":0.5},
"sets":[{"scene":"memory/practice","seed":7,"startedAt":1700000000000,"marks":"abc30000"}]}`;

const scene = fc.constantFrom('memory/practice', 'brackets/practice');
const records = fc
  .record({
    read: fc.array(scene),
    best: fc.dictionary(scene, fc.double({ min: 0, max: 1, noNaN: true })),
    sets: fc.array(
      fc.record({
        scene,
        seed: fc.nat(2),
        startedAt: fc.nat(2),
        marks: fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 8 }),
      }),
    ),
  })
  .map((work) => merge(emptyRecord(), { ...emptyRecord(), ...work }));

test('version 1 is read whole', () => {
  expect(readRecord(VERSION_1)).toEqual(JSON.parse(VERSION_1));
});

test('a newer version is told apart from damage', () => {
  expect(() => readRecord(VERSION_1.replace('"version":1', '"version":2'))).toThrow(TooNew);
  expect(() => readRecord(VERSION_1.replace('0.5', '7'))).toThrow(/best\.memory\/practice/);
});

test('merging is the same in either order, loses nothing, and can be stored', () => {
  fc.assert(
    fc.property(records, records, (one, other) => {
      const both = merge(one, other);
      expect(merge(other, one)).toEqual(both);
      expect(merge(both, one)).toEqual(both);
      expect(both.read).toEqual(expect.arrayContaining(one.read));
      for (const [id, score] of Object.entries(one.best)) {
        expect(both.best[id]).toBeGreaterThanOrEqual(score);
      }
      expect(readRecord(JSON.stringify(both))).toEqual(both);
    }),
  );
});

test('a damaged file is read or refused, and nothing else', () => {
  const withPart = fc
    .tuple(fc.constantFrom(...Object.keys(emptyRecord())), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...JSON.parse(VERSION_1), [key]: value }));
  const spliced = fc
    .tuple(fc.nat(VERSION_1.length), fc.nat(5), fc.string({ maxLength: 3 }))
    .map(([at, cut, text]) => VERSION_1.slice(0, at) + text + VERSION_1.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(withPart, spliced, fc.json()), (text) => {
      try {
        return merge(emptyRecord(), readRecord(text)).version === 1;
      } catch (error) {
        return error instanceof Refusal;
      }
    }),
    { numRuns: 2000 },
  );
});
