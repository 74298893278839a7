/** A student's progress as it is stored and exported. `docs/progress.md` describes the format. */
export interface ProgressRecord {
  format: typeof FORMAT;
  version: typeof VERSION;
  /** When it was last reset. Of two records, the one reset later replaces the other. */
  resetAt: number;
  read: string[];
  /** Where the student last was, one for each lesson. */
  places: Place[];
  /** From 0 to 1, by practice chapter. */
  best: Record<string, number>;
  /** Newest first. */
  sets: SetWork[];
}

export interface Place {
  page: string;
  fragment: string;
  at: number;
}

/** Work on one practice set. */
export interface SetWork {
  scene: string;
  seed: number;
  startedAt: number;
  /** One of `MARKS` for each question. */
  marks: string;
}

export const FORMAT = 'chalktrace-progress';
export const VERSION = 1;
/** From least to most achieved: unsolved with help 0 to 3, then right with help 2 to 0. */
export const MARKS = '0123cba';
export const LONGEST_FRAGMENT = 1000;
const MOST_SETS = 30;

export const emptyRecord = (resetAt = 0): ProgressRecord => ({
  format: FORMAT,
  version: VERSION,
  resetAt,
  read: [],
  places: [],
  best: {},
  sets: [],
});

export const lessonOf = (page: string) => page.split('/')[0];

function mergeBy<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
  join: (one: Item, other: Item) => Item,
): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const known = merged.get(keyOf(item));
    merged.set(keyOf(item), known ? join(known, item) : item);
  }
  return [...merged].sort(([one], [other]) => (one < other ? -1 : 1)).map(([, item]) => item);
}

function joinSets(one: SetWork, other: SetWork): SetWork {
  if (one.startedAt !== other.startedAt) return one.startedAt > other.startedAt ? one : other;
  const length = Math.max(one.marks.length, other.marks.length);
  const rank = ({ marks }: SetWork, index: number) => MARKS.indexOf(marks[index] ?? MARKS[0]);
  const marks = Array.from({ length }, (_, at) => MARKS[Math.max(rank(one, at), rank(other, at))]);
  return { ...one, marks: marks.join('') };
}

/** All the work of both. The result is in a fixed order, so two tabs agree on its text. */
export function merge(one: ProgressRecord, other: ProgressRecord): ProgressRecord {
  if (one.resetAt !== other.resetAt) return one.resetAt > other.resetAt ? one : other;
  const scores = [...Object.entries(one.best), ...Object.entries(other.best)];
  return {
    ...one,
    read: [...new Set([...one.read, ...other.read])].sort(),
    places: mergeBy(
      [...one.places, ...other.places],
      ({ page }) => lessonOf(page),
      (first, second) => (first.at > second.at ? first : second),
    ),
    best: Object.fromEntries(
      mergeBy(
        scores,
        ([scene]) => scene,
        (first, second) => (first[1] > second[1] ? first : second),
      ),
    ),
    sets: mergeBy([...one.sets, ...other.sets], ({ scene, seed }) => `${scene} ${seed}`, joinSets)
      .sort((first, second) => second.startedAt - first.startedAt)
      .slice(0, MOST_SETS),
  };
}
