/** Arithmetic on whole numbers and names, as a statement's limits have it. */

export type Operator = '+' | '-' | '*' | '/' | '^' | 'min' | 'max';

export type Expression =
  | { kind: 'constant'; value: bigint }
  | { kind: 'name'; name: string }
  | { kind: 'operation'; operator: Operator; left: Expression; right: Expression };

/** Both ends are included. It is empty if `low` is above `high`. */
export interface Range {
  low: bigint;
  high: bigint;
}

/** Stands for "no limit". No result is further from 0. */
const ENDLESS = 10n ** 40n;
export const EVERY_NUMBER: Range = { low: -ENDLESS, high: ENDLESS };
/** Any power of 2 from here up is past `ENDLESS`. */
const LARGEST_EXPONENT = 140n;

export const smaller = (first: bigint, second: bigint) => (first < second ? first : second);
export const larger = (first: bigint, second: bigint) => (first > second ? first : second);
export const within = (value: bigint, { low, high }: Range) => smaller(larger(value, low), high);
export const only = (value: bigint): Range => ({ low: value, high: value });

export const constant = (value: bigint): Expression => ({ kind: 'constant', value });
export const named = (name: string): Expression => ({ kind: 'name', name });
export function operation(left: Expression, operator: Operator, right: Expression): Expression {
  return { kind: 'operation', operator, left, right };
}

export function namesIn(expression: Expression): string[] {
  if (expression.kind === 'operation')
    return [...namesIn(expression.left), ...namesIn(expression.right)];
  return expression.kind === 'name' ? [expression.name] : [];
}

export const isName = (expression: Expression, name: string) =>
  expression.kind === 'name' && expression.name === name;

const OPERATIONS: Record<Operator, (left: bigint, right: bigint) => bigint> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / (right || 1n),
  '^': (left, right) => left ** within(right, { low: 0n, high: LARGEST_EXPONENT }),
  min: smaller,
  max: larger,
};

/** The values that an expression can have, if each of its names may be anywhere in its range. */
export function rangeOf(expression: Expression, rangeOfName: (name: string) => Range): Range {
  if (expression.kind === 'constant') return only(expression.value);
  if (expression.kind === 'name') return rangeOfName(expression.name);
  const left = rangeOf(expression.left, rangeOfName);
  const right = rangeOf(expression.right, rangeOfName);
  const apply = OPERATIONS[expression.operator];
  const corners = [
    apply(left.low, right.low),
    apply(left.low, right.high),
    apply(left.high, right.low),
    apply(left.high, right.high),
  ];
  return {
    low: within(corners.reduce(smaller), EVERY_NUMBER),
    high: within(corners.reduce(larger), EVERY_NUMBER),
  };
}
