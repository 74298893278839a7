/** The sites and probes of a place that is stored in: a cell, a variable, or a reference to either. */
import { argumentsOf, calledName, dottedName, pathOf, variableOf } from '../syntax/expressions';
import { withoutBrackets, type Node } from '../syntax/tree';
import { addValueSite, asStatement, isGuarded, setContainer, type Context } from './context';
import { isCell, pathBehind, placeText } from './places';
import { passed, type ProbeDetails, type Site } from './sites';

/** A longer list in braces is data, and its parts are not told apart. */
const MOST_TUPLE_PARTS = 16;

export interface Target {
  node: Node;
  /** The statement, and its twin for a reference that may be a variable or a cell. */
  sites: Site[];
  site?: Site;
  cellSite?: Site;
  /** The context of the value. */
  inner: Context;
}

/** The position and the span of each part, if the value is a pair or a tuple that is written out. */
export function tuplePartsOf(value: Node): [number, number, number][] {
  const isMade = /^(make_)?(pair|tuple)$/.test(calledName(value));
  const parts = isMade ? argumentsOf(value) : value.children;
  const isTuple = (isMade || value.type === 'initializer_list') && parts.length <= MOST_TUPLE_PARTS;
  return isTuple ? parts.map((part, position) => [position, ...part.place().span]) : [];
}

/** Whether a store in a place can be logged. */
export const isTarget = (node: Node, { names }: Context) =>
  isCell(node) || names.isAlias(node) || !!dottedName(node);

/** Whether a store could matter to a table. */
export function isWorthLogging(node: Node, { names }: Context): boolean {
  const variable = variableOf(node);
  return (
    !variable || !variable.isScalar || names.tableVariables.has(variable) || names.isAlias(node)
  );
}

/** `value` is the text that the statement shows. `fields` are set on both sites. */
export function addTarget(
  node: Node,
  value: Node,
  context: Context,
  fields: Partial<Site> = {},
): Target {
  const { sites, names } = context;
  const mayBeCell = isCell(node) || names.isAlias(node);
  const first = sites.add(mayBeCell ? 'write' : 'assign', value);
  const inner = asStatement(context, first);
  Object.assign(first, {
    target: node.place().span,
    mayComeFromTable: isGuarded(context) || names.mayComeFromTable(value) || names.isAlias(node),
    tupleParts: tuplePartsOf(withoutBrackets(value)),
    ...fields,
  });
  const site = isCell(node)
    ? undefined
    : setContainer(context, mayBeCell ? sites.addTwin(first, 'assign') : first, node);
  const behind = mayBeCell ? pathBehind(node, context) : undefined;
  if (behind) setContainer(context, first, behind.path, behind.extraDepth);
  const cellSite = mayBeCell ? first : undefined;
  return {
    node,
    site,
    cellSite,
    inner,
    sites: [cellSite, site].filter((one) => one !== undefined),
  };
}

/** The target, with the probe that keeps its place until the store. */
export function targetText(
  { node, cellSite, inner }: Target,
  details: ProbeDetails = {},
  readers: Site[] = [],
): string {
  const sites = cellSite && [cellSite, ...readers];
  return placeText(node, { action: 'target', isFromTable: true, ...details, sites }, inner);
}

/** What a store needs so as to log that it copies or moves a container, and its value with the probe for that. */
export function withSource(
  target: Node,
  value: Node,
  text: string,
  context: Context,
): { text: string; details: ProbeDetails } {
  const isMove = calledName(value) === 'move' && argumentsOf(value).length === 1;
  const source = withoutBrackets(isMove ? argumentsOf(value)[0] : value);
  const isNamed = !!variableOf(pathOf(source).root);
  if (
    !isNamed ||
    variableOf(source)?.isScalar ||
    variableOf(target)?.isScalar ||
    source.variable?.sizes.length
  )
    return { text, details: {} };
  const probe = context.sites.probe('source', value.line);
  const details = { isMove, otherSites: addCopySites(target, source, context) };
  return {
    text: isMove ? `std::move(${passed(probe, `chalk::kept(${text})`)})` : passed(probe, text),
    details,
  };
}

/** Gives the numbers of a `copy-source` and its `copy`. */
export function addCopySites(target: Node, source: Node, context: Context): number[] {
  const origin = setContainer(context, addValueSite(context, 'copy-source', source), source, 1);
  const copy = Object.assign(addValueSite(context, 'copy', source), {
    source: origin.number,
    name: dottedName(target),
    depth: 1,
  });
  return [origin.number, copy.number];
}
