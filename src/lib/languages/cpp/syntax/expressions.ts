/** Small questions about an expression's syntax. */
import { child, compact, nodesIn, withoutBrackets, type Node } from './tree';
import type { Variable } from './variables';

/** Nothing inside these is ever worked out. */
export const NEVER_EVALUATED = ['sizeof_expression', 'decltype', 'template_argument_list'];
/** Nothing inside these is worked out when the expression around them is. */
const UNEVALUATED = [...NEVER_EVALUATED, 'lambda_expression'];

export const evaluatedIn = (node: Node) =>
  UNEVALUATED.includes(node.type) ? [] : nodesIn(node, UNEVALUATED);

export const argumentsOf = (call: Node) => child(call, 'arguments')?.children ?? [];

function lastName(node: Node | undefined): string {
  if (!node) return '';
  const inner = child(node, 'field') ?? child(node, 'name');
  return inner ? lastName(inner) : /identifier|primitive_type/.test(node.type) ? node.text : '';
}

/** The `max` of `std::max<int>(a, b)`, or the `size` of `a.size()`. It is empty for anything else. */
export const calledName = (node: Node) =>
  node.type === 'call_expression' ? lastName(child(node, 'function')) : '';

/** The `a` of `a.size()`. */
export function receiverOf(call: Node): Node | undefined {
  const callee = call.type === 'call_expression' ? child(call, 'function') : undefined;
  return callee?.type === 'field_expression' ? child(callee, 'argument') : undefined;
}

/** One way into a container: `a[i]`, `a.at(i)`, `a.front()` or `a.back()`. */
export interface Access {
  node: Node;
  form: 'brackets' | 'at' | 'front' | 'back';
  container: Node;
  index?: Node;
}

export function accessIn(expression: Node): Access | undefined {
  const node = withoutBrackets(expression);
  if (node.type === 'subscript_expression') {
    const container = child(node, 'argument');
    const indices = child(node, 'indices')?.children ?? [];
    return container && indices.length === 1
      ? { node, form: 'brackets', container, index: indices[0] }
      : undefined;
  }
  const container = child(node, 'function')?.operator === '.' ? receiverOf(node) : undefined;
  const form = calledName(node);
  const [index, extra] = argumentsOf(node);
  if (!container || extra) return undefined;
  if (form === 'at' && index) return { node, form, container, index };
  return (form === 'front' || form === 'back') && !index ? { node, form, container } : undefined;
}

/** `dp[i][j]` as `dp` and its two accesses, outermost container first. */
export function pathOf(node: Node): { root: Node; accesses: Access[] } {
  const access = accessIn(node);
  if (!access) return { root: withoutBrackets(node), accesses: [] };
  const { root, accesses } = pathOf(access.container);
  return { root, accesses: [...accesses, access] };
}

/** The variable that a name such as `x`, `this->x` or `point.x` begins with. */
export function variableOf(expression: Node): Variable | undefined {
  const node = withoutBrackets(expression);
  if (node.type !== 'field_expression') return node.variable;
  const owner = child(node, 'argument');
  return child(node, 'field')?.variable ?? (owner && variableOf(owner));
}

/** The text of a name such as `dp` or `point.x`. It is empty for any other expression. */
export const dottedName = (node: Node) =>
  variableOf(node) ? compact(node).replace(/^(this->|::)/, '') : '';

export const variablesIn = (node: Node) =>
  evaluatedIn(node).flatMap(({ variable }) => variable ?? []);

/** The variables that can change, as a constant such as `MOD` moves no index. */
export const changingVariablesIn = (node: Node) =>
  variablesIn(node).filter(({ isConstant, owner }) => !isConstant || owner);

export const isLiteral = (node: Node) =>
  /_literal$|^(true|false|null)$/.test(withoutBrackets(node).type);

export function operandsOf(node: Node, operators: string[]): Node[] {
  const inner = withoutBrackets(node);
  const isJoined = inner.type === 'binary_expression' && operators.includes(inner.operator);
  return isJoined ? inner.children.flatMap((operand) => operandsOf(operand, operators)) : [node];
}

/** `cout << a << b` as its stream and its operands. */
export function chainOf(node: Node, operator: string): Node[] {
  const isLink = node.type === 'binary_expression' && node.operator === operator;
  return isLink ? [...chainOf(node.children[0], operator), ...node.children.slice(1)] : [node];
}

/** What an assignment, a `++` or a `--` changes. */
export function targetOf(node: Node): Node | undefined {
  if (node.type === 'assignment_expression') return child(node, 'left');
  return node.type === 'update_expression' ? child(node, 'argument') : undefined;
}

export const OR = ['||', 'or'];
export const AND_OR = ['&&', 'and', ...OR];
