/** Rewrites an expression that is worked out for what it does, and not for its value. */
import { AND_OR, argumentsOf, targetOf, variableOf } from '../syntax/expressions';
import {
  child,
  withChildren,
  withoutBrackets,
  withParts,
  type Node,
  type Part,
} from '../syntax/tree';
import { assignmentText, followedBy, swapText, updaterText } from './assignments';
import { bareCallText } from './calls';
import { changeText } from './changes';
import { testOf } from './conditions';
import { asStatement, ifOutcome, inArgument, setContainer, type Context } from './context';
import { valueText } from './expressions';
import { fillCallText } from './fills';
import { containerBehind } from '../syntax/library-calls';
import { cellAround, isCell, placeText } from './places';
import { quietText } from './quiet';
import { inTurn, marked } from './sites';
import { outputOf } from '../syntax/streams';

/** Input makes no record, but it changes containers that the log may have told of. */
export function inputText(node: Node, context: Context, isValueUsed: boolean): string {
  const { names } = context;
  const parts = (names.inputTargetsOf(node) ?? []).flatMap((given): Part[] => {
    const written = withoutBrackets(given);
    const operand =
      written.operator === '&' && written.type === 'pointer_expression'
        ? withoutBrackets(written.children[0])
        : written;
    const target =
      cellAround(operand, context) ?? (isCell(operand) ? operand : containerBehind(operand));
    const variable = target && variableOf(target);
    const isPlain =
      variable &&
      (variable.isScalar ||
        /stream|FILE/.test(variable.declaration.text.split(variable.name)[0])) &&
      !names.isAlias(target);
    if (!target || isPlain) return [];
    const site = setContainer(context, context.sites.add('write', target), target);
    return [
      [target, placeText(target, { action: 'target', sites: [site], isQuiet: true }, context)],
    ];
  });
  if (parts.length === 0) return quietText(node, context);
  return followedBy(
    context.sites.probe('input', node.line, { count: parts.length }),
    withParts(node, parts),
    isValueUsed,
  );
}

/** A statement that ends with `print` or `discard`. */
function endedText(
  role: 'print' | 'discard',
  node: Node,
  context: Context,
  textOf: (inner: Context) => string,
): string {
  const site = context.sites.add(role, node);
  return inTurn(textOf(asStatement(context, site)), marked(context.sites.probeAt('mark', site)));
}

function printText(node: Node, items: Node[], context: Context): string {
  const itemsText = (inner: Context) =>
    withParts(
      node,
      items.map((item): Part => [item, valueText(item, inArgument(inner))]),
    );
  return endedText('print', node, context, itemsText);
}

/** `test ? a = 1 : b = 2` and `test && (a = 1)` do as an `if` does. */
function forkText(node: Node, context: Context): string {
  const [condition, ...branches] = node.children;
  const { text, site, guard } = testOf(condition, context);
  const guarded = { ...context, guards: [...context.guards, ...guard] };
  const isOr = /^(\|\||or)$/.test(node.operator);
  const [first, second = '(void)0'] = branches.map(
    (branch, position) =>
      `(void)(${effectText(branch, ifOutcome(guarded, site, position > 0 || isOr ? 0 : 1))})`,
  );
  return `(${isOr ? '!' : ''}${text} ? ${first} : ${second})`;
}

function callEffectText(call: Node, context: Context): string {
  const { names } = context;
  const helper = names.helperCalled(call);
  if (helper?.kind === 'updater') return updaterText(call, context, false);
  if (helper?.kind === 'printer') return printText(call, argumentsOf(call), context);
  const special =
    names.tracedCalleeOf(call) && !/swap/.test(call.text)
      ? undefined
      : (swapText(call, context) ?? fillCallText(call, context));
  if (special) return special;
  const textOf = (inner: Context) =>
    (names.tracedCalleeOf(call) ? undefined : changeText(call, inner, false)) ??
    bareCallText(call, inner);
  return names.mayComeFromTable(call)
    ? endedText('discard', call, context, textOf)
    : (changeText(call, context, false) ?? quietText(call, context));
}

/** With `isInner`, the expression is part of a statement whose pending values must be kept. */
export function effectText(expression: Node, context: Context, isInner = false): string {
  const node = withoutBrackets(expression);
  if (targetOf(node))
    return `(${assignmentText(node, isInner ? inArgument(context) : context, isInner)})`;
  if (context.names.inputTargetsOf(node)) return `(${inputText(node, context, false)})`;
  if (isInner) return quietText(expression, context);
  const output = outputOf(node);
  if (output)
    return output.isStandard
      ? printText(node, output.items, context)
      : quietText(expression, context);
  if (node.type === 'comma_expression')
    return `(${withChildren(node, (part) => effectText(part, context))})`;
  const isFork =
    node.type === 'conditional_expression'
      ? child(node, 'consequence')
      : AND_OR.includes(node.operator);
  if (isFork) return forkText(node, context);
  return node.type === 'call_expression'
    ? callEffectText(node, context)
    : quietText(expression, context);
}
