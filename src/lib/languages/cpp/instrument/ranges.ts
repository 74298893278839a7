/** Rewrites the library's calls that read many cells at once, such as `max_element` and `lower_bound`. */
import { argumentsOf, calledName } from '../syntax/expressions';
import { withoutBrackets, withParts, type Node, type Part } from '../syntax/tree';
import { addValueSite, inArgument, setContainer, type Context } from './context';
import { valueText } from './expressions';
import { AGGREGATES, isOverWhole, rangeReadBy, searchedBy } from '../syntax/library-calls';
import { containerText, isSizedPart } from './places';
import { quietText } from './quiet';
import { inTurn, marked, passed, type Site } from './sites';

const held = (container: Node, sites: Site[], context: Context) =>
  containerText(container, { action: 'hold', sites, isQuiet: true }, context);

function addRangeSite(node: Node, container: Node, context: Context): Site {
  const site = setContainer(context, addValueSite(context, 'range', node), container, 1);
  return Object.assign(site, { access: 'whole', isHidden: context.isHidden });
}

/** Logs that every cell of a container is read. */
export function wholeRangeText(container: Node, context: Context): string {
  const site = addRangeSite(container, container, context);
  return inTurn(
    held(container, [site], context),
    marked(context.sites.probeAt('range', site, { count: 1 })),
  );
}

/** For a call that reads a container between two iterators: what must come before it, and its arguments. */
function rangeOf(
  call: Node,
  container: Node,
  context: Context,
): { holding: string; parts: Part[] } {
  const { sites } = context;
  const [first, last, ...others] = argumentsOf(call);
  const otherParts = (nodes: Node[]) =>
    nodes.map((node): Part => [node, valueText(node, inArgument(context))]);
  if (isOverWhole(call))
    return {
      holding: wholeRangeText(container, context),
      parts: otherParts(argumentsOf(call).slice(1)),
    };
  const site = addRangeSite(first, container, context);
  const holding = held(container, [site], context);
  site.span = [site.span[0], Math.max(site.span[1], last.place().span[1])];
  // A copy of an array is the pointer that the function would get.
  const iterator = (probe: number, node: Node): Part => [
    node,
    `chalk::copy(${probe}, ${isSizedPart(node) ? '+' : ''}${quietText(node, context)})`,
  ];
  const ends = [
    iterator(sites.probe('hold', call.line), first),
    iterator(sites.probeAt('range', site, { count: 2 }), last),
  ];
  return { holding, parts: [...ends, ...otherParts(others)] };
}

/** `whole` is the call, or the `*` before it. */
export function aggregateText(whole: Node, call: Node, context: Context): string | undefined {
  const container = rangeReadBy(call);
  if (!container || context.names.calleeOf(call)) return undefined;
  const site = Object.assign(addValueSite(context, 'aggregate', whole), {
    selects: AGGREGATES.get(calledName(call)),
  });
  const { holding, parts } = rangeOf(call, container, { ...context, aggregate: site.number });
  return passed(context.sites.probeAt('result', site), inTurn(holding, withParts(whole, parts)));
}

/** `*max_element(…)`, or `undefined` for any other expression. */
export function dereferencedAggregateText(node: Node, context: Context): string | undefined {
  const call =
    node.type === 'pointer_expression' && node.operator === '*'
      ? withoutBrackets(node.children[0])
      : undefined;
  return call && /^(min|max)_element$/.test(calledName(call))
    ? aggregateText(node, call, context)
    : undefined;
}

/** A search may look at any cell of its range. Its iterator may be used to reach the cell that it found. */
export function searchText(call: Node, context: Context): string | undefined {
  const container = searchedBy(call);
  if (!container) return undefined;
  const deciding = { ...inArgument(context), isDeciding: true };
  const { holding, parts } = rangeOf(call, container, deciding);
  const found = context.sites.probe('found', call.line);
  return passed(found, inTurn(held(container, [], context), holding, withParts(call, parts)));
}
