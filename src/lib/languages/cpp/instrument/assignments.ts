/** Rewrites what stores a value: an assignment, a `++`, a `swap`, or a call such as `chmin`. */
import { argumentsOf, calledName, receiverOf, targetOf, variableOf } from '../syntax/expressions';
import {
  child,
  withChildren,
  withoutBrackets,
  withParts,
  type Node,
  type Part,
} from '../syntax/tree';
import { changeOfFieldText } from './changes';
import { addChoiceSite, optionOf } from './choices';
import { operandText } from './conditions';
import { addValueSite, inArgument, type Context } from './context';
import { addReadSites, childrenText, numbersOf, valueText } from './expressions';
import { cellAround } from './places';
import { quietText } from './quiet';
import { inTurn, marked, passed, type ProbeDetails, type Site } from './sites';
import {
  addTarget,
  isTarget,
  isWorthLogging,
  targetText,
  withSource,
  type Target,
} from './targets';

/** The binary operators, from those that bind most tightly. */
const PRECEDENCE = [
  ['*', '/', '%'],
  ['+', '-'],
  ['<<', '>>'],
  ['<', '<=', '>', '>='],
  ['==', '!='],
  ['&'],
  ['^'],
  ['|'],
];
const levelOf = (operator: string) => PRECEDENCE.findIndex((level) => level.includes(operator));

/** Whether `x -= value` means something else when written out as `x - value`. */
function needsBrackets(operator: string, value: Node): boolean {
  if (value.type !== 'binary_expression')
    return /^(conditional|assignment)_expression$/.test(value.type);
  const level = levelOf(value.operator);
  return (
    level < 0 || level > levelOf(operator) || (level === levelOf(operator) && operator !== '+')
  );
}

/** The expression, with the probe that follows it. */
export const followedBy = (probe: number, text: string, isValueUsed: boolean) =>
  isValueUsed ? passed(probe, text) : inTurn(text, marked(probe));

const storeProbe = (target: Target, details: ProbeDetails = {}) =>
  target.inner.sites.probe('store', target.sites[0].line, {
    ...numbersOf(target),
    isFromTable: !!target.sites[0].mayComeFromTable,
    ...details,
  });

/** Adds the sites that read a target's old value, and gives the target with its probe. */
function oldValueText(target: Target, context: Context, details: ProbeDetails = {}): string {
  const old = addReadSites(target.node, context);
  if (target.site?.operator) target.site.oldValue = old.site?.number;
  if (target.cellSite?.operator) target.cellSite.oldValue = old.cellSite?.number;
  return targetText(target, { ...numbersOf(old), ...details }, old.cellSite ? [old.cellSite] : []);
}

/** The value of an assignment is a read of its target, unless it is only part of an index. */
function resultOf(node: Node, target: Node, context: Context): ProbeDetails {
  const isOldValue = node.type === 'update_expression' && !node.text.startsWith(node.operator);
  if (context.isHidden || isOldValue) return {};
  return { result: numbersOf(addReadSites(target, context, node)) };
}

/** `a = b = value` gives one value to each target, and the last store takes what that read. */
function chainText(node: Node, context: Context, isValueUsed: boolean): string {
  const isLink = (one: Node) =>
    one.operator === '=' &&
    one.type === 'assignment_expression' &&
    isTarget(withoutBrackets(one.children[0]), context);
  const links = [node];
  while (isLink(links[links.length - 1].children[1]))
    links.push(links[links.length - 1].children[1]);
  const value = links[links.length - 1].children[1];
  const [outermost, ...others] = links.map(({ children: [left] }, position) => {
    const last = isValueUsed ? 'own' : 'all';
    return addTarget(withoutBrackets(left), value, context, {
      clears: position > 0 ? 'none' : last,
    });
  });
  const { inner, sites } = outermost;
  for (const site of others.flatMap((target) => target.sites)) site.statement = inner.statement;
  const firstSite = context.sites.all.length;
  const source = withSource(
    links[links.length - 1].children[0],
    value,
    valueText(value, inner),
    inner,
  );
  if (context.sites.all[firstSite]?.role === 'variable') sites[0].leadingVariable = firstSite;
  return [outermost, ...others].reduceRight((text, target, position) => {
    const link = links[position];
    const assigned = withParts(link, [
      [link.children[0], targetText({ ...target, inner })],
      [link.children[1], text],
    ]);
    const details = {
      ...(position === links.length - 1 && source.details),
      ...(position === 0 && isValueUsed && resultOf(node, target.node, context)),
    };
    return followedBy(
      storeProbe(target, { ...details, bindsCell: isValueUsed }),
      assigned,
      isValueUsed || position > 0,
    );
  }, source.text);
}

