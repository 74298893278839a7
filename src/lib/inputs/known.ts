import { POSITION, type Description, type Variable } from './description/description';
import { only, rangeOf, type Expression, type Range } from './description/expression';
import { narrowed } from './description/narrow';
import { widestRange } from './description/read-description';

/** Limits are followed from one name to another so many times. */
const LONGEST_CHAIN = 4;

/** The values that have been chosen so far, and what they leave for the rest. */
export class Known {
  readonly #values = new Map<string, bigint | bigint[]>();
  #index = 0;
  /** The names whose ranges are being worked out, one for the sake of another. */
  readonly #asked = new Set<string>();

  constructor(private readonly description: Description) {}

  variable(name: string): Variable {
    return this.description.variables.get(name) as Variable;
  }

  set<Value extends bigint | bigint[]>(name: string, value: Value): Value {
    this.#values.set(name, value);
    return value;
  }

  forget(name: string): void {
    this.#values.delete(name);
  }

  /** From now on, a list's name stands for its value at this index. */
  moveTo(index: number): void {
    this.#index = index;
    this.#values.set(POSITION, this.description.firstPosition + BigInt(index));
  }

  readonly #rangeOfName = (name: string): Range => {
    const known = this.#values.get(name);
    const value = Array.isArray(known) ? known.at(this.#index) : known;
    if (value !== undefined) return only(value);
    // With `l <= r <= n`, what is left for `l` depends on what `n` leaves for `r`.
    const isOpen = this.description.variables.has(name) && this.#asked.size < LONGEST_CHAIN;
    return isOpen && !this.#asked.has(name)
      ? this.rangeLeftFor(name)
      : widestRange(this.description, name);
  };

  /** All of the expression's names must be known. */
  valueOf(expression: Expression): bigint {
    return rangeOf(expression, this.#rangeOfName).high;
  }

  sizeOf(expression: Expression): number {
    return Math.max(0, Number(this.valueOf(expression)));
  }

  rangeLeftFor(name: string): Range {
    const { range, ties } = this.variable(name);
    if (ties.length === 0) return range;
    let left = range;
    this.#asked.add(name);
    for (const limit of ties)
      if (limit.relation === '<=' && left.low <= left.high)
        left = narrowed(name, left, limit, this.#rangeOfName);
    this.#asked.delete(name);
    return left;
  }

  /** Whether its parity or a `!=` forbids the name this value. */
  isRuledOut(name: string, value: bigint): boolean {
    const { parity } = this.variable(name);
    if (parity !== undefined && (value & 1n) !== parity) return true;
    const withValue = (other: string) => (other === name ? only(value) : this.#rangeOfName(other));
    return this.variable(name).ties.some(({ left, relation, right }) => {
      if (relation !== '!=') return false;
      const [first, second] = [left, right].map((side) => rangeOf(side, withValue));
      return first.low === second.high && first.high === second.low;
    });
  }
}
