/** A problem as an assignment's link holds it. `docs/progress.md` describes the format. */
import * as v from 'valibot';
import { InputError } from '../../../base/input-error';
import { unpackText } from '../../../base/packed-text';
import { MistakeNameSchema, ProgramSchema } from '../../../compare/mistakes';

export const POOL_LIMITS = { inputs: 24, input: 200, output: 60 };
/** A problem within its limits has no more bytes than this as JSON. */
const MOST_BYTES = 4_000_000;

const limitedString = (longest: number) => v.pipe(v.string(), v.maxLength(longest));

const PoolSchema = v.object({
  program: ProgramSchema,
  /** The lab's key of this name. It is missing if no table is asked about. */
  table: v.optional(v.string()),
  mistakes: v.array(MistakeNameSchema),
  examples: v.pipe(
    v.array(
      v.object({
        input: limitedString(POOL_LIMITS.input),
        output: v.pipe(limitedString(POOL_LIMITS.output), v.nonEmpty()),
        /** What each mistake prints. It is empty for one that is right, or gives no short answer. */
        wrong: v.array(limitedString(POOL_LIMITS.output)),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(POOL_LIMITS.inputs),
  ),
});
export type Pool = v.InferOutput<typeof PoolSchema>;
export type Example = Pool['examples'][number];

/** Reads the packed JSON of a link's key. Throws an `InputError`. */
export function readPacked<Value>(schema: v.GenericSchema<unknown, Value>, packed: string): Value {
  try {
    return v.parse(schema, JSON.parse(unpackText(packed.slice(0, MOST_BYTES), MOST_BYTES)));
  } catch {
    throw new InputError(
      'The problem in this link is cut short or damaged. Ask for it again, whole.',
    );
  }
}

export const readPool = (packed: string): Pool => readPacked(PoolSchema, packed);
