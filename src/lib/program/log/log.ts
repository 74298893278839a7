/** What comes back from Python. The reader's program could have written any of it. */
import * as v from 'valibot';
import { ProgramError, InputError } from '../../base/input-error';
import { LIMITS } from '../request';
import { count, few, flag, name, text } from './schema-parts';
import { SiteSchema } from './site';

const LONGEST_TEXT = 1200;
const MOST_OBJECTS = 2 * LIMITS.records;

const FaultSchema = v.object({ type: name, message: text(800), line: count, isInCall: flag });

/** One index of a cell. Any but a whole number is its text. */
export type IndexPart = number | string;

const part = v.union([v.number(), text(LONGEST_TEXT)]);
const KeySchema = v.union([
  v.object({ whole: part }),
  /** A tuple. `objects` are the places of its parts that are the program's own objects. */
  v.object({ parts: v.pipe(v.array(part), v.minLength(1), v.maxLength(8)), objects: few(count) }),
]);
export type Key = v.InferOutput<typeof KeySchema>;

/** How one class of original behaves, and how it is written. */
const StyleSchema = v.object({
  kind: v.picklist(['list', 'dict', 'set', 'object']),
  /** To read a missing key is to add it. */
  addsKeys: flag,
  opening: name,
  closing: name,
  empty: name,
});
export type Style = v.InferOutput<typeof StyleSchema>;

const places = v.array(count);
const HeadSchema = v.object({
  /** Why the program could not be compiled. */
  refusal: v.optional(FaultSchema),
  fault: v.optional(FaultSchema),
  /** How many events are the run's own. The facts about containers follow them. */
  events: v.optional(count, 0),
  isCut: flag,
  sites: few(SiteSchema, 2 ** 16),
  /** By variable: the scope whose calls each have their own. */
  owners: few(count, 2 ** 16),
  /** By object: its text, the number that it stands for, and its `id` if it is a original. */
  texts: few(text(LONGEST_TEXT), MOST_OBJECTS),
  numbers: few(v.nullable(v.number()), MOST_OBJECTS),
  addresses: few(count, MOST_OBJECTS),
  /** For an object that changes: its text in pieces, where a number is the `id` of a original. */
  templates: few(v.tuple([count, few(v.union([count, text(LONGEST_TEXT)]))]), MOST_OBJECTS),
  /** For an integer whose text is rounded: all of it, in hexadecimal. */
  huge: few(v.tuple([count, v.pipe(text(2 ** 20), v.regex(/^-?[\da-f]+$/))]), MOST_OBJECTS),
  keys: few(KeySchema, LIMITS.records),
  styles: few(StyleSchema),
  /** By original, in the order of the facts: the place of its style. */
  styleOf: few(count, MOST_OBJECTS),
  /** The `id` of each cache's table, and the name of its function. */
  caches: few(v.tuple([count, name]), LIMITS.records),
  game: v.optional(
    v.object({
      positions: v.array(text(LONGEST_TEXT)),
      moves: v.array(v.array(places)),
      start: places,
    }),
  ),
});

const LogSchema = v.pipe(
  v.object({
    head: v.pipe(text(2 ** 27), v.parseJson(), HeadSchema),
    sites: v.pipe(v.instance(Int32Array), v.maxLength(2 * LIMITS.records)),
    boxes: v.instance(Uint32Array),
    keys: v.instance(Int32Array),
    kinds: v.instance(Uint8Array),
    values: v.instance(Float64Array),
    output: text(LIMITS.output),
    errorOutput: v.optional(text(LIMITS.errorOutput), ''),
    isErrorOutputCut: flag,
    limit: v.optional(v.picklist(['time', 'output'])),
    /** In ms. */
    elapsed: v.optional(v.pipe(v.number(), v.finite()), 0),
  }),
  v.check(
    ({ head, sites, boxes, keys, kinds, values }) =>
      head.events <= sites.length &&
      [boxes, keys, kinds, values].every(({ length }) => length === sites.length) &&
      sites.every((site) => Math.abs(site) < head.sites.length),
  ),
);
export type Log = v.InferOutput<typeof LogSchema>;

export const LOSSES = {
  stack:
    'The program recursed deeper than a browser’s stack allows, and no trace could be kept. Try a smaller input, or use a loop.',
  time: `The program was ended after the limit of ${LIMITS.seconds} seconds, in one long operation, and no trace could be kept. Try a smaller input.`,
  crash: 'The program brought Python down, and no trace could be kept.',
};
export type Loss = keyof typeof LOSSES;
const LossSchema = v.object({ lost: v.picklist(Object.keys(LOSSES) as Loss[]) });

export const lossOf = (log: unknown) => (v.is(LossSchema, log) ? log.lost : undefined);

export const UNREADABLE = 'The program changed the tracer’s own records, so they cannot be shown.';

/** Throws an `InputError` if nothing ran, or if this is not a log. */
export function readLog(data: unknown): Log {
  const loss = lossOf(data);
  if (loss) throw new InputError(LOSSES[loss]);
  const { success, output } = v.safeParse(LogSchema, data, { abortEarly: true });
  if (!success) throw new InputError(UNREADABLE);
  const { refusal } = output.head;
  if (refusal?.isInCall) throw new InputError(`The Call cannot be run. ${refusal.message}`);
  if (refusal) throw new ProgramError(refusal.message, refusal.line);
  return output;
}
