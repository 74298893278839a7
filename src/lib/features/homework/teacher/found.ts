import * as v from 'valibot';
import { HandInSchema } from '../assignment/hand-in';

/**
 * What one row or file came to: a hand-in, a problem to report, or something that was never meant
 * as a hand-in. `source` says where it was.
 */
export const FoundSchema = v.union([
  v.object({ source: v.string(), handIn: HandInSchema, gradebookId: v.optional(v.string()) }),
  v.object({ source: v.string(), problem: v.string() }),
  v.object({ source: v.string(), passedOver: v.string() }),
]);
export type Found = v.InferOutput<typeof FoundSchema>;

export const MOST_HAND_INS = 5000;

/** How many count towards `MOST_HAND_INS`. */
export const countOfHandIns = (found: Found[]) =>
  found.filter((one) => !('passedOver' in one)).length;

/** Those of `more` that are not in `known`, from the same place and with the same content. */
export function newAmong(more: Found[], known: Found[]): Found[] {
  // The schema gives the fields one order.
  const textOf = (one: Found) => JSON.stringify(v.parse(FoundSchema, one));
  const texts = new Set(known.map(textOf));
  return texts.size > 0 ? more.filter((one) => !texts.has(textOf(one))) : more;
}
