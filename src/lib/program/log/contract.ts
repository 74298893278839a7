/**
 * The log: all that a language tells Chalktrace about one run. `docs/log.md` explains it.
 * The reader's program could have written any of it, so every text and list has a bound.
 */
import * as v from 'valibot';
import { LIMITS } from '../request';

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

/** Each gives a value, which is pending until its statement ends. */
export const VALUE_ROLES = ['read', 'range', 'variable', 'call', 'choice', 'aggregate'] as const;

/** Each gives a value that only explains its statement. No value is followed through it. */
export const DETAIL_ROLES = ['plain-variable', 'operand', 'option', 'clause'] as const;

/** Each ends a statement, and takes the pending values that belong to it. */
export const STATEMENT_ROLES = [
  'write',
  'assign',
  'element',
  'argument',
  'test',
  'print',
  'return',
  'each',
  'discard',
] as const;

const CONTAINER_ROLES = [
  'row',
  'missing',
  'set',
  'change',
  'quiet-set',
  'forget',
  'build',
  'copy-source',
  'copy',
] as const;

const CALL_ROLES = [
  'parameter',
  'extra-parameter',
  'enter',
  'leave',
  'resume',
  'suspend',
  'finish',
  'cache-hit',
  'cache-result',
  'cache-store',
] as const;

const CONTROL_ROLES = ['iteration', 'turn', 'loop-edge', 'unbind', 'catch', 'start'] as const;

/** These sites only describe the source. Records at them mean nothing. */
const PASSIVE_ROLES = ['none', 'conditional', 'effect'] as const;

export const ROLES = [
  ...VALUE_ROLES,
  ...DETAIL_ROLES,
  ...STATEMENT_ROLES,
  ...CONTAINER_ROLES,
  ...CALL_ROLES,
  ...CONTROL_ROLES,
  ...PASSIVE_ROLES,
] as const;

const LONGEST_TEXT = 1200;
const LONGEST_NAME = 60;
const MOST_SITES = 2 ** 16;
const MOST_OBJECTS = 2 * LIMITS.records;

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const natural = v.pipe(v.number(), v.integer(), v.minValue(0));
const naturalOrZero = v.optional(natural, 0);
const flag = v.optional(v.boolean(), false);
const name = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, LONGEST_NAME)),
);
const list = <Item extends v.GenericSchema>(item: Item, most = 1000) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);

/** The start and the end of a piece of the source, in UTF-16 code units. */
const span = v.tuple([natural, natural]);
/** The number of another site. Site 0 has the role `none`, and stands for no site. */
const site = naturalOrZero;

