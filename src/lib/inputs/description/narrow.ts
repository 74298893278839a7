/** What a limit leaves of one name's range. */
import type { Limit } from './description';
import { isName, larger, namesIn, only, rangeOf, smaller, type Range } from './expression';

/** The value nearest to `bad` that is possible, given that `good` is. */
function nearestPossible(good: bigint, bad: bigint, isPossible: (value: bigint) => boolean) {
  while (good - bad > 1n || bad - good > 1n) {
    const middle = (good + bad) / 2n;
    if (isPossible(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/**
 * The part of `range` in which `left <= right` can still hold, with each other name somewhere in its
 * own range. Each side must only rise, or only fall, with the name.
 */
export function narrowed(
  name: string,
  range: Range,
  { left, right }: Limit,
  rangeOfName: (name: string) => Range,
): Range {
  const { low, high } = range;
  if (isName(left, name) && !namesIn(right).includes(name))
    return { low, high: smaller(high, rangeOf(right, rangeOfName).high) };
  if (isName(right, name) && !namesIn(left).includes(name))
    return { low: larger(low, rangeOf(left, rangeOfName).low), high };

  function isPossible(value: bigint): boolean {
    const withValue = (other: string) => (other === name ? only(value) : rangeOfName(other));
    return rangeOf(left, withValue).low <= rangeOf(right, withValue).high;
  }
  const isLowPossible = isPossible(low);
  const isHighPossible = isPossible(high);
  if (!isLowPossible && !isHighPossible) return { low, high: low - 1n };
  // `l + 1 <= r` comes of every `l < r`, and is asked about once a line.
  if (!isHighPossible && left.kind === 'operation' && left.operator === '+') {
    const guess = rangeOf(right, rangeOfName).high - rangeOf(left.right, rangeOfName).low;
    if (isName(left.left, name) && isPossible(guess) && !isPossible(guess + 1n))
      return { low, high: guess };
  }
  return {
    low: isLowPossible ? low : nearestPossible(high, low, isPossible),
    high: isHighPossible ? high : nearestPossible(low, high, isPossible),
  };
}
