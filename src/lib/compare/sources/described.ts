/** The inputs of a description. */
import {
  draw,
  kindsIn,
  LARGEST_CASE,
  largestSize,
  MOST_ITEMS,
  NO_CAP,
  PATTERNS,
  readInput,
  rebuild,
  simplestInputs,
  textOf,
  visitValues,
  type Caps,
  type Description,
  type Values,
} from '../../inputs';
import { reduceValues } from './reduce-values';
import { bySize, distinct, magnitudeOf, type InputSource, type TestInput } from './source';

/** The smallest inputs are the first of so many times as many simple ones. */
const SIMPLE_PER_SMALLEST = 2;
const MOST_LETTERS = 100n;

function inputOf(description: Description, values: Values): TestInput<Values> {
  const extents: TestInput['extents'] = {};
  const size: TestInput['size'] = [0, 0n];
  visitValues(values, (value, name) => {
    size[0] += 1;
    size[1] += magnitudeOf(value);
    const { role = 'item', places } = description.variables.get(name) ?? {};
    if (role === 'item' || places) return;
    if (!Object.hasOwn(extents, name) || value > extents[name]) extents[name] = value;
  });
  return { text: textOf(description, values), seed: values, size, extents };
}

function topCapsOf({ variables, block }: Description): Caps {
  const caps = { cases: 0n, length: 0n, number: 0n, item: 0n };
  for (const { role, range } of variables.values()) {
    const key = role === 'edges' ? 'length' : role;
    for (const end of [range.high, -range.low]) if (end > caps[key]) caps[key] = end;
  }
  // The cap on items also says how many different letters a string has.
  if (kindsIn(block).includes('string') && caps.item < MOST_LETTERS) caps.item = MOST_LETTERS;
  return caps;
}

/** The cases are as long as leaves the whole input within its limit. */
function manyCasesOf(description: Description, top: Caps): Caps | undefined {
  if (top.cases <= 1n) return undefined;
  const caps = { ...LARGEST_CASE, cases: NO_CAP, length: top.length };
  const room = largestSize(description, LARGEST_CASE).items + MOST_ITEMS / 10n;
  while (largestSize(description, caps).items > room) {
    if (caps.length > 1n) caps.length /= 2n;
    else if (caps.cases > 1n) caps.cases = (caps.cases < top.cases ? caps.cases : top.cases) / 2n;
    else return undefined;
  }
  return caps;
}

export function describedSource(description: Description): InputSource<Values> {
  const topCaps = topCapsOf(description);
  const inputFrom = (values?: Values) => values && inputOf(description, values);
  const hasGraph = kindsIn(description.block).some((kind) => /tree|graph|dag/.test(kind));
  const isGraphPattern = (pattern: string) => pattern === 'chain' || pattern === 'star';
  return {
    topCaps,
    patterns: PATTERNS.filter((pattern) => hasGraph || !isGraphPattern(pattern)),
    manyCases: manyCasesOf(description, topCaps),
    async smallest(count) {
      const inputs = new Map<string, TestInput<Values>>();
      for (const values of simplestInputs(description)) {
        const input = inputOf(description, values);
        inputs.set(input.text, input);
        if (inputs.size >= SIMPLE_PER_SMALLEST * count) break;
      }
      return [...inputs.values()].sort(bySize).slice(0, count);
    },
    async draw(caps, patterns, random) {
      if (largestSize(description, caps).items > 2n * MOST_ITEMS) return [];
      return distinct(
        patterns.flatMap((pattern) => inputFrom(draw(description, pattern, caps, random)) ?? []),
      );
    },
    hasSpareCases: ({ extents }) =>
      [...description.variables].some(
        ([name, { role, range }]) =>
          role === 'cases' && extents[name] > 1n && extents[name] > range.low,
      ),
    read: (text) => inputFrom(readInput(description, text)),
    make: async (seeds) => seeds.map((values) => inputFrom(rebuild(description, values))),
    reduce: (shrinker) => reduceValues(description, shrinker),
  };
}
