/** What g++ works out while it compiles, where the result does not fit and Clang would give another. */
import { range } from '../../../base/numbers';
import { argumentsOf, calledName } from '../syntax/expressions';
import { adapt, nodesIn, withoutBrackets, type Node } from '../syntax/tree';
import { isKnownWhenCompiled } from '../syntax/variables';

const HUGE_DECIMAL =
  /^(?!0x)([\d.]+e\+?\d+|\d{5,}\.\d*)[fl]?$|^(INFINITY|HUGE_VALL?|(FLT|L?DBL)_MAX)$/i;

/** Whether it is a constant that may be a decimal too large for an integer. */
function mayBeHuge(node: Node): boolean {
  if (calledName(node) === 'pow') return argumentsOf(node).every(isKnownWhenCompiled);
  if (/^(std :: )?numeric_limits /.test(node.text)) return /\b(double|float)\b/.test(node.text);
  const value = node.variable?.isConstant ? node.variable.value : undefined;
  return (
    HUGE_DECIMAL.test(node.text) ||
    (!!value && !nodesIn(value).includes(node) && nodesIn(value).some(mayBeHuge))
  );
}

/** Whether all that is added to it, or otherwise worked into it, is constant too. */
function staysConstant(node: Node): boolean {
  const { parent } = node;
  if (!parent || !/^(binary|unary|parenthesized)_expression$/.test(parent.type)) return true;
  const others = parent.children.filter((one) => one !== node);
  const isArithmetic = /^[-+*/%]?$/.test(parent.operator);
  return !isArithmetic || (others.every(isKnownWhenCompiled) && staysConstant(parent));
}

/** The lines from the start of a node's statement to the node. */
function linesUpTo(node: Node): number[] {
  let start = node;
  while (start.parent && !/statement$|declaration$/.test(start.type)) start = start.parent;
  return range(start.line, node.line);
}

/**
 * `int best = 1e18` gives the largest `int` with g++, as it does here. A decimal that only the run
 * finds too large gives another number, so `library/runtime.cpp` asks which of the two it has met.
 */
function listHugeConstants(nodes: Node[]): void {
  const lines = nodes.filter((node) => mayBeHuge(node) && staysConstant(node)).flatMap(linesUpTo);
  const list = [...new Set(lines), 0].join(', ');
  adapt(nodes[0], (text) => `${text} const int chalk_lines_with_huge_constants[] = {${list}};`);
}

/** `1 << 60` is 0 with g++, as the 1 is an `int`. */
function foldWideShifts(nodes: Node[]): void {
  for (const node of nodes) {
    if (node.operator !== '<<' || node.type !== 'binary_expression' || node.hasError) continue;
    const [value, distance] = node.children.map(withoutBrackets);
    const isSmallNumber = /^\d\d?$/.test(distance.text) && Number(distance.text) < 32;
    const isFixed = nodesIn(distance).every(
      ({ type, variable }) => type !== 'identifier' || variable,
    );
    if (
      value.type === 'number_literal' &&
      !isSmallNumber &&
      isFixed &&
      isKnownWhenCompiled(distance)
    )
      adapt(
        node,
        (text) => `((${distance.text}) < 8 * (int) sizeof (${value.text}) ? ${text} : 0)`,
      );
  }
}

export function adaptConstants(nodes: Node[]): void {
  listHugeConstants(nodes);
  foldWideShifts(nodes);
}
