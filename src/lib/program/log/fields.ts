/** The kinds of field that a log's head is made of. Every text and list has a bound. */
import * as v from 'valibot';

const LONGEST_NAME = 60;

export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const natural = v.pipe(v.number(), v.integer(), v.minValue(0));
export const naturalOrZero = v.optional(natural, 0);
export const flag = v.optional(v.boolean(), false);
export const name = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, LONGEST_NAME)),
);
export const list = <Item extends v.GenericSchema>(item: Item, most = 1000) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);

/** The start and the end of a piece of the source, in UTF-16 code units. */
export const span = v.tuple([natural, natural]);
