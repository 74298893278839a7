/**
 * Joins records. Every join here is commutative, associative and idempotent, so tabs, imports and
 * platforms can meet in any order, any number of times, and agree on the result's very text.
 */
import {
  lessonOf,
  MARKS,
  type PredictionWork,
  type ProgressRecord,
  type SetWork,
  type Stretch,
} from './record';

function mergeBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  join: (one: Item, other: Item) => Item,
): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const known = merged.get(keyOf(item));
    // Joined with itself, an item takes its one canonical form.
    merged.set(keyOf(item), join(known ?? item, item));
  }
  return [...merged].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, item]) => item);
}

const union = (one: string[], other: string[]) => [...new Set([...one, ...other])].sort();

function later<Item extends { at: number }>(one: Item, other: Item): Item {
  if (one.at !== other.at) return one.at > other.at ? one : other;
  return JSON.stringify(one) > JSON.stringify(other) ? one : other;
}

function joinSets(one: SetWork, other: SetWork): SetWork {
  const length = Math.max(one.marks.length, other.marks.length);
  const rank = ({ marks }: SetWork, index: number) => MARKS.indexOf(marks[index] ?? MARKS[0]);
  const marks = Array.from({ length }, (_, at) => MARKS[Math.max(rank(one, at), rank(other, at))]);
  return {
    scene: one.scene,
    seed: one.seed,
    run: one.run,
    startedAt: Math.min(one.startedAt, other.startedAt),
    workedAt: Math.max(one.workedAt, other.workedAt),
    marks: marks.join(''),
    drafts: mergeBy([...one.drafts, ...other.drafts], ({ question }) => `${question}`, later),
  };
}

function joinStretches(stretches: Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  for (const [from, to] of stretches.toSorted(([one], [other]) => one - other)) {
    const last = joined.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

export function joinPredictions(one: PredictionWork, other: PredictionWork): PredictionWork {
  if (one.run !== other.run) one = other = one.run > other.run ? one : other;
  return {
    scene: one.scene,
    input: one.input,
    run: one.run,
    asked: union(one.asked, other.asked),
    right: union(one.right, other.right),
    seen: joinStretches([...one.seen, ...other.seen]),
  };
}

/** All the work of both, unless one has been reset since the other. */
export function merge(one: ProgressRecord, other: ProgressRecord): ProgressRecord {
  if (one.resetAt !== other.resetAt) one = other = one.resetAt > other.resetAt ? one : other;
  const scores = mergeBy(
    [...Object.entries(one.best), ...Object.entries(other.best)],
    ([scene]) => scene,
    (first, second) => (first[1] > second[1] ? first : second),
  );
  return {
    ...one,
    read: union(one.read, other.read),
    places: mergeBy([...one.places, ...other.places], ({ page }) => lessonOf(page), later),
    best: Object.fromEntries(scores),
    sets: mergeBy(
      [...one.sets, ...other.sets],
      ({ scene, seed, run }) => `${scene} ${seed} ${run}`,
      joinSets,
    ).sort((first, second) => second.workedAt - first.workedAt),
    predictions: mergeBy(
      [...one.predictions, ...other.predictions],
      ({ scene, input }) => `${scene} ${input}`,
      joinPredictions,
    ),
  };
}
