/** Rewrites an expression so that it logs what it reads. No value is changed, and no type. */
import {
  accessIn,
  argumentsOf,
  dottedName,
  OR,
  receiverOf,
  targetOf,
  variableOf,
} from '../syntax/expressions';
import { child, plain, withChildren, withParts, type Node } from '../syntax/tree';
import { assignmentText } from './assignments';
import { callText } from './calls';
import { firstTrueText, isFirstTrue, ternaryChoiceText } from './choices';
import { comparisonAsValueText, conditionalText, isComparison } from './conditions';
import { addValueSite, inArgument, setContainer, type Context } from './context';
import { effectText, inputText } from './effects';
import { addRowSite, cellAround, containerText, isCell, pathBehind, placeText } from './places';
import { isConstantPart, quietText } from './quiet';
import { dereferencedAggregateText } from './ranges';
import { passed, type ProbeDetails, type Site } from './sites';

export const childrenText = (node: Node, context: Context) =>
  withChildren(node, (part) => valueText(part, context));

/** The sites at which a place is read: as a variable, and as a cell. One of them may be missing. */
export function addReadSites(
  node: Node,
  context: Context,
  shown = node,
): { site?: Site; cellSite?: Site } {
  const { names } = context;
  const cell = isCell(node);
  const site = cell
    ? undefined
    : setContainer(context, addValueSite(context, 'variable', shown), node);
  if (!cell && !names.isAlias(node)) return { site };
  const cellSite = addValueSite(context, 'read', shown);
  const behind = pathBehind(node, context);
  if (behind) setContainer(context, cellSite, behind.path, behind.extraDepth);
  return { site, cellSite };
}

export const numbersOf = ({ site, cellSite }: { site?: Site; cellSite?: Site }) => ({
  site: (site ?? cellSite)?.number ?? 0,
  cellSite: (cellSite ?? site)?.number ?? 0,
});

export function readText(node: Node, context: Context, details: ProbeDetails = {}): string {
  const sites = addReadSites(node, context);
  const reach = { action: 'value' as const, ...numbersOf(sites), ...details };
  return placeText(node, { ...reach, sites: sites.cellSite && [sites.cellSite] }, context);
}

function variableText(node: Node, context: Context): string {
  const { names, loggedNames, itemVariables } = context;
  const variable = variableOf(node);
  if (!variable) return plain(node);
  const isItem = itemVariables.has(variable);
  const isWanted = loggedNames === 'table-variables' && names.tableVariables.has(variable);
  const isValue = loggedNames === 'all' || isWanted;
  // A variable that is not logged as a value is a detail, if it is tested or is an item.
  const isDetail = (context.isInTest && !context.isHidden) || (isItem && context.isDeciding);
  if (!isValue && !isDetail) return plain(node);
  const site = addValueSite(context, isValue ? 'variable' : 'plain-variable', node);
  if (isValue) setContainer(context, site, node);
  Object.assign(site, { name: dottedName(node), isItem });
  return placeText(node, { action: 'value', site: site.number }, context);
}

/** `dp[i].first` and `dp[i].val()` take their value from the cell, as a row's cell does from the row. */
function partText(node: Node, cell: Node, context: Context): string {
  const behind = pathBehind(cell, context)?.path ?? cell;
  const site = setContainer(context, addValueSite(context, 'read', node), behind, 1);
  site.access = 'peek';
  const rowSite = addRowSite(context, behind, [site]);
  const reach = { action: 'row' as const, site: rowSite.number, sites: [rowSite] };
  const text = withParts(node, [[cell, placeText(cell, reach, context)]]);
  return passed(context.sites.probeAt('value', site), text);
}

/** Whatever else gives a value that a line of working should show, as `solve(n).first` does. */
function opaqueText(node: Node, context: Context): string {
  const site = addValueSite(context, 'call', node);
  return passed(context.sites.probeAt('result', site), childrenText(node, inArgument(context)));
}

function addressText(node: Node, context: Context): string {
  const operand = node.children[0];
  if (!isCell(operand)) return quietText(node, context);
  return withParts(node, [
    [operand, containerText(operand, { action: 'bind', isLenient: true }, context)],
  ]);
}

function binaryText(node: Node, context: Context): string {
  if (context.names.inputTargetsOf(node)) return inputText(node, context, true);
  if (OR.includes(node.operator) && isFirstTrue(node, context)) return firstTrueText(node, context);
  const isShown = !(context.isInTest || context.isDeciding || context.isHidden);
  if (isShown && isComparison(node)) return comparisonAsValueText(node, context);
  return childrenText(
    node,
    /^[*/]$/.test(node.operator) ? { ...context, isScaled: true } : context,
  );
}

export function valueText(node: Node, context: Context): string {
  const { names } = context;
  if (isConstantPart(node) || node.type === 'lambda_expression') return quietText(node, context);
  if (node.type === 'parenthesized_expression') return childrenText(node, context);
  if (targetOf(node)) return assignmentText(node, context, true);
  const aggregate = dereferencedAggregateText(node, context);
  if (aggregate) return aggregate;
  if (isCell(node) || names.isAlias(node)) return readText(node, context);
  const isBareMethod =
    receiverOf(node) &&
    argumentsOf(node).length === 0 &&
    /\b(val\w*|get\w*) \(/.test(node.text) &&
    !names.tracedCalleeOf(node);
  const cell = cellAround(isBareMethod ? (child(node, 'function') ?? node) : node, context);
  if (cell) return partText(node, cell, context);
  if (dottedName(node)) return variableText(node, context);
  if (accessIn(node)) return opaqueText(node, context);
  switch (node.type) {
    case 'field_expression':
      return opaqueText(node, context);
    case 'call_expression':
      return callText(node, context);
    case 'conditional_expression':
      return ternaryChoiceText(node, context) ?? conditionalText(node, context);
    case 'binary_expression':
      return binaryText(node, context);
    case 'pointer_expression':
      return addressText(node, context);
    case 'comma_expression':
      return withChildren(node, (part) =>
        part.field === 'left' ? effectText(part, context, true) : valueText(part, context),
      );
    case 'new_expression':
    case 'delete_expression':
    case 'compound_statement':
      return quietText(node, context);
    default:
      return childrenText(node, context);
  }
}
