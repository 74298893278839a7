import * as v from 'valibot';
import { HandInSchema } from '../assignment/hand-in';

/**
 * What was read from one row or file: a hand-in, a problem to report, or something that was never
 * meant as a hand-in. `source` names the row or file.
 */
export const ResultEntrySchema = v.union([
  v.object({ source: v.string(), handIn: HandInSchema, gradebookId: v.optional(v.string()) }),
  v.object({ source: v.string(), problem: v.string() }),
  v.object({ source: v.string(), passedOver: v.string() }),
]);
export type ResultEntry = v.InferOutput<typeof ResultEntrySchema>;

export const MOST_HAND_INS = 5000;

/** Counts the entries to which `MOST_HAND_INS` applies: all that were not passed over. */
export const countOfHandIns = (entries: ResultEntry[]) =>
  entries.filter((entry) => !('passedOver' in entry)).length;

/** Returns the entries that have no equal, in both source and content, among `stored`. */
export function unstoredEntries(entries: ResultEntry[], stored: ResultEntry[]): ResultEntry[] {
  // Parsing puts the fields in one order, so equal entries have equal texts.
  const textOf = (entry: ResultEntry) => JSON.stringify(v.parse(ResultEntrySchema, entry));
  const storedTexts = new Set(stored.map(textOf));
  return storedTexts.size > 0
    ? entries.filter((entry) => !storedTexts.has(textOf(entry)))
    : entries;
}
