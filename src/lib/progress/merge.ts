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
  type StepRange,
} from './record';

function mergeBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  join: (first: Item, second: Item) => Item,
): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const known = merged.get(keyOf(item));
    // Joined with itself, an item takes its one canonical form.
    merged.set(keyOf(item), join(known ?? item, item));
  }
  return [...merged]
    .sort(([firstKey], [secondKey]) => (firstKey < secondKey ? -1 : 1))
    .map(([, item]) => item);
}

const union = (first: string[], second: string[]) => [...new Set([...first, ...second])].sort();

function later<Item extends { at: number }>(first: Item, second: Item): Item {
  if (first.at !== second.at) return first.at > second.at ? first : second;
  return JSON.stringify(first) > JSON.stringify(second) ? first : second;
}

function joinSets(first: SetWork, second: SetWork): SetWork {
  const length = Math.max(first.marks.length, second.marks.length);
  const rank = ({ marks }: SetWork, index: number) => MARKS.indexOf(marks[index] ?? MARKS[0]);
  const marks = Array.from(
    { length },
    (_, at) => MARKS[Math.max(rank(first, at), rank(second, at))],
  );
  return {
    scene: first.scene,
    seed: first.seed,
    run: first.run,
    startedAt: Math.min(first.startedAt, second.startedAt),
    workedAt: Math.max(first.workedAt, second.workedAt),
    marks: marks.join(''),
    drafts: mergeBy([...first.drafts, ...second.drafts], ({ question }) => `${question}`, later),
  };
}

function joinRanges(ranges: StepRange[]): StepRange[] {
  const joined: StepRange[] = [];
  for (const [from, to] of ranges.toSorted(([first], [second]) => first - second)) {
    const last = joined.at(-1);
    if (last && from <= last[1]) last[1] = Math.max(last[1], to);
    else joined.push([from, to]);
  }
  return joined;
}

export function joinPredictions(first: PredictionWork, second: PredictionWork): PredictionWork {
  if (first.run !== second.run) {
    const latest = first.run > second.run ? first : second;
    return joinPredictions(latest, latest);
  }
  return {
    scene: first.scene,
    input: first.input,
    run: first.run,
    asked: union(first.asked, second.asked),
    right: union(first.right, second.right),
    seen: joinRanges([...first.seen, ...second.seen]),
  };
}

/** All the work of both records. If they were last reset at different times, only the later counts. */
export function merge(first: ProgressRecord, second: ProgressRecord): ProgressRecord {
  if (first.resetAt !== second.resetAt) {
    const latest = first.resetAt > second.resetAt ? first : second;
    return merge(latest, latest);
  }
  const scores = mergeBy(
    [...Object.entries(first.best), ...Object.entries(second.best)],
    ([scene]) => scene,
    ([scene, firstScore], [, secondScore]): [string, number] => [
      scene,
      Math.max(firstScore, secondScore),
    ],
  );
  return {
    ...first,
    read: union(first.read, second.read),
    places: mergeBy([...first.places, ...second.places], ({ page }) => lessonOf(page), later),
    best: Object.fromEntries(scores),
    sets: mergeBy(
      [...first.sets, ...second.sets],
      ({ scene, seed, run }) => `${scene} ${seed} ${run}`,
      joinSets,
    ).sort((first, second) => second.workedAt - first.workedAt),
    predictions: mergeBy(
      [...first.predictions, ...second.predictions],
      ({ scene, input }) => `${scene} ${input}`,
      joinPredictions,
    ),
  };
}
