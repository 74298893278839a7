/** Writes the probe that is given a place: a cell, a variable, or whatever else an expression is. */
import { accessIn, dottedName, pathOf, variableOf, type Access } from '../syntax/expressions';
import { adapted, child, plain, withChildren, withoutBrackets, type Node } from '../syntax/tree';
import { addValueSite, inArgument, inIndex, setContainer, type Context } from './context';
import { valueText } from './expressions';
import { searchedBy } from '../syntax/library-calls';
import type { Action } from './probes';
import { quietText } from './quiet';
import { inTurn, passed, type ProbeDetails, type Site } from './sites';

export interface Reach extends ProbeDetails {
  action: Action;
  /** The sites that look into the container, which are told of the row site that leads there. */
  sites?: Site[];
  /** Nothing that the indices read is logged. */
  isQuiet?: boolean;
}

/** Whether an expression is a cell of a container that has a name, or that is a field. */
export function isCell(node: Node): boolean {
  const { root, accesses } = pathOf(node);
  return (
    accesses.length > 0 && (!!variableOf(root) || /^(field|pointer)_expression$/.test(root.type))
  );
}

/** How many of a path's indices are those of an array of run-time length. */
export function sizedAxesOf(node: Node): number {
  const { variable } = pathOf(node).root;
  return variable?.hasRunTimeLength ? variable.sizes.length : 0;
}

/** Whether an expression is an array of run-time length, or a row of one. No template takes those. */
export const isSizedPart = (node: Node) => pathOf(node).accesses.length < sizedAxesOf(node);

/** Adds the site at which a row is taken, on the way to the cells that `sites` look at. */
export function addRowSite(context: Context, row: Node, sites: Site[] = []): Site {
  const site = setContainer(context, addValueSite({ ...context, isHidden: true }, 'row', row), row);
  for (const one of sites) one.rowSite = site.number;
  return site;
}

function cellText(
  { node, form, container, index }: Access,
  reach: Reach,
  context: Context,
): string {
  const { action, sites = [], isQuiet, ...details } = reach;
  const { root, accesses } = pathOf(node);
  const depth = accesses.length;
  const isSized = depth <= sizedAxesOf(node);
  const probe = context.sites.probe(action, node.line, {
    ...details,
    name: dottedName(root) || 'the array',
    depth,
    missingSite: sites[0]?.number ?? 0,
    isChecked: form === 'at',
  });
  let whole = dottedName(root) ? plain(container) : '';
  if (depth > 1) {
    const site = addRowSite(context, container, sites);
    const { isLenient } = details;
    whole = placeText(
      container,
      {
        action: 'row',
        site: site.number,
        sites: [site],
        isQuiet,
        isLenient,
        hasNextIndex: isSized,
      },
      context,
    );
  }
  whole ||= quietText(container, context);
  if (!index) return adapted(node, `chalk::end_of<${form === 'back'}>(${probe}, ${whole})`);
  const key = isQuiet ? quietText(index, context) : valueText(index, inIndex(context));
  if (isSized)
    return `${whole}[chalk::hook::sized_index(${probe}, ${plain(root)}, ${depth - 1}, ${key})]`;
  return adapted(node, `chalk::at<${form === 'at'}>(${probe}, ${whole}, ${key})`);
}

/** What is read on the way to a place that is no cell. */
function innerText(node: Node, context: Context): string {
  return dottedName(node)
    ? plain(node)
    : withChildren(node, (part) => valueText(part, inArgument(context)));
}

/** The expression, with a probe that is given its place. */
export function placeText(expression: Node, reach: Reach, context: Context): string {
  const node = withoutBrackets(expression);
  const access = isCell(node) ? accessIn(node) : undefined;
  if (access) return cellText(access, reach, context);
  const { action, sites, isQuiet, ...details } = reach;
  const isAlias = context.names.isAlias(node);
  const cell = node.variable && context.names.cellBehind(node.variable);
  const name = dottedName(pathOf(cell ?? node).root);
  const probe = context.sites.probe(action, node.line, {
    ...details,
    isAlias,
    name,
    missingSite: sites?.[0]?.number ?? 0,
  });
  const text = isQuiet ? quietText(node, context) : innerText(node, context);
  if (isSizedPart(node)) return inTurn(`chalk::hook::sized(${probe}, ${text}, 0, ${text})`, text);
  // A lambda may use a constant without capturing it, as long as nothing refers to that.
  const isConstant =
    node.variable?.isConstant && node.variable.isScalar && !node.variable.isReference;
  return isConstant ? `chalk::copy(${probe}, ${text})` : passed(probe, text);
}

/** As `placeText`, for a container that `reach.sites` look into. If it is a row, the probe gets that site. */
export function containerText(node: Node, reach: Reach, context: Context): string {
  if (!isCell(node)) return placeText(node, reach, context);
  const site = addRowSite(context, node, reach.sites);
  return placeText(node, { ...reach, site: site.number, sites: [site] }, context);
}

/** The `dp[i]` of `dp[i].first` or `dp[i].range.from`, if that may be a cell. */
export function cellAround(node: Node, context: Context): Node | undefined {
  const owner =
    node.type === 'field_expression' && node.operator === '.' ? child(node, 'argument') : undefined;
  if (!owner) return undefined;
  const isBound = owner.variable && context.names.cellBehind(owner.variable);
  return isCell(owner) || isBound ? owner : cellAround(withoutBrackets(owner), context);
}

/** The path by which a site names the cell that an expression is, or that a reference stands for. */
export function pathBehind(
  node: Node,
  { names }: Context,
): { path: Node; extraDepth: number } | undefined {
  const { variable, operator, children } = withoutBrackets(node);
  const iterator = operator === '*' ? withoutBrackets(children[0]) : undefined;
  const searched = iterator && searchedBy(iterator.variable?.value ?? iterator);
  if (searched) return { path: searched, extraDepth: 1 };
  if (!variable) return isCell(node) ? { path: node, extraDepth: 0 } : undefined;
  const range =
    variable.declaration.type === 'for_range_loop'
      ? child(variable.declaration, 'right')
      : undefined;
  const path = names.cellBehind(variable) ?? range;
  return path && { path, extraDepth: range ? 1 : 0 };
}
