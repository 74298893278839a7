/** A place in a program that logs events. */
import * as v from 'valibot';
import { count, few, flag, name, text } from './schema-parts';

const ROLES = [
  // Values on the way to a statement's end.
  ...(['read', 'range', 'name', 'call', 'gather', 'pick'] as const),
  // The way from a original to a row in it. It is logged only when it is a new one.
  'row',
  // A statement's end.
  ...(['write', 'assign', 'item', 'argument', 'test', 'use', 'print', 'return', 'each'] as const),
  // A method, a slice or `del` has changed a original. Each cell that it `set` comes before.
  ...(['change', 'set', 'forget'] as const),
  ...(['built', 'origin', 'copy'] as const),
  // A turn of an outer loop, that loop's start or end, and a counter that takes over a variable.
  ...(['pass', 'boundary', 'unbind'] as const),
  ...(['parameter', 'enter', 'leave', 'resume', 'suspend', 'finish', 'hit', 'store'] as const),
  ...(['fall', 'catch', 'call_begins'] as const),
  // These log nothing: an argument of `min`, and an `a if test else b` followed by its branches.
  ...(['option', 'either', 'branch'] as const),
  // What is known of a original, told after the run.
  ...(['container', 'fill', 'initial'] as const),
] as const;

const Fields = v.object({
  role: v.picklist(ROLES),
  /** From 1. The Call is on line 0. */
  line: v.optional(count, 0),
  /** Its text, as offsets into the source. For a statement, that of its value. */
  span: v.optional(v.tuple([count, count]), [0, 0]),
  /** The site that ends the statement which it is part of. */
  statement: v.optional(count, 0),
  /** Of the original, the variable or the function. For an argument, its keyword or its place. */
  name: v.optional(name, ''),
  /** The number of the variable with that name. */
  variable: v.optional(count, 0),
  /** Of a function: the number that its variables have as their owner. */
  scope: v.optional(count, 0),
  /** How many indices lie between the name and the cell, and the first variable in each. */
  depth: v.optional(count, 0),
  indices: few(name),
  /** The `row` site through which it reaches its original. */
  via: v.optional(count, 0),
  /** Twice the depth of the innermost loop that moves its cell; odd if an index is worked out. */
  level: v.optional(count, 0),
  /** The `+` of `+=`, `append` or `get`. */
  operator: v.optional(text(6), ''),
  /** Which waiting values it ends: all, only its own, or a copy that leaves them for another target. */
  takes: v.optional(v.picklist(['all', 'own', 'copy']), 'all'),
  /** For each `min` or `max` around it: that site, and which argument this is in. */
  options: few(v.tuple([count, count])),
  /** The `min`, `max` or `sum` that gathers it with others. */
  within: v.optional(count, 0),
  /** Of a list that is built: the last site inside it. */
  last: v.optional(count, 0),
  /** Of a value that is a tuple written out: each part's place, and the start and end of its text. */
  tupleParts: few(v.tuple([count, count, count])),
  /** Of a target in `a, b = pair`: which part it takes, from 1. */
  unpackedPart: v.optional(count, 0),
  /** It is inside an index or an argument. */
  hidden: flag,
  /** It chooses its statement's value, as an index or a condition does, and is no part of it. */
  decides: flag,
  /** An index that is written as negative; or a built list whose made part stands at its end. */
  deliberate: flag,
  /** Its value may come from a table. */
  carries: flag,
  /** It is an attribute, so its events have an object and a name. */
  isField: flag,
  /** It is multiplied or divided. */
  isScaled: flag,
  /** The value of `-=` and its like needs brackets when the line is written out. */
  isLoose: flag,
  /** It runs as part of whichever statement calls the lambda. */
  isInLambda: flag,
  /** The names of a function's parameters, or of a loop's counters. */
  parameters: few(name),
  /** The variables that it binds. For a test, those that it compares and may then replace. */
  into: few(count),
  /** The tests of the branches around it, those of the early exits before it, and their variables. */
  guards: few(count),
  exits: few(count),
  watched: few(count, 10_000),
  /** The outer loops around it. */
  loops: few(count),
});

/** An object that is given this many keys one by one is slow to read. Its clone is not. */
export const SiteSchema = v.pipe(
  Fields,
  v.transform((site) => structuredClone(site)),
);
export type Site = v.InferOutput<typeof SiteSchema>;
