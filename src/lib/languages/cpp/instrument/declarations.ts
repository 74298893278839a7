/** Rewrites a declaration inside a function, which gives its variables their first values. */
import { firstCellOf } from '../judge/arrays';
import { calledName } from '../syntax/expressions';
import { adapted, child, childrenAt, nodesIn, plain, withParts, type Node } from '../syntax/tree';
import { declaredBy, hasSpecifier, isKnownWhenCompiled, type Variable } from '../syntax/variables';
import { inArgument, type Context } from './context';
import { valueText } from './expressions';
import { containerText } from './places';
import { quietText } from './quiet';
import { passed } from './sites';
import { addTarget, isWorthLogging, withSource } from './targets';

/** The one value in `int x(value)` or `int x{value}`, or else the whole. */
const innerValueOf = (value: Node) =>
  /^(argument|initializer)_list$/.test(value.type) && value.children.length === 1
    ? value.children[0]
    : value;

/** `auto [a, b] = value`. Each name shares the reads of the value. */
function unpackingText(
  declarator: Node,
  value: Node,
  variables: Variable[],
  context: Context,
): string {
  const targets = variables.map(({ node }, position) =>
    addTarget(node, value, context, {
      unpackedPart: position + 1,
      clears: position < variables.length - 1 ? 'none' : 'all',
    }),
  );
  const { inner } = targets[targets.length - 1];
  const probes = targets.map(({ node, site, sites }) => {
    for (const one of sites) one.statement = inner.statement;
    return `${passed(context.sites.probe('value', node.line, { site: site?.number }), plain(node))};`;
  });
  return `${withParts(declarator, [[value, valueText(value, inner)]])}; ${probes.join(' ')}`;
}

function sizedProbeText(variable: Variable, site: number, context: Context): string {
  const { name, sizes, node } = variable;
  const extents = sizes.map(
    (_, axis) => `chalk::hook::extent(sizeof ${name}${'[0]'.repeat(axis)});`,
  );
  const probe = context.sites.probe('declare-sized', node.line, { site, count: sizes.length });
  return `${extents.join(' ')} chalk::declared(${probe}, ${firstCellOf(variable)});`;
}

/** The declarator with its semicolon, and the probes that follow. */
function declaratorText(declarator: Node, context: Context): string {
  const { names, sites } = context;
  const variables = declaredBy(declarator);
  const [variable] = variables;
  const given = child(declarator, 'value');
  const value = given && innerValueOf(given);
  for (const one of value ? variables : [])
    context.levels.set(one, {
      depth: context.loopDepth,
      isComputed: !calledName(value ?? declarator),
    });
  const quiet = () => `${quietText(declarator, context)};`;
  if (!variable || (given && nodesIn(given).some((node) => context.functions.get(node)?.name)))
    return quiet();
  if (value && variable.node.parent?.type === 'structured_binding_declarator')
    return unpackingText(declarator, value, variables, context);
  const cell = names.cellBehind(variable);
  if (cell)
    return `${withParts(declarator, [[cell, containerText(cell, { action: 'bind', isLenient: true }, context)]])};`;
  const isFixed = variable.isConstant && variable.isScalar && isKnownWhenCompiled(given);
  if (
    isFixed ||
    !isWorthLogging(variable.node, context) ||
    (!given && (variable.isScalar || variable.node.parent?.type === 'pointer_declarator'))
  )
    return quiet();

  const { site, inner } = addTarget(variable.node, value ?? variable.node, context);
  // The sizes and the filling of a container are no part of any value.
  const isConstructed = given?.type === 'argument_list' && !variable.isScalar;
  const isCopy =
    value && value !== given ? !names.mayReadCell(value) || given?.type === 'argument_list' : true;
  const text = value && valueText(value, isConstructed ? inArgument(inner) : inner);
  const source =
    value && text && isCopy && !variable.isReference
      ? withSource(variable.node, value, text, inner)
      : { text, details: {} };
  const declared = `${withParts(declarator, value ? [[value, source.text ?? '']] : [])};`;
  if (variable.hasRunTimeLength)
    return `${declared} ${sizedProbeText(variable, site?.number ?? 0, context)}`;
  const details = {
    site: site?.number,
    isFromTable: !!value && names.mayReadCell(value),
    ...source.details,
  };
  return `${declared} ${passed(sites.probe(variable.isReference ? 'value' : 'declare', declarator.line, details), plain(variable.node))};`;
}

/** Each declarator becomes a declaration of its own, so that its probes can follow it. */
export function declarationText(node: Node, context: Context): string {
  const declarators = childrenAt(node, 'declarator');
  const definesType = !!child(child(node, 'type'), 'body');
  if (definesType || hasSpecifier(node, /static|extern|constexpr/) || declarators.length === 0)
    return quietText(node, context);
  const specifiers = node.children
    .filter(({ start }) => start < declarators[0].start)
    .map(plain)
    .join(' ');
  const texts = declarators.map(
    (declarator) => `${specifiers} ${declaratorText(declarator, context)}`,
  );
  return adapted(node, texts.join(' '));
}