/** The span of the `++` or the `--`. */
function signSpanOf(node: Node): Site['span'] {
  const [start, end] = node.place().span;
  return node.text.startsWith(node.operator) ? [start, start + 2] : [end - 2, end];
}

/** `+=` and its like, and `++`. In `(a += b) %= m`, `left` is the inner assignment. */
function updateText(
  node: Node,
  left: Node,
  named: Node,
  context: Context,
  isValueUsed: boolean,
): string {
  const right = child(node, 'right');
  const operator =
    node.type === 'update_expression' ? node.operator[0] : node.operator.slice(0, -1);
  const isWrittenOut =
    named.place().isExact &&
    (right ?? node).place().isExact &&
    (right || node.place().span[1] - node.place().span[0] > 2);
  const fields: Partial<Site> = { clears: isValueUsed ? 'own' : 'all' };
  if (isWrittenOut)
    Object.assign(
      fields,
      { operator, needsBrackets: !!right && needsBrackets(operator, right) },
      !right && { span: signSpanOf(node) },
    );
  const target = addTarget(named, isWrittenOut ? (right ?? node) : node, context, fields);
  const { inner } = target;
  if (target.cellSite) target.cellSite.mayComeFromTable = true;
  const parts: Part[] = right ? [[right, operandText(right, inner)]] : [];
  if (left === named) {
    const one =
      !right && isWrittenOut
        ? Object.assign(addValueSite(inner, 'variable', node), { span: signSpanOf(node) })
        : undefined;
    parts.push([left, oldValueText(target, inner, { otherSites: one ? [one.number] : [] })]);
  } else {
    const old = addReadSites(named, inner);
    for (const site of target.sites)
      site.oldValue = (site.role === 'write' ? old.cellSite : old.site)?.number;
    const probe = context.sites.probe('target', node.line, {
      ...numbersOf(old),
      isAlias: true,
      isFromTable: true,
    });
    parts.push([left, passed(probe, assignmentText(left, { ...context, isHidden: true }, true))]);
  }
  const details = isValueUsed ? { ...resultOf(node, named, context), bindsCell: true } : {};
  return followedBy(storeProbe(target, details), withParts(node, parts), isValueUsed);
}

/** `tie(a, b) = value`. Each target shares the reads of the value. */
function unpackingText(node: Node, context: Context, isValueUsed: boolean): string {
  const [left, value] = node.children;
  const targets = argumentsOf(left).flatMap((part, position) =>
    isTarget(part, context)
      ? addTarget(part, value, context, { unpackedPart: position + 1, clears: 'none' })
      : [],
  );
  if (targets.length === 0 || isValueUsed) return quietText(node, context);
  // The stores take their places in the reverse order, so the first target's comes last.
  const [{ inner, sites }] = targets;
  for (const site of targets.flatMap((target) => target.sites)) site.statement = inner.statement;
  for (const site of sites) site.clears = 'all';
  const parts = targets.map((target): Part => [target.node, targetText({ ...target, inner })]);
  const stores = targets.toReversed().map((target) => marked(storeProbe(target)));
  return inTurn(withParts(node, [[value, valueText(value, inner)], ...parts]), ...stores);
}

