/** Rewrites a loop, so that the log tells its turns apart and each element that it takes is a read. */
import { calledName, dottedName, pathOf, variableOf, variablesIn } from '../syntax/expressions';
import { child, nodesIn, part, plain, withChildren, type Node } from '../syntax/tree';
import { LOOPS, type Variable } from '../syntax/variables';
import { wholeRangeText } from './ranges';
import { setContainer, type Context } from './context';
import { valueText } from './expressions';
import { fillLoopText } from './fills';
import { AGGREGATES, mexSearchIn } from '../syntax/library-calls';
import { countersOf } from './names';
import { containerText, isSizedPart } from './places';
import { headText } from './quiet';
import { marked, passed, type Site } from './sites';
import { statementText } from './statements';
import { addTarget } from './targets';

/** Whether a loop's body tests, chooses or adds up, so that its turns must be told apart. */
const mayWeighCandidates = (nodes: Node[], { names }: Context) =>
  nodes.some(
    (node) =>
      /^(if_statement|conditional_expression|update_expression)$/.test(node.type) ||
      (node.type === 'assignment_expression' && node.operator !== '=') ||
      AGGREGATES.has(calledName(node)) ||
      names.helperCalled(node),
  );

/** What goes before a loop over a container, what stands for the container, and what begins each turn. */
interface Walk {
  before: string;
  range: string;
  step: string;
}

function walkOf(
  loop: Node,
  variables: Variable[],
  outer: Context,
  inner: Context,
): Walk | undefined {
  const { sites, names } = outer;
  const range = child(loop, 'right');
  if (!range || !variableOf(pathOf(range).root) || isSizedPart(range)) return undefined;
  const isOwn = ({ declaration }: Variable) =>
    declaration.type === 'for_range_loop' && declaration.start >= loop.start;
  const inputs = nodesIn(part(loop, 'body')).flatMap((node) => names.inputTargetsOf(node) ?? []);
  const isReadIn = inputs.some((target) => variablesIn(pathOf(target).root).some(isOwn));
  const context = { ...outer, statement: 0 };
  const site = setContainer(context, sites.add(isReadIn ? 'row' : 'each', range), range, 1);
  // Of a map's key and value, only the value is the cell.
  const isEntry =
    variables.length === 2 && /map/.test(child(variableOf(range)?.declaration, 'type')?.text ?? '');
  const bound = isEntry ? variables.slice(1) : variables;
  if (!isReadIn)
    Object.assign(site, {
      statement: site.number,
      loopDepth: inner.loopDepth,
      isIndexComputed: false,
      binds: bound.map((one) => sites.numberOf(one)),
      parameters: bound.map(({ name }) => name),
    });
  const bindsCell = variables.some(({ isReference }) => isReference);
  const probe = sites.probeAt(isReadIn ? 'bind' : 'value', site, {
    bindsCell,
    name: dottedName(pathOf(range).root),
    missingSite: site.number,
  });
  const container = containerText(
    range,
    { action: isReadIn ? 'bind' : 'walk', sites: [site] },
    context,
  );
  const name = `chalk_range_${loop.start}`;
  return {
    before: `auto&& ${name} = ${container}; chalk::Walk ${name}_walk{${name}};`,
    range: name,
    step: `${name}_walk.step(${probe});`,
  };
}

function counterText(site: Site, loop: Node, counters: Variable[], { sites }: Context): string {
  const counter = loop.type === 'for_range_loop' && counters.length > 1 ? undefined : counters[0];
  Object.assign(site, {
    name: counter?.name.replace(/^_+|_+$/g, '') ?? '',
    parameters: counters.map(({ name }) => name),
  });
  return `${counter && site.name ? passed(sites.probeAt('counter', site), plain(counter.node)) : marked(sites.probeAt('mark', site))};`;
}

/** The first number that is missing from a set comes from all that is in it. */
function afterMexSearchText(loop: Node, context: Context): string {
  const search = mexSearchIn(loop);
  if (!search) return '';
  const { site, inner } = addTarget(search.counter, search.counter, context);
  const probe = context.sites.probe('value', loop.line, { site: site?.number });
  const hidden = { ...inner, isHidden: true };
  const seen = search.isOfFlags
    ? wholeRangeText(search.seen, hidden)
    : valueText(search.seen, hidden);
  return `${seen}; ${passed(probe, plain(search.counter))};`;
}

export function loopText(loop: Node, context: Context): string {
  const filling = fillLoopText(loop, context);
  if (filling) return filling;
  const { sites, names } = context;
  const body = part(loop, 'body');
  const nodes = nodesIn(body, ['lambda_expression']);
  const isOuter = nodes.some(
    (node) =>
      LOOPS.includes(node.type) ||
      names.tracedCalleeOf(node) ||
      calledName(node).endsWith('_element') ||
      calledName(node) === 'accumulate',
  );
  // An exit before a loop says nothing about one of the loop's cells.
  const exits = context.loops.length > 0 ? context.exits : [];
  const inner = { ...context, exits, loopDepth: context.loopDepth + 1 };
  const counters = countersOf(loop);
  const walk = walkOf(loop, counters, context, inner);
  for (const counter of counters)
    context.levels.set(counter, { depth: inner.loopDepth, isComputed: false });
  const hasTurns = isOuter || mayWeighCandidates(nodes, context);
  const site = hasTurns
    ? sites.add(isOuter ? 'iteration' : 'turn', loop, { loopDepth: inner.loopDepth })
    : undefined;
  if (site && isOuter) inner.loops = [...context.loops, site.number];
  // The edge is logged both before the loop and after it.
  const edge =
    site && isOuter
      ? `${marked(sites.probeAt('mark', sites.add('loop-edge', loop, { loop: site.number })))};`
      : '';
  const opening = `${walk?.step ?? ''} ${site ? counterText(site, loop, counters, context) : ''}`;
  const text = withChildren(loop, (node) => {
    if (node === body) return `{ ${opening} ${statementText(body, inner)} }`;
    return node.field === 'right' && walk ? walk.range : headText(node, context);
  });
  return `{ ${edge} ${walk?.before ?? ''} ${text} ${edge} ${afterMexSearchText(loop, context)} }`;
}
