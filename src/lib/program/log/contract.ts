/**
 * The log: all that a language tells Chalktrace about one run. `docs/log.md` explains it.
 * The reader's program could have written any of it, so every text and list has a bound.
 */
import * as v from 'valibot';
import { LIMITS } from '../request';
import { flag, list, name, natural, naturalOrZero, span, text } from './fields';
import { SiteSchema } from './site';

/** Raise it with any change that a writer or a reader of the old log would get wrong. */
export const LOG_VERSION = 2;

/** What a record's `value` is. That of an object is its number in `objects`. */
export const Kind = { integer: 0, float: 1, boolean: 2, object: 3 } as const;

/** What else must be known of an object to show it. */
export const ObjectKind = {
  other: 0,
  /** It is too long to repeat in a call or a line of working, as a list is. */
  collection: 1,
  /** The language's value for nothing, such as a null pointer. */
  nothing: 2,
  /** An integer whose text is rounded. `hugeIntegers` may have its digits. */
  roundedInteger: 3,
} as const;

/** The object that stands for the value of a cell that has been removed. */
export const ABSENT_OBJECT = 0;

/** A smaller key is that whole number. From here up, a key counts through `keys`. */
export const FIRST_OBJECT_KEY = 2 ** 30;

/** The key of a `change` that only moved cells, as sorting does. No cell of it was worked out. */
export const ONLY_MOVED = -2;

const LONGEST_TEXT = 1200;
const MOST_SITES = 2 ** 16;
const MOST_OBJECTS = 2 * LIMITS.records;

/** One index of a cell: a whole number, or the text of anything else. */
export type IndexPart = number | string;

const indexPart = v.union([v.number(), text(LONGEST_TEXT)]);
const KeySchema = v.union([
  /** A key that may name an object's field has that name too. */
  v.object({ whole: indexPart, fieldName: v.optional(name) }),
  /** A tuple. `objects` are the positions of the parts that are the program's own objects. */
  v.object({
    parts: v.pipe(v.array(indexPart), v.minLength(1), v.maxLength(8)),
    objects: list(natural),
  }),
]);
export type Key = v.InferOutput<typeof KeySchema>;

/** How one class of container behaves, and how its text is written. */
const StyleSchema = v.object({
  kind: v.picklist(['list', 'dict', 'set', 'object']),
  /** Reading a missing key adds it. */
  addsKeys: flag,
  opening: name,
  closing: name,
  empty: name,
  /** What stands between a key and its value. Without it, keys are not written. */
  keySeparator: v.optional(name),
});
export type Style = v.InferOutput<typeof StyleSchema>;

/** The containers before their first changes. The first four lists are by container. */
const ContainersSchema = v.object({
  /** Any number but 0 that no other container of the run has. */
  ids: list(natural, MOST_OBJECTS),
  styles: list(natural, MOST_OBJECTS),
  lengths: list(natural, MOST_OBJECTS),
  /** How many rows of the initial columns are its own. The rows are in the containers' order. */
  initialCounts: list(natural, MOST_OBJECTS),
  /** The positions of the containers whose one initial row holds the value of every cell. */
  fills: list(natural, MOST_OBJECTS),
  /** The id of each cache, and the name of its function. */
  caches: list(v.tuple([natural, name]), MOST_OBJECTS),
});

/** How the language spells what is not an object. */
const NotationSchema = v.object({
  lineComment: v.optional(name, '//'),
  true: v.optional(name, 'true'),
  false: v.optional(name, 'false'),
  infinity: v.optional(name, 'inf'),
  notANumber: v.optional(name, 'nan'),
  /** What follows the digits of a float that is whole, and the only part of a tuple. */
  wholeFloatEnding: v.optional(name, ''),
  singleTupleEnding: v.optional(name, ''),
  /** The operators that bind more tightly than a minus sign before their left side. */
  tightOperators: list(name),
});
export type Notation = v.InferOutput<typeof NotationSchema>;

const FaultSchema = v.object({
  /** In the language's own words. */
  message: text(800),
  /** What it usually means here. */
  advice: v.optional(text(800), ''),
  /** From 1, or 0 if it belongs to no line. */
  line: naturalOrZero,
  isInCall: flag,
  /** The run's last `missing` record is what ended it. */
  isMissingCell: flag,
  /** The program wanted more stack or memory than there is. */
  lacks: v.optional(v.picklist(['memory', 'stack', 'browser-stack'])),
});

/** When and where something happened. `record` is how many records had been written by then. */
const warningPlace = { record: natural, line: naturalOrZero };
const digits = v.pipe(text(80), v.regex(/^-?\d+$/));

/** What the language lets pass in silence, and the reader should know of. */
const WarningSchema = v.variant('kind', [
  /** `left sign right` does not fit a signed integer of so many bits. */
  v.object({
    kind: v.literal('overflow'),
    ...warningPlace,
    left: digits,
    sign: v.picklist(['+', '-', '*']),
    right: digits,
    bits: v.picklist([32, 64, 128]),
  }),
  /** The container `name` has no such index. If the run goes on, it is with the cell `reached`. */
  v.object({
    kind: v.literal('out-of-range'),
    ...warningPlace,
    name,
    index: v.pipe(v.number(), v.finite()),
    length: natural,
    reached: v.optional(name),
  }),
  /** The line makes its calls from right to left. */
  v.object({ kind: v.literal('right-to-left'), ...warningPlace }),
  /** The line ran, and wrote no records. With no line, none of the program did. */
  v.object({ kind: v.literal('untraced'), ...warningPlace }),
]);
export type Warning = v.InferOutput<typeof WarningSchema>;

