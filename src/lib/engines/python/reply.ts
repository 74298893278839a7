/** What comes back from Python. The reader's program could have written any of it. */
import * as v from 'valibot';
import { ProgramRefusal, Refusal } from '../../trace/refusal';
import { LIMITS } from './order';

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const name = v.pipe(
  v.string(),
  v.transform((whole) => whole.slice(0, 60)),
);
const few = <Item extends v.GenericSchema>(item: Item, most = 1000) =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), () => []);
const flag = v.optional(v.boolean(), false);

const SiteSchema = v.object({
  role: v.picklist([
    // Values on the way to a statement's end.
    ...(['read', 'range', 'name', 'call', 'gather', 'pick', 'option', 'row'] as const),
    // A statement's end.
    ...(['write', 'assign', 'item', 'test', 'use', 'return', 'each', 'splice', 'extend'] as const),
    ...([
      'built',
      'origin',
      'copy',
      'pass',
      'arg',
      'enter',
      'leave',
      'resume',
      'suspend',
      'finish',
      'hit',
      'store',
      'fall',
    ] as const),
    // An `a if test else b`, which is followed by its two branches. They log nothing.
    ...(['either', 'branch'] as const),
    // What is known of a container, told after the run.
    ...(['strip', 'child', 'fill', 'initial', 'title'] as const),
  ]),
  line: v.optional(count, 0),
  /** Its text, as offsets into the source. For a statement, that of its value. */
  span: v.optional(v.tuple([count, count]), [0, 0]),
  /** The site that ends the statement which it is part of. */
  statement: v.optional(count, 0),
  /** Of the container, the variable or the function. */
  name: v.optional(name, ''),
  /** How many indices lie between that name and the cell, and the first variable in each. */
  depth: v.optional(count, 0),
  indices: few(name),
  /** The `+` of `+=`, or `append`. */
  operator: v.optional(text(6), ''),
  /** Which waiting values it ends: all, only its own, or a copy that leaves them for another target. */
  takes: v.optional(v.picklist(['all', 'own', 'copy']), 'all'),
  /** For each `min` or `max` around it: that site, and which argument this is in. */
  options: few(v.tuple([count, count])),
  /** The `min`, `max` or `sum` that gathers it with others. */
  within: v.optional(count, 0),
  /** Of a list that is built: the last site inside it. */
  last: v.optional(count, 0),
  /** It is inside an index or an argument. */
  hidden: flag,
  /** An index that is written as negative; or a built list whose made part stands at its end. */
  deliberate: flag,
  /** Its value may come from a table. */
  carries: flag,
  /** Its variable outlives the call. */
  shared: flag,
  /** The variables that it binds. For a test, those that it compares and may then replace. */
  into: few(name),
  /** The tests of the branches around it, those of the early exits before it, and their variables. */
  guards: few(count),
  exits: few(count),
  watched: few(name),
  /** The outer loops around it. */
  loops: few(count),
});
export type Site = v.InferOutput<typeof SiteSchema>;

const FaultSchema = v.object({ type: name, message: text(800), line: count });

/** One index of a cell. Any but a whole number is its text. */
export type Part = number | string;

const places = v.array(count);
const HeadSchema = v.object({
  /** Why the program could not be compiled. */
  refusal: v.optional(FaultSchema),
  fault: v.optional(FaultSchema),
  /** How many events are the run's own. The facts about containers follow them. */
  events: v.optional(count, 0),
  isCut: flag,
  sites: few(SiteSchema, 2 ** 16),
  /** By object: its text, the number that it stands for, and its `id` if it is a container. */
  texts: few(text(120), 2 * LIMITS.events),
  numbers: few(v.nullable(v.number()), 2 * LIMITS.events),
  addresses: few(count, 2 * LIMITS.events),
  keys: few(v.pipe(v.array(v.union([v.number(), text(120)])), v.maxLength(8)), LIMITS.events),
  game: v.optional(
    v.object({ positions: v.array(text(120)), moves: v.array(v.array(places)), start: places }),
  ),
});

const ReplySchema = v.pipe(
  v.object({
    head: v.pipe(text(2 ** 27), v.parseJson(), HeadSchema),
    sites: v.pipe(v.instance(Int32Array), v.maxLength(2 * LIMITS.events)),
    boxes: v.instance(Uint32Array),
    keys: v.instance(Int32Array),
    kinds: v.instance(Uint8Array),
    values: v.instance(Float64Array),
    output: text(LIMITS.output),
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
export type Reply = v.InferOutput<typeof ReplySchema>;

export const LOSSES = {
  stack:
    'The program recursed deeper than a browser’s stack allows, and no trace could be kept. Try a smaller input, or use a loop.',
  time: `The program was ended after the limit of ${LIMITS.seconds} seconds, in one long operation, and no trace could be kept. Try a smaller input.`,
  crash: 'The program brought Python down, and no trace could be kept.',
};
export type Loss = keyof typeof LOSSES;
const LossSchema = v.object({ lost: v.picklist(Object.keys(LOSSES) as Loss[]) });

export const lossOf = (reply: unknown) => (v.is(LossSchema, reply) ? reply.lost : undefined);

export const UNREADABLE = 'The program changed the tracer’s own records, so they cannot be shown.';

/** Throws a `Refusal` if nothing ran, or if this is not a reply. */
export function readReply(data: unknown): Reply {
  const loss = lossOf(data);
  if (loss) throw new Refusal(LOSSES[loss]);
  const { success, output } = v.safeParse(ReplySchema, data, { abortEarly: true });
  if (!success) throw new Refusal(UNREADABLE);
  const { refusal } = output.head;
  if (refusal) throw new ProgramRefusal(refusal.message, refusal.line);
  return output;
}
