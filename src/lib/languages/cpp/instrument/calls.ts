/** Rewrites a call: of `min` or `max`, of the library, or of one of the program's own functions. */
import { argumentsOf, calledName, dottedName, receiverOf, variableOf } from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { child, plain, withChildren, withParts, type Node, type Part } from '../syntax/tree';
import { updaterText } from './assignments';
import { changeText } from './changes';
import { choiceText } from './choices';
import {
  addValueSite,
  asStatement,
  hasModulus,
  inArgument,
  withoutConditions,
  type Context,
} from './context';
import { inputText } from './effects';
import { childrenText, readText, valueText } from './expressions';
import { AGGREGATES } from '../syntax/library-calls';
import { selfParameterOf } from '../syntax/callees';
import { isCell, isSizedPart, placeText } from './places';
import { quietText } from './quiet';
import { aggregateText, searchText } from './ranges';
import { passed } from './sites';

/** These calls are shown with their arguments' values, and not as their result alone. */
const SHOWING_ARGUMENTS =
  /^(min|max|(ll|f)?abs|pow|sqrt|round|floor|ceil|make_(pair|tuple)|pair|tuple|move|\w+_cast|(__)?gcd|gnu_gcd|lcm)$/;
/** These make a container or set up a stream, so their result says nothing. */
const WITHOUT_RESULT = /^(vector|string|set\w*|map|array|greater|less|c?r?begin|c?r?end|find)$/;

/** An argument reaches the result only through the called function's own statements. */
function argumentText(
  node: Node,
  position: number,
  isByReference: boolean,
  context: Context,
): string {
  const isCode = node.type === 'lambda_expression' || node.type === 'initializer_list';
  if (isSizedPart(node) || isCode) return quietText(node, context);
  if (!context.names.mayComeFromTable(node)) {
    const mayBeArray = variableOf(node)?.sizes.length;
    return mayBeArray ? placeText(node, { action: 'touch' }, context) : quietText(node, context);
  }
  const outer = { ...withoutConditions(context), isDeciding: true };
  const site = Object.assign(addValueSite(outer, 'argument', node), { position, clears: 'own' });
  const inner: Context = { ...asStatement(outer, site), loggedNames: 'table-variables' };
  site.statement = context.statement;
  const text =
    isByReference && isCell(node)
      ? readText(node, inner, { bindsCell: true })
      : valueText(node, inner);
  return passed(context.sites.probeAt('value', site), text);
}

/** The receiver of a method is read as a whole. */
function calleeParts(call: Node, context: Context): Part[] {
  const receiver = receiverOf(call);
  const callee = child(call, 'function');
  if (!receiver) return callee && !calledName(call) ? [[callee, quietText(callee, context)]] : [];
  if (!isCell(receiver)) return [[receiver, valueText(receiver, context)]];
  const isSize = /^(size|length|empty|c?r?begin|c?r?end)$/.test(calledName(call));
  return [[receiver, (isSize ? quietText : valueText)(receiver, context)]];
}

/** The call, with its arguments rewritten. Its result is not logged. */
export function bareCallText(call: Node, context: Context): string {
  const inner = inArgument(context);
  const callee = context.names.tracedCalleeOf(call);
  const given = argumentsOf(call);
  const parts = callee
    ? programArgumentParts(given, callee, inner)
    : given.map((node): Part => [node, valueText(node, inner)]);
  return withParts(call, [...calleeParts(call, inner), ...parts]);
}

function programArgumentParts(given: Node[], callee: ProgramFunction, context: Context): Part[] {
  const hasSelf = !!selfParameterOf(callee);
  const skipped =
    hasSelf &&
    given.length === callee.parameters.length &&
    !/^this\b/.test(callee.parameters[0].node.text)
      ? 1
      : 0;
  return given.slice(skipped).map((node, position) => {
    const { variable } = callee.parameters[position + Number(hasSelf)] ?? {};
    return [node, argumentText(node, position, !!variable?.isReference, context)];
  });
}

function minOrMaxText(call: Node, context: Context): string | undefined {
  const name = calledName(call);
  const helper = context.names.helperCalled(call);
  const isOwn = helper?.kind === 'choice';
  const rule = isOwn ? helper.rule : AGGREGATES.get(name.replace(/^f(?=min|max)/, ''));
  if (!rule || name.endsWith('_element') || receiverOf(call) || context.names.tracedCalleeOf(call))
    return undefined;
  const given = argumentsOf(call);
  const options =
    given.length === 1 && given[0].type === 'initializer_list' ? given[0].children : given;
  const hasComparator = !isOwn && options === given && given.length > 2;
  const isTyped = options.every(({ type }) => type !== 'initializer_list');
  return options.length > 1 && isTyped && !hasComparator
    ? choiceText(call, rule, options, context)
    : undefined;
}

export function callText(call: Node, context: Context): string {
  const { names } = context;
  const name = calledName(call);
  const callee = names.calleeOf(call);
  if (names.helperCalled(call)?.kind === 'updater') return updaterText(call, context, true);
  if (argumentsOf(call).length > 0 && names.inputTargetsOf(call))
    return inputText(call, context, true);
  const isAggregate = AGGREGATES.has(name) && !name.endsWith('_element');
  const special =
    minOrMaxText(call, context) ??
    (isAggregate ? aggregateText(call, call, context) : undefined) ??
    (callee ? undefined : (changeText(call, context, true) ?? searchText(call, context)));
  if (special) return special;
  if (!callee && WITHOUT_RESULT.test(name)) return bareCallText(call, context);
  const isConversion =
    child(call, 'function')?.type === 'primitive_type' ||
    (names.types.has(name) && !dottedName(child(call, 'function') ?? call));
  if (
    !receiverOf(call) &&
    !names.tracedCalleeOf(call) &&
    (SHOWING_ARGUMENTS.test(name) || isConversion)
  )
    return withChildren(call, (part) =>
      part.field === 'arguments' ? childrenText(part, context) : plain(part),
    );
  const site = addValueSite(context, 'call', call);
  Object.assign(site, { name: callee?.name ?? name, isCircular: hasModulus([call]) });
  return passed(context.sites.probeAt('result', site), bareCallText(call, context));
}
