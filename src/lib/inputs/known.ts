import { POSITION, type Description, type Variable } from './description/description';
import { only, rangeOf, type Expression, type Range } from './description/expression';
import { narrowed } from './description/narrow';
import { widestRange } from './description/read-description';

/** The values that have been chosen so far, and what they leave for the rest. */
export class Known {
  readonly #values = new Map<string, bigint | bigint[]>();
  #index = 0;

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
    return value === undefined ? widestRange(this.description, name) : only(value);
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
    let left = range;
    for (const limit of ties)
      if (limit.relation === '<=' && left.low <= left.high)
        left = narrowed(name, left, limit, this.#rangeOfName);
    return left;
  }

  /** Whether a `!=` forbids the name this value. */
  isRuledOut(name: string, value: bigint): boolean {
    const withValue = (other: string) => (other === name ? only(value) : this.#rangeOfName(other));
    return this.variable(name).ties.some(({ left, relation, right }) => {
      if (relation !== '!=') return false;
      const [first, second] = [left, right].map((side) => rangeOf(side, withValue));
      return first.low === second.high && first.high === second.low;
    });
  }
}
