/** The bounded pieces that a log's schemas are made of. */
import * as v from 'valibot';

export const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const flag = v.optional(v.boolean(), false);
export const name = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, 60)),
);
export const few = <Item extends v.GenericSchema>(item: Item, most = 1000) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);
