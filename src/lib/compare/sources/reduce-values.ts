/** The order in which a described input is made smaller: first its sizes, and then its values. */
import { groups } from 'd3-array';
import { range } from '../../base/numbers';
import { seeded } from '../../base/random';
import { hashOf } from '../../base/text';
import type { Shrinker } from '../../check/shrinker';
import {
  draw,
  FROM,
  sizesOf,
  smaller,
  stretchesOf,
  tidierGraphs,
  TO,
  visitValues,
  withEachValue,
  type Description,
  type Values,
} from '../../inputs';
import type { TestInput } from './source';

type Failed = { input: TestInput<Values> };
type ValueShrinker = Shrinker<Values, Failed>;

/** A size past this is first cut short by bisection, and only so many of its stretches are left out. */
const FEW_ITEMS = 16;
const MOST_STRETCHES = 64;
const MOST_SIZES_CUT = 8;
/** In an input of more values than this, they are changed only many at a time. */
const FEW_VALUES = 150;
const NEIGHBOURS = 400;
const MOST_WITH_NEIGHBOURS = 30;
const SMALL_VALUES = [0n, 1n, 2n, 3n, 4n];

const valuesOf = ({ input }: Failed) => input.seed as Values;
const sizeOf = (value: bigint) => (value < 0n ? -value : value);

async function cutShort(description: Description, shrinker: ValueShrinker): Promise<void> {
  for (const at of range(0, MOST_SIZES_CUT - 1)) {
    const size = [...sizesOf(description, valuesOf(shrinker.best))].at(at);
    if (!size || size.count <= FEW_ITEMS) continue;
    await shrinker.bisect(0n, BigInt(size.count), (kept) =>
      size.without({ from: Number(kept), count: size.count - Number(kept) }),
    );
  }
}

function* shorter(description: Description, values: Values): Generator<Values> {
  const sizes = [...sizesOf(description, values)].slice(0, MOST_STRETCHES);
  for (const size of sizes) {
    const stretches = size.count === 1 ? [{ from: 0, count: 1 }] : stretchesOf(size.count);
    let tried = 0;
    for (const stretch of stretches) {
      yield size.without(stretch);
      tried += 1;
      if (tried === MOST_STRETCHES) break;
    }
  }
  // Two sizes that a limit or the failure ties together may only fall together.
  for (const [at, size] of sizes.slice(0, MOST_SIZES_CUT).entries()) {
    if (size.count < 1) continue;
    const others = [...sizesOf(description, size.without({ from: size.count - 1, count: 1 }))];
    for (const other of others.slice(at + 1, MOST_SIZES_CUT))
      if (other.count > 0) yield other.without({ from: other.count - 1, count: 1 });
  }
}

/** The values that are neither sizes nor the ends of edges, with a way to change any of them. */
function slotsOf({ variables }: Description, values: Values) {
  const isFree = (name: string) =>
    name !== FROM && name !== TO && /number|item/.test(variables.get(name)?.role ?? 'item');
  const slots: { name: string; value: bigint }[] = [];
  visitValues(values, (value, name) => void (isFree(name) && slots.push({ name, value })));
  function changed(change: (value: bigint, at: number) => bigint): Values {
    let at = -1;
    return withEachValue(values, (value, name) => {
      if (!isFree(name)) return value;
      at += 1;
      return change(value, at);
    });
  }
  const withValue = (slot: number, other: bigint) =>
    changed((value, at) => (at === slot ? other : value));
  return { slots, changed, withValue };
}

/** A sum that is too large may be reached with fewer items, if those that stay are all the largest. */
function* shorterAndHigher(description: Description, values: Values): Generator<Values> {
  for (const size of [...sizesOf(description, values)].slice(0, MOST_SIZES_CUT)) {
    if (size.count < 2) continue;
    const { slots, changed } = slotsOf(
      description,
      size.without({ from: size.count - 1, count: 1 }),
    );
    for (const name of new Set(slots.map((slot) => slot.name))) {
      const highest = description.variables.get(name)?.range.high ?? 0n;
      const isItem = description.variables.get(name)?.role === 'item';
      if (isItem) yield changed((value, at) => (slots[at].name === name ? highest : value));
    }
  }
}

