/** Rewrites a condition so that it logs each comparison in it, and how that came out. */
import { AND_OR } from '../syntax/expressions';
import {
  child,
  withChildren,
  withoutBrackets,
  withParts,
  type Node,
  type Part,
} from '../syntax/tree';
import { addValueSite, asStatement, withoutConditions, type Context } from './context';
import { childrenText, valueText } from './expressions';
import { passed, type Site } from './sites';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='] as const;

const signOf = ({ type, operator }: Node) =>
  type === 'binary_expression' ? COMPARISONS.find((sign) => sign === operator) : undefined;
export const isComparison = (node: Node) => !!signOf(node);

const isJoined = ({ type, operator }: Node) =>
  type === 'binary_expression' && AND_OR.includes(operator);

const tested = (site: Site, text: string, { sites }: Context) =>
  `chalk::test(${sites.probeAt('mark', site)}, (bool)(${text}))`;

/** A sum that may be a candidate logs its value as a whole. */
export function operandText(node: Node, context: Context): string {
  const isCandidate =
    withoutBrackets(node).type === 'binary_expression' && context.names.mayComeFromTable(node);
  if (!isCandidate) return valueText(node, context);
  const site = addValueSite(context, 'operand', node);
  return passed(context.sites.probeAt('result', site), valueText(node, context));
}

function comparisonText(site: Site, expression: Node, context: Context): string {
  const node = withoutBrackets(expression);
  const places = node.children.map((side) => side.place());
  if (!signOf(node)) return valueText(expression, context);
  if (places.every(({ isExact }) => isExact))
    Object.assign(site, { comparison: signOf(node), sides: places.map(({ span }) => span) });
  return withChildren(node, (side) => operandText(side, context));
}

/** Rewrites each part of a condition that `&&` and `||` join. */
function clausesText(expression: Node, context: Context): string {
  const node = withoutBrackets(expression);
  if (isJoined(node)) return `(${withChildren(node, (part) => clausesText(part, context))})`;
  const site = addValueSite(context, 'clause', node);
  return tested(site, comparisonText(site, node, context), context);
}

export interface Test {
  text: string;
  site: Site;
  /** The site's number if a table's value may decide the test, and otherwise nothing. */
  guard: number[];
}

/** Rewrites the condition of an `if`. */
export function testOf(node: Node, context: Context, isRunningBest = false): Test {
  const isGuard = isRunningBest || context.names.mayReadCell(node);
  const site = context.sites.add('test', node, { isDetail: !isGuard });
  const inner: Context = {
    ...asStatement(withoutConditions(context), site),
    loggedNames: isGuard ? 'table-variables' : 'none',
    isInTest: true,
  };
  const text = isJoined(withoutBrackets(node))
    ? clausesText(node, inner)
    : comparisonText(site, node, inner);
  return { text: tested(site, text, context), site, guard: isGuard ? [site.number] : [] };
}

/** Rewrites a comparison that is part of a value, as in `cost = a[i] != b[j]`. */
export function comparisonAsValueText(node: Node, context: Context): string {
  const site = addValueSite(context, 'clause', node);
  return tested(site, comparisonText(site, node, { ...context, isInTest: true }), context);
}

export function conditionalText(node: Node, context: Context): string {
  const [condition, ...branches] = ['condition', 'consequence', 'alternative'].map((field) =>
    child(node, field),
  );
  if (!condition || !branches[0] || !branches[1]) return childrenText(node, context);
  // A `conditional` site writes no records. It says where the branches stand in the line.
  if (node.children.every((part) => part.place().isExact))
    context.sites.add('conditional', node, {
      branches: node.children.slice(1).map((part) => part.place().span),
    });
  const test = clausesText(condition, { ...context, isDeciding: true, isScaled: false });
  return withParts(node, [
    [condition, test],
    ...node.children.slice(1).map((part): Part => [part, valueText(part, context)]),
  ]);
}
