/** Random inputs, and those at the edges of the limits. */
import type { Random } from '../base/random';
import { build } from './build';
import { simplestIn, type Choice, type Chooser } from './choice';
import { lengthsIn, type Block, type Description } from './description/description';
import { larger, smaller, type Range } from './description/expression';
import { CHAIN, STAR } from './edges';
import { Known } from './known';
import type { Values } from './values';

/** How large each kind of number may be. */
export type Caps = Record<'cases' | 'length' | 'number' | 'item', bigint>;

/** It is above every limit. */
export const NO_CAP = 10n ** 31n;

/**
 * In all but `random`, the sizes and the single numbers are as large as they may be. In a `corner`,
 * each name keeps to one end of its range, as when every weight is least and every value is greatest.
 */
export const PATTERNS = [
  'random',
  'full',
  'highest',
  'chain',
  'star',
  'equal',
  'lowest',
  'rising',
  'falling',
  'extremes',
  'corner',
] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The part of a choice's range that its cap leaves. */
function capped(choice: Pick<Choice, 'role' | 'low' | 'high'>, caps: Caps): Range {
  const { role, low, high } = choice;
  const byRole: Partial<Record<Choice['role'], bigint>> = {
    ...caps,
    edges: 2n * caps.length,
    letter: caps.item - 1n,
  };
  const cap = byRole[role];
  if (cap === undefined) return choice;
  const simplest = simplestIn(choice);
  // A size has its cap, whatever it starts from. A value that starts high has the cap's room above that.
  const isSize = role === 'cases' || role === 'length' || role === 'edges';
  const centre = isSize || simplest === 1n ? 0n : simplest;
  return { low: larger(low, centre - cap), high: smaller(high, larger(centre + cap, simplest)) };
}

const WORD = 2n ** 24n;

function between(random: Random, { low, high }: Range): bigint {
  const count = high - low + 1n;
  if (count <= WORD) return low + BigInt(random.between(0, Number(count) - 1));
  let drawn = 0n;
  for (let room = 1n; room < count * WORD; room *= WORD)
    drawn = drawn * WORD + BigInt(random.between(0, Number(WORD) - 1));
  return low + (drawn % count);
}

function chooserOf(pattern: Pattern, caps: Caps, random: Random): Chooser {
  const isPlainGraph = pattern === 'chain' || pattern === 'star';
  const equalValues = new Map<string, bigint>();

  function item({ name, index, count }: Choice, range: Range): bigint {
    const { low, high } = range;
    const along = (steps: number) => low + ((high - low) * BigInt(steps)) / BigInt(count - 1 || 1);
    if (pattern === 'highest') return high;
    if (pattern === 'lowest') return low;
    if (pattern === 'rising') return along(index);
    if (pattern === 'falling') return along(count - 1 - index);
    if (pattern === 'extremes') return random.pick([low, high]);
    if (pattern !== 'equal' && pattern !== 'corner') return between(random, range);
    const drawn = pattern === 'equal' ? between(random, range) : random.pick([low, high]);
    const value = equalValues.get(name) ?? drawn;
    equalValues.set(name, value);
    return value;
  }

  return (choice) => {
    const range = capped(choice, caps);
    const { low, high } = range;
    switch (choice.role) {
      case 'cases':
      case 'length':
        if (pattern !== 'random') return high;
        return between(random, { low: larger(low, (high + 1n) / 2n), high });
      case 'edges':
      case 'number':
        return pattern === 'random' ? between(random, range) : high;
      case 'form':
        return pattern === 'chain' ? CHAIN : STAR;
      case 'labels':
        return isPlainGraph ? 0n : between(random, range);
      case 'edge':
        return isPlainGraph ? low : between(random, range);
      default:
        return item(choice, range);
    }
  };
}

/** If a pattern's choices lead to no input, random ones take their place. */
export function draw(
  description: Description,
  pattern: Pattern,
  caps: Caps,
  random: Random,
): Values | undefined {
  const drawAs = (one: Pattern) => build(description, chooserOf(one, caps, random));
  return drawAs(pattern) ?? drawAs('random') ?? drawAs('random');
}

/**
 * About how many numbers and letters the largest input within some caps has, and the line that
 * gives the most. It makes no input, so it is quick at any size.
 */
export function largestSize(description: Description, caps: Caps) {
  const known = new Known(description);
  function sizeOf(block: Block): { items: bigint; line: number } {
    for (const name of block.numbers) {
      const { role } = known.variable(name);
      known.set(name, capped({ role, ...known.rangeLeftFor(name) }, caps).high);
    }
    const sizes = block.parts.flatMap((part) =>
      lengthsIn({ parts: [part], numbers: [] }).map((sized) => {
        const count = larger(0n, known.valueOf(sized.length));
        const vertices = 'vertices' in sized ? known.valueOf(sized.vertices) : undefined;
        const each = ('block' in sized ? sizeOf(sized.block).items : 1n) + (vertices ? 2n : 0n);
        return { items: larger(count * each, vertices ?? 0n), line: part.line };
      }),
    );
    const most = sizes.toSorted((first, second) => Number(second.items - first.items)).at(0);
    const numberCount = BigInt(block.numbers.length);
    const items = sizes.reduce((total, size) => total + size.items, numberCount);
    return { items, line: most?.line ?? 1 };
  }
  return sizeOf(description.block);
}