/** A place in the program that writes records. Only `role` is required. */
export const SiteSchema = v.object({
  role: v.picklist(ROLES),
  /** From 1. The Call is on line 0. */
  line: naturalOrZero,
  /** Its text. For a statement, this is the text of the value. */
  span: v.optional(span, [0, 0]),
  /** The site that ends the statement which it is part of. */
  statement: site,
  /** The name of its container, variable or function, or the keyword of an argument. */
  name: v.optional(name, ''),
  /** The word that starts its line of working, where that is not its `name`. */
  label: v.optional(name, ''),
  /** The number of the variable that has that name. Variable 0 is no variable. */
  variable: naturalOrZero,
  /** It is a field of an object. Its records have the object as container, and the field as key. */
  isField: flag,
  /** The variable holds one item of the input after another, and is never worked out. */
  isItem: flag,
  /** The variables that it gives values. A test lists those that it compares and may replace. */
  binds: list(natural),

  // Sites that reach into a container.
  /** How many indices are written between the name and the cell. */
  depth: naturalOrZero,
  /** The first variable in each index, or an empty name. */
  indices: list(name),
  /** The `row` site through which it reaches its container. */
  rowSite: site,
  /** Whether it picks cells by position, looks at a fixed part, or takes the container as a whole. */
  access: v.optional(v.picklist(['index', 'peek', 'whole']), 'index'),
  /** How many loops deep the innermost variable of its indices is set, or its own loop is. */
  loopDepth: naturalOrZero,
  /** An index is worked out, and is no plain counter or constant. */
  isIndexComputed: flag,
  /** The last index is written so as to count from the end. */
  isFromEnd: flag,
  /** An index is taken modulo a size, as in a ring. */
  isCircular: flag,
  /** Something other than a constant is subtracted in an index. */
  hasVariableOffset: flag,
  /** The write adds a cell at the end. */
  isAppend: flag,
  /** The read gives a default for a missing key, and never adds that key. */
  hasDefault: flag,

  // Sites that give a value.
  /** It is inside an index or an argument, so a line of working does not show its value. */
  isHidden: flag,
  /** It is inside an index or a condition, so it selects the statement's value and is no part of it. */
  isDeciding: flag,
  /** It is multiplied or divided. */
  isScaled: flag,
  /** It is in a callback, and belongs to whichever statement has that called. */
  isInCallback: flag,
  /** What a `choice` or an `aggregate` selects. A sum selects nothing. */
  selects: v.optional(v.picklist(['min', 'max'])),
  /** Each `choice` around it, with the position of the option that it is in. */
  options: list(v.tuple([natural, natural])),
  /** The `aggregate` that takes it together with other values. */
  aggregate: site,
  /** The text of each branch of a `conditional`. */
  branches: list(span),
  /** For a `test` or a `clause` that is one comparison: its sign, and the text of its two sides. */
  comparison: v.optional(v.picklist(['<', '<=', '>', '>=', '==', '!='])),
  sides: list(span, 2),

  // Sites that end a statement.
  /** No table's value can decide this `test`, so its records are details. */
  isDetail: flag,
  /** The text of the cell or the variable that it sets. */
  target: v.optional(span, [0, 0]),
  /** The pending values that it clears: all, its own statement's, or none as another target follows. */
  clears: v.optional(v.picklist(['all', 'own', 'none']), 'all'),
  /** Its value may come from a table. */
  mayComeFromTable: flag,
  /** The `+` of `+=`, and the site that gives the target's old value. */
  operator: v.optional(text(6), ''),
  oldValue: site,
  /** Its value needs brackets when `a -= b` is written out as `a - b`. */
  needsBrackets: flag,
  /** The `variable` site with which the text of a write's value begins. */
  leadingVariable: site,
  /** Its value is a tuple that is written out: each part's position, start and end. */
  tupleParts: list(v.tuple([natural, natural, natural])),
  /** The part of a tuple that this target takes, from 1. */
  unpackedPart: naturalOrZero,
  /** The position of an argument that has no keyword, from 0. */
  position: v.optional(natural),
  /** The tests of the branches around it. */
  guards: list(natural),
  /** The tests of the early exits before it. */
  exits: list(natural),
  /** Each test that must come out one way for it to be reached, with that outcome as 1 or 0. */
  conditions: list(v.tuple([natural, natural])),
  /** The variables in the conditions around it and before it. */
  conditionVariables: list(natural, 10_000),
  /** The `iteration` sites of the loops around it, outermost first. */
  loops: list(natural),

  // Other sites.
  /** For a `copy`, its `copy-source`. For a `change`, the `build` or `copy` that it puts in. */
  source: site,
  /** The elements that a `build` works out are the last of its container, and not the first. */
  isAtEnd: flag,
  /** The `iteration` site of a `loop-edge`. */
  loop: site,
  /** The number of a function's scope. */
  scope: naturalOrZero,
  /** The names of a function's parameters, or of a loop's counters. */
  parameters: list(name),
  /** What an `effect` does: it sets the outer variable `name`, writes output, or takes input. */
  effect: v.optional(v.picklist(['variable', 'output', 'input'])),
});
export type Site = v.InferOutput<typeof SiteSchema>;

/** The fields of a site that hold the number of another site, and those that hold a list of them. */
export const SITE_FIELDS = [
  'statement',
  'rowSite',
  'aggregate',
  'oldValue',
  'leadingVariable',
  'source',
  'loop',
] as const;
export const SITE_LIST_FIELDS = ['guards', 'exits', 'loops'] as const;
/** The fields that hold a list of pairs, of which the first is the number of a site. */
export const SITE_PAIR_FIELDS = ['options', 'conditions'] as const;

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
});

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
  elapsed: v.optional(v.pipe(v.number(), v.finite()), 0),
});
export type Log = v.InferOutput<typeof LogSchema>;
/** A log as a language sends it, before it is validated. */
export type WrittenLog = v.InferInput<typeof LogSchema>;

/** What a run gives in place of a log that could not be saved. */
export const LossSchema = v.object({ lost: v.picklist(['stack', 'time', 'crash']) });
export type Loss = v.InferOutput<typeof LossSchema>['lost'];
