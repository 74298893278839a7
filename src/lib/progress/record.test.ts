import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../base/numbers';
import { InputError } from '../base/input-error';
import { merge } from './merge';
import { Progress } from './progress.svelte';
import { readRecord, NewerVersionError } from './read-record';
import { emptyRecord, MARKS } from './record';

const scene = fc.constantFrom('memory/practice', 'brackets/practice');
const few = fc.nat(2);
const ids = fc.array(fc.constantFrom('p1-6-1', 'cell-6-1', 'winner'), { maxLength: 3 });
const records = fc
  .record({
    read: fc.array(scene),
    places: fc.array(fc.record({ page: scene, fragment: fc.constantFrom('', 'step=1'), at: few })),
    best: fc.dictionary(scene, fc.double({ min: 0, max: 1, noNaN: true })),
    sets: fc.array(
      fc.record({
        scene,
        seed: fc.oneof(few, fc.nat(60)),
        run: few,
        startedAt: few,
        workedAt: few,
        marks: fc.string({ unit: fc.constantFrom(...MARKS), maxLength: 8 }),
        drafts: fc.array(fc.record({ question: few, text: fc.string(), at: few })),
      }),
      { maxLength: 40, size: 'max' },
    ),
    predictions: fc.array(
      fc.record({
        scene,
        input: fc.constantFrom('a', 'b'),
        run: few,
        asked: ids,
        right: ids,
        seen: fc.array(fc.tuple(fc.nat(9), few).map(([from, more]) => [from, from + more + 1])),
      }),
    ),
  })
  .map((work) => ({ ...emptyRecord(), ...work }));
const resetOrNot = fc
  .tuple(records, fc.nat(1))
  .map(([record, resetAt]) => ({ ...record, resetAt }));

test('neither the order of merging nor repeating it matters, and the result can be stored', () => {
  fc.assert(
    fc.property(resetOrNot, resetOrNot, resetOrNot, (one, two, three) => {
      const all = merge(merge(one, two), three);
      for (const other of [merge(two, merge(three, one)), merge(merge(all, two), all)]) {
        expect(JSON.stringify(other)).toBe(JSON.stringify(all));
      }
      expect(readRecord(JSON.stringify(all))).toEqual(all);
    }),
  );
});

test('merging takes back no page, score, mark or run', () => {
  fc.assert(
    fc.property(records, records, (one, other) => {
      const both = merge(other, one);
      expect(both.read).toEqual(expect.arrayContaining(one.read));
      for (const [id, score] of Object.entries(one.best)) {
        expect(both.best[id]).toBeGreaterThanOrEqual(score);
      }
      for (const { scene, seed, run, marks } of one.sets) {
        const kept = both.sets.find(
          (set) => `${[set.scene, set.seed, set.run]}` === `${[scene, seed, run]}`,
        );
        const isLower = (mark, at) => MARKS.indexOf(kept.marks[at]) < MARKS.indexOf(mark);
        expect([...marks].filter(isLower)).toEqual([]);
      }
      for (const { scene, input, run, right } of one.predictions) {
        const kept = both.predictions.find((work) => work.scene === scene && work.input === input);
        expect(kept.run).toBeGreaterThanOrEqual(run);
        if (kept.run === run) expect(kept.right).toEqual(expect.arrayContaining(right));
      }
    }),
  );
});

const setOf = (seed, marks, startedAt) => ({
  scene: 'memory/practice',
  seed,
  run: 0,
  marks,
  startedAt,
  workedAt: startedAt,
  drafts: [],
});

function sharedStore() {
  let held = emptyRecord();
  return { load: () => held, save: (record) => void (held = record) };
}

test('one answer given later, elsewhere, leaves a finished set finished', () => {
  const progress = new Progress();
  progress.add({ sets: [setOf(1, 'baaaa3ba', 1)] });
  progress.import({ ...emptyRecord(), sets: [setOf(1, 'a0000000', 2)] });
  expect(progress.setOf('memory/practice', 1).marks).toBe('aaaaa3ba');
});

test('a tab that missed a reset brings nothing back', () => {
  const store = sharedStore();
  const stale = new Progress([store]);
  const other = new Progress([store]);
  stale.add({ sets: [setOf(1, 'aaa00000', 1)] });
  stale.visit('memory/table', '');
  other.reset();
  stale.add({ sets: [setOf(1, '000a0000', 2)] });
  expect(store.load()).toMatchObject({ places: [], sets: [{ marks: '000a0000' }] });
});

test('an import that would make the record too large changes nothing', () => {
  const fileOf = (first) => ({
    ...emptyRecord(),
    sets: range(first, first + 5000).map((seed) => setOf(seed, 'aaaaaaaa', 1.7e12)),
  });
  const progress = new Progress([sharedStore()]);
  progress.import(readRecord(JSON.stringify(fileOf(0))));
  expect(() => progress.import(fileOf(10_000))).toThrow(/over the limit of 1 MiB/);
  expect(progress.record.sets).toHaveLength(5001);
});

const STORED = JSON.stringify(
  merge(emptyRecord(), {
    ...emptyRecord(),
    best: { 'memory/practice': 0.5 },
    sets: [setOf(7, 'abc', 1)],
  }),
);

test('a newer version is told apart from damage, which is named', () => {
  expect(() => readRecord(STORED.replace('"version":2', '"version":3'))).toThrow(NewerVersionError);
  expect(() => readRecord(STORED.replace('0.5', '7'))).toThrow(
    'Its “best.memory/practice” must be a number from 0 to 1.',
  );
  expect(() => readRecord(STORED.replace('"marks"', '"masks"'))).toThrow(
    'Its “sets.0.marks” must be present.',
  );
});

test('a damaged file is read or refused, and nothing else', () => {
  const withPart = fc
    .tuple(fc.constantFrom(...Object.keys(emptyRecord())), fc.jsonValue())
    .map(([key, value]) => JSON.stringify({ ...JSON.parse(STORED), [key]: value }));
  const spliced = fc
    .tuple(fc.nat(STORED.length), fc.nat(5), fc.string({ maxLength: 3 }))
    .map(([at, cut, text]) => STORED.slice(0, at) + text + STORED.slice(at + cut));
  fc.assert(
    fc.property(fc.oneof(withPart, spliced, fc.json()), (text) => {
      try {
        return merge(emptyRecord(), readRecord(text)).version === 2;
      } catch (error) {
        return error instanceof InputError;
      }
    }),
    { numRuns: 2000 },
  );
});
