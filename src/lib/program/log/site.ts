/** A site is a place in the program that writes records. This is its part of the log's contract. */
import * as v from 'valibot';
import { flag, list, name, natural, naturalOrZero, span, text } from './fields';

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
  /** What a `choice` or an `aggregate` selects: `any` is the first that is true. A sum selects nothing. */
  selects: v.optional(v.picklist(['min', 'max', 'any'])),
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
  /**
   * For a `copy`, its `copy-source`. For a `change`, the `build` or `copy` that it puts in. For the
   * `resume` and the `finish` of a generator that calls itself, an `enter` and a `leave` with no records.
   * Its `suspend` has the `enter` too, if another generator is to run in its place.
   */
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
export type WrittenSite = v.InferInput<typeof SiteSchema>;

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

export const isInside = ([start, end]: Site['span'], [from, to]: Site['span']) =>
  start >= from && end <= to;