/** The values that are neither numbers nor truth values. The first four lists are by object. */
const ObjectsSchema = v.object({
  texts: list(text(LONGEST_TEXT), MOST_OBJECTS),
  kinds: list(natural, MOST_OBJECTS),
  /** The number that it stands for, as a fraction does. */
  numbers: list(v.nullable(v.number()), MOST_OBJECTS),
  /** The id of the container that it is, or 0. */
  containerIds: list(natural, MOST_OBJECTS),
  /** An object that changes, and its text in pieces. A number is the id of a container inside it. */
  templates: list(v.tuple([natural, list(v.union([natural, text(LONGEST_TEXT)]))]), MOST_OBJECTS),
  /** An integer whose text is rounded, and all its digits in hexadecimal. */
  hugeIntegers: list(
    v.tuple([natural, v.pipe(text(2 ** 20), v.regex(/^-?[\da-f]+$/))]),
    MOST_OBJECTS,
  ),
});

/** A move is a list of the positions that it leaves side by side. */
const GameSchema = v.object({
  positions: v.array(text(LONGEST_TEXT)),
  moves: v.array(v.array(v.array(natural))),
  start: v.array(natural),
});

export const HeadSchema = v.object({
  compileError: v.optional(FaultSchema),
  /** The error that ended the run. */
  fault: v.optional(FaultSchema),
  /** The records stop at their limit, though the program ran on. */
  isCut: flag,
  warnings: list(WarningSchema, 2000),
  notation: v.optional(NotationSchema, {}),
  comments: list(span, LIMITS.program),
  /** The variables whose bits the program treats as the members of a set. */
  maskNames: list(name),
  // V8 reads an object slowly that was given this many keys one by one. It reads a clone quickly.
  sites: list(
    v.pipe(
      SiteSchema,
      v.transform((one) => structuredClone(one)),
    ),
    MOST_SITES,
  ),
  /** By variable: its scope. Each call of a scope has its own copy of the variable. */
  variableScopes: list(natural, MOST_SITES),
  objects: v.optional(ObjectsSchema, {}),
  keys: list(KeySchema, LIMITS.records),
  /** The text of a key that is a node, and of each node that its fields hold. An empty field is null. */
  references: list(
    v.tuple([text(LONGEST_TEXT), list(v.nullable(text(LONGEST_TEXT)), MOST_OBJECTS)]),
    MOST_OBJECTS,
  ),
  styles: list(StyleSchema),
  containers: v.optional(ContainersSchema, {}),
  game: v.optional(GameSchema),
});

export type WrittenHead = v.InferInput<typeof HeadSchema>;

const milliseconds = v.pipe(v.number(), v.finite());

/** One input of a batch, on which the program ended well. */
const BatchRunSchema = v.object({
  output: text(LIMITS.output),
  ms: milliseconds,
  /** The line of its first overflow, if it had one. */
  overflowLine: v.optional(natural),
});
export type BatchRun = v.InferOutput<typeof BatchRunSchema>;

export const LogSchema = v.object({
  version: v.literal(LOG_VERSION),
  head: v.pipe(text(2 ** 27), v.parseJson(), HeadSchema),

  // The records, a column for each field. A site is negated if its index counted from the end.
  sites: v.pipe(v.instance(Int32Array), v.maxLength(LIMITS.records)),
  containerIds: v.instance(Uint32Array),
  keys: v.instance(Int32Array),
  kinds: v.instance(Uint8Array),
  values: v.instance(Float64Array),

  // What the containers held at first.
  initialKeys: v.pipe(v.instance(Int32Array), v.maxLength(LIMITS.records)),
  initialKinds: v.instance(Uint8Array),
  initialValues: v.instance(Float64Array),

  output: text(LIMITS.output),
  errorOutput: v.optional(text(LIMITS.errorOutput), ''),
  isErrorOutputCut: flag,
  /** The limit at which the run was stopped. */
  limit: v.optional(v.picklist(['time', 'output'])),
  /** How long the program ran, in milliseconds. */
  elapsed: v.optional(milliseconds, 0),
  /** In a batch: the runs before the one that all the other fields tell of. */
  earlierRuns: v.optional(
    v.pipe(text(2 ** 24), v.parseJson(), list(BatchRunSchema, LIMITS.batch)),
    '[]',
  ),
});
export type Log = v.InferOutput<typeof LogSchema>;
/** A log as a language sends it, before it is validated. */
export type WrittenLog = v.InferInput<typeof LogSchema>;

/** What a run gives in place of a log that could not be saved. */
export const LossSchema = v.object({ lost: v.picklist(['stack', 'time', 'crash', 'compiling']) });
export type Loss = v.InferOutput<typeof LossSchema>['lost'];
