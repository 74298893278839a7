/** Which of a program's variables hold its input as it was given, and which are sets of bits. */
import { accessIn, argumentsOf, dottedName, isLiteral, variableOf } from '../syntax/expressions';
import { ancestorOf, child, withoutBrackets, type Node } from '../syntax/tree';
import { LOOPS, type Variable } from '../syntax/variables';
import { countersOf, isInLoopHead, type Binding } from './names';

/** Whether a value is taken from somewhere, and not worked out. A reader of input takes no arguments. */
function isHandedOn(value: Node): boolean {
  const node = withoutBrackets(value);
  const isBareCall = node.type === 'call_expression' && argumentsOf(node).length === 0;
  return !!accessIn(node) || node.type === 'field_expression' || isBareCall;
}

/** The variables that a loop or a function sets to one item of the input after another. */
export function itemVariablesIn(variables: Variable[], bindings: Binding[]): Set<Variable> {
  const items = new Set(
    variables.filter(({ declaration }) => declaration.type === 'for_range_loop'),
  );
  for (const { variable, node, value } of bindings) {
    const isInFunction =
      value && variable.owner && !/\bmain \(/.test(child(variable.owner, 'declarator')?.text ?? '');
    if (isInFunction || (ancestorOf(node, LOOPS) && node.field !== 'condition'))
      items.add(variable);
  }
  for (const { variable, node, value } of bindings) {
    const isUpdate = node.type === 'assignment_expression' && node.operator !== '=';
    if (value && (isUpdate || !isHandedOn(value) || isInLoopHead(node))) items.delete(variable);
  }
  return items;
}

const sidesOf = (node: Node, operators: string[]) => {
  const inner = withoutBrackets(node);
  const isMatch =
    /^(binary|assignment)_expression$/.test(inner.type) && operators.includes(inner.operator);
  return isMatch ? inner.children : [];
};

/** Whether an expression is `1 << k` for a `k` that varies, or all the other bits. */
function isOneBit(expression: Node): boolean {
  const node = withoutBrackets(expression);
  if (node.operator === '~') return isOneBit(node.children[0]);
  const [one, position] = sidesOf(node, ['<<']);
  return !!position && /^1[ul]*$/i.test(one.text) && !isLiteral(position);
}

/** `n & 1`, `n >> 1` and `i & -i` treat their variable as a number, so they are left out. */
function usedAsSets(node: Node, bitVariables: Set<Variable | undefined>): Node[] {
  const [shifted] = sidesOf(node, ['&', '%']);
  const [mask, position] = shifted ? sidesOf(shifted, ['>>']) : [];
  if (position) return isLiteral(position) ? [] : [mask];
  if (node.type === 'for_statement') {
    const [counter] = countersOf(node);
    const [, bound] = sidesOf(child(node, 'condition') ?? node, ['<']);
    return counter && bound && isOneBit(bound) ? [counter.node] : [];
  }
  const operands = sidesOf(node, ['&', '|', '^']);
  const isBit = (other: Node) =>
    isOneBit(other) || (!!variableOf(other) && bitVariables.has(variableOf(other)));
  return operands.filter((_, side) => isBit(operands[1 - side]));
}

/** The names of the variables whose bits the program treats as the members of a set. */
export function maskNamesIn(nodes: Node[], bindings: Binding[]): string[] {
  const bitVariables = new Set(
    bindings.filter(({ value }) => value && isOneBit(value)).map(({ variable }) => variable),
  );
  const masks = new Set(nodes.flatMap((node) => usedAsSets(node, bitVariables)).map(dottedName));
  // `after = mask | 1 << k` is a set too.
  for (const { variable, value } of bindings) {
    const isChangedSet = value && sidesOf(value, ['|', '^']).length > 0;
    if (isChangedSet && usedAsSets(value, bitVariables).length > 0) masks.add(variable.name);
  }
  masks.delete('');
  return [...masks].sort();
}