export function assignmentText(node: Node, context: Context, isValueUsed: boolean): string {
  const left = withoutBrackets(targetOf(node) ?? node);
  let named = left;
  while (targetOf(named)) named = withoutBrackets(targetOf(named) ?? named);
  const variable = variableOf(named);
  if (variable && node.operator === '=')
    context.levels.set(variable, {
      depth: context.loopDepth,
      isComputed: !calledName(node.children[1]),
    });
  if (calledName(left) === 'tie') return unpackingText(node, context, isValueUsed);
  const cell = context.names.isAlias(named) ? undefined : cellAround(named, context);
  if (cell) return changeOfFieldText(node, cell, context, isValueUsed);
  if (!isTarget(named, context) || (node.operator === '=' && left !== named))
    return withChildren(node, (part) =>
      part.field === 'right' ? valueText(part, inArgument(context)) : quietText(part, context),
    );
  const value = child(node, 'right');
  const hasInnerStore = value && (targetOf(value) || context.names.mayReadCell(value));
  if (!isWorthLogging(named, context) && !hasInnerStore) return quietText(node, context);
  return node.operator === '='
    ? chainText(node, context, isValueUsed)
    : updateText(node, left, named, context, isValueUsed);
}

/** `chmin(dp[j], x)` is told as `dp[j] = chmin(dp[j], x)`, whether or not that changes the cell. */
export function updaterText(call: Node, context: Context, isValueUsed: boolean): string {
  const [first, ...others] = argumentsOf(call);
  const node = withoutBrackets(first);
  const cell = cellAround(node, context);
  if (cell) return changeOfFieldText(call, cell, context, isValueUsed);
  if (!isTarget(node, context))
    return withChildren(call, (part) => childrenText(part, inArgument(context)));
  const target = addTarget(node, call, context, {
    clears: isValueUsed ? 'own' : 'all',
    mayComeFromTable: true,
  });
  const { inner } = target;
  const rule = context.names.helperCalled(call)?.rule;
  if (!rule || others[0].type === 'initializer_list') {
    const parts = [
      [first, oldValueText(target, inner)] as Part,
      ...others.map((other): Part => [other, valueText(other, inner)]),
    ];
    return followedBy(storeProbe(target), withParts(call, parts), isValueUsed);
  }
  const choice = addChoiceSite(call, rule, inner);
  const kept = optionOf(choice, 0, first, inner, (_, option) => oldValueText(target, option));
  const offered = optionOf(choice, 1, others[0], inner);
  const text = withParts(call, [
    [first, kept.text],
    [others[0], offered.text],
  ]);
  const chosen = context.sites.probeAt('choose-target', choice, { count: 2 });
  return followedBy(storeProbe(target), followedBy(chosen, text, isValueUsed), isValueUsed);
}

/** `swap(a, b)` or `a.swap(b)`, as two assignments. It is `undefined` for any other call. */
export function swapText(call: Node, context: Context): string | undefined {
  const receiver = receiverOf(call);
  const nodes = [...(receiver ? [receiver] : []), ...argumentsOf(call)];
  const isOfPlaces =
    nodes.length === 2 && nodes.every((node) => isTarget(withoutBrackets(node), context));
  if (calledName(call) !== 'swap' || !isOfPlaces) return undefined;
  if (!nodes.some((node) => isWorthLogging(node, context))) return quietText(call, context);
  const targets = nodes.map((node, side) =>
    addTarget(withoutBrackets(node), nodes[1 - side], context, { clears: side ? 'all' : 'own' }),
  );
  const parts = targets.map((target, side): Part => [
    nodes[side],
    oldValueText(target, targets[1 - side].inner),
  ]);
  const { site, cellSite } = numbersOf(targets[1]);
  const probe = context.sites.probe('exchange', call.line, {
    ...numbersOf(targets[0]),
    otherSites: [site, cellSite],
  });
  return inTurn(withParts(call, parts), marked(probe));
}