/** Changes that are made to many values at once, so that what ties those together survives. */
function* plainerTogether(description: Description, values: Values): Generator<Values> {
  const { slots, changed } = slotsOf(description, values);
  const names = [undefined, ...new Set(slots.map(({ name }) => name))];
  const different = [...new Set(slots.map(({ value }) => value))];
  const ranks = new Map(
    different.sort((first, second) => Number(first - second)).map((value, at) => [value, at + 1]),
  );
  const changes = [
    () => 0n,
    (value: bigint) => BigInt(ranks.get(value) ?? 0),
    (value: bigint) => value / 1000n,
  ];
  for (const change of changes)
    for (const name of names)
      yield changed((value, at) => (!name || slots[at].name === name ? change(value) : value));
  for (const name of names)
    yield changed((value, at) => (!name || slots[at].name === name ? value / 2n : value));
  if (slots.length > FEW_VALUES) return;
  for (const small of SMALL_VALUES)
    for (const old of different) yield changed((value) => (value === old ? small : value));
}

function* plainerAlone(description: Description, values: Values): Generator<Values> {
  const { slots, changed, withValue } = slotsOf(description, values);
  if (slots.length > FEW_VALUES) return;
  for (const [at, { name, value }] of slots.entries()) {
    for (const small of [...SMALL_VALUES, -1n, -value]) yield withValue(at, small);
    const next = slots.findIndex((slot, other) => other > at && slot.name === name);
    if (next > at && slots[next].value < value)
      yield changed((own, other) =>
        other === at ? slots[next].value : other === next ? value : own,
      );
  }
}

/** Some values, by their positions among the slots, that are to come nearer to 0 by the same amount. */
type Group = number[];

/** Each value alone, then each set of equal values, and then all that are not yet tiny. */
function groupsOf(slots: { value: bigint }[]): Group[] {
  const all = range(0, slots.length - 1).filter((at) => slots[at].value !== 0n);
  const equal = groups(all, (at) => `${slots[at].value}`).map(([, group]) => group);
  const large = all.filter((at) => sizeOf(slots[at].value) > 1n);
  return [...all.map((at) => [at]), ...[...equal, large].filter(({ length }) => length > 1)];
}

/** Brings each group as near to 0 as still fails. Only one that can come nearer by 1 is bisected. */
async function lowerValues(description: Description, shrinker: ValueShrinker): Promise<void> {
  for (let from = 0; ;) {
    const { slots, changed } = slotsOf(description, valuesOf(shrinker.best));
    if (slots.length > FEW_VALUES) return;
    const lowered = (group: Group, by: bigint) =>
      changed((value, at) => (group.includes(at) ? value + (value < 0n ? by : -by) : value));
    const rest = groupsOf(slots).slice(from);
    const found = await shrinker.moveToFirst(rest.map((group) => lowered(group, 1n)));
    if (found === undefined) return;
    const sizes = rest[found].map((at) => sizeOf(slots[at].value));
    const least = sizes.reduce(smaller);
    await shrinker.bisect(-1n, least - 1n, (size) => lowered(rest[found], least - size));
    from += found + 1;
  }
}

/** A smaller failure may lie where no one change leads, so random inputs of about this size are tried. */
function* neighbours(description: Description, { input }: Failed): Generator<Values> {
  if (input.size[0] > MOST_WITH_NEIGHBOURS) return;
  const caps = { cases: 1n, length: 1n, number: 1n, item: 1n };
  visitValues(input.seed as Values, (value, name) => {
    const role = description.variables.get(name)?.role ?? 'item';
    if (role !== 'edges' && sizeOf(value) > caps[role]) caps[role] = sizeOf(value);
  });
  if (caps.number > MOST_WITH_NEIGHBOURS || caps.item > MOST_WITH_NEIGHBOURS) return;
  const random = seeded(hashOf(input.text));
  for (const turn of range(1, NEIGHBOURS)) {
    const length = caps.length - BigInt(turn % 2);
    const values = draw(description, 'random', { ...caps, length }, random);
    if (values) yield values;
  }
}

export async function reduceValues(description: Description, shrinker: ValueShrinker) {
  let before: Failed | undefined;
  while (before !== shrinker.best && !shrinker.isSpent) {
    before = shrinker.best;
    await cutShort(description, shrinker);
    for (const candidates of [shorter, plainerTogether, plainerAlone, shorterAndHigher])
      await shrinker.descend((best) => candidates(description, valuesOf(best)));
    await lowerValues(description, shrinker);
    if (shrinker.best.input.size[0] <= FEW_VALUES)
      await shrinker.descend((best) => tidierGraphs(description, valuesOf(best)));
    if (before === shrinker.best) await shrinker.moveToFirst(neighbours(description, before));
  }
}
