/** What the library's functions do to the containers that they are given. */
import { accessIn, argumentsOf, calledName, pathOf, receiverOf, variableOf } from './expressions';
import { child, compact, withoutBrackets, type Node } from './tree';

export const APPENDING_METHODS = ['push_back', 'emplace_back'];
export const INSERTING_METHODS = ['insert', 'emplace', 'try_emplace'];
export const CHANGING_METHODS = [
  ...APPENDING_METHODS,
  ...INSERTING_METHODS,
  'pop_back',
  'insert_or_assign',
  'erase',
  'push_front',
  'emplace_front',
  'pop_front',
  'append',
  'push',
  'pop',
];
export const REORDERING_FUNCTIONS = [
  'sort',
  'stable_sort',
  'reverse',
  'rotate',
  'unique',
  'nth_element',
  'shuffle',
  'random_shuffle',
  'next_permutation',
  'prev_permutation',
];
const SEARCHING_FUNCTIONS = ['lower_bound', 'upper_bound', 'find'];
/** What each function over a range selects. A sum selects nothing. */
export const AGGREGATES = new Map<string, 'min' | 'max' | undefined>([
  ['min_element', 'min'],
  ['max_element', 'max'],
  ['min', 'min'],
  ['max', 'max'],
  ['accumulate', undefined],
  ['reduce', undefined],
  ['count', undefined],
]);

const FILLING_METHODS = ['assign', 'clear', 'resize', 'fill', 'reset'];
/** The position of the argument that each function fills. */
const FILLED_ARGUMENTS = new Map(
  Object.entries({
    memset: 0,
    fill: 0,
    fill_n: 0,
    iota: 0,
    memcpy: 0,
    memmove: 0,
    copy: 2,
    copy_n: 2,
    partial_sum: 2,
  }),
);
const COPIED_ARGUMENTS = new Map(Object.entries({ memcpy: 1, memmove: 1, copy: 0, copy_n: 0 }));
const ENDS = /^(c?r?begin|c?r?end|data)$/;

/** The `a` of an iterator or a pointer such as `a + 1`, `a.begin()` or `(int*) &a`. */
export function containerBehind(expression: Node | undefined): Node | undefined {
  if (!expression) return undefined;
  const node = withoutBrackets(expression);
  if (node.type === 'binary_expression')
    return /^[-+]$/.test(node.operator) ? containerBehind(node.children[0]) : undefined;
  if (node.type === 'cast_expression') return containerBehind(child(node, 'value'));
  if (node.type === 'pointer_expression') return containerBehind(child(node, 'argument'));
  if (ENDS.test(calledName(node))) return containerBehind(receiverOf(node) ?? argumentsOf(node)[0]);
  return isRepeatable(node) ? node : undefined;
}

/** Whether an expression is a variable or a cell that can be written a second time, to no effect. */
export function isRepeatable(node: Node): boolean {
  const { root, accesses } = pathOf(node);
  const hasEffect = (part: Node): boolean =>
    /^(assignment|update)_expression$/.test(part.type) ||
    (part.type === 'call_expression' &&
      !accessIn(part) &&
      !/^(size|length)$/.test(calledName(part))) ||
    part.children.some(hasEffect);
  return !!variableOf(root) && !accesses.some(({ index }) => index && hasEffect(index));
}

/** Whether a call takes a container in place of two iterators. */
export const isOverWhole = (call: Node) =>
  /^(std :: )?ranges ::/.test(call.text) && isRepeatable(argumentsOf(call)[0]);

/** The container whose cells a function such as `accumulate` is given. */
export function rangeReadBy(call: Node): Node | undefined {
  const [first, last] = argumentsOf(call);
  const container = receiverOf(call) ? undefined : containerBehind(first);
  const isOfTwoValues = /^(min|max)$/.test(calledName(call)) && !!last;
  return container && !isOfTwoValues && (isOverWhole(call) || containerBehind(last))
    ? container
    : undefined;
}

export const searchedBy = (call: Node) =>
  SEARCHING_FUNCTIONS.includes(calledName(call)) ? rangeReadBy(call) : undefined;

/** The `mex` and the `seen` of `while (seen.count(mex)) mex++`, or of the same with `seen[mex]`. */
export function mexSearchIn(
  loop: Node,
): { counter: Node; seen: Node; isOfFlags: boolean } | undefined {
  const test =
    loop.type === 'while_statement' ? child(child(loop, 'condition'), 'value') : undefined;
  const lookUp = test?.operator === '!=' ? test.children[0] : test;
  const access = lookUp && accessIn(lookUp);
  const counter = lookUp && (access?.index ?? argumentsOf(lookUp)[0]);
  const seen = lookUp && (access?.container ?? receiverOf(lookUp));
  const isCounting =
    compact(child(loop, 'body') ?? loop).replace(/[{};]|\+\+|\+=1/g, '') === counter?.text;
  return isCounting && counter.variable && seen?.variable
    ? { counter, seen, isOfFlags: !!access }
    : undefined;
}

/** A call that gives a container new contents as a whole. */
export interface Fill {
  filled: Node;
  /** The container that it copies. */
  source?: Node;
  /** The other arguments. */
  values: Node[];
}

export function fillIn(call: Node): Fill | undefined {
  const name = calledName(call);
  const receiver = receiverOf(call);
  const values = argumentsOf(call);
  if (receiver) {
    const isFill =
      FILLING_METHODS.includes(name) &&
      isRepeatable(receiver) &&
      child(call, 'function')?.operator === '.';
    return isFill ? { filled: withoutBrackets(receiver), values } : undefined;
  }
  const filled = containerBehind(values[FILLED_ARGUMENTS.get(name) ?? -1]);
  const source = containerBehind(values[COPIED_ARGUMENTS.get(name) ?? -1]);
  return (
    filled && {
      filled,
      source,
      values: values.filter((value) => !containerBehind(value) || value === values.at(-1)),
    }
  );
}
