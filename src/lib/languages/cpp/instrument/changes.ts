/** Rewrites what changes a container other than by an assignment to a cell. */
import { argumentsOf, calledName, receiverOf, targetOf } from '../syntax/expressions';
import { child, plain, withoutBrackets, withParts, type Node, type Part } from '../syntax/tree';
import { followedBy } from './assignments';
import { asStatement, inArgument, isGuarded, setContainer, type Context } from './context';
import { valueText } from './expressions';
import {
  APPENDING_METHODS,
  CHANGING_METHODS,
  containerBehind,
  INSERTING_METHODS,
  isRepeatable,
  REORDERING_FUNCTIONS,
} from '../syntax/library-calls';
import { containerText, isCell, pathBehind, placeText, type Reach } from './places';
import type { Probe } from './probes';
import { quietText } from './quiet';
import { inTurn, type Site } from './sites';
import { isTarget } from './targets';

function addChangeSite(
  node: Node,
  changed: Node,
  extraDepth: number,
  values: Node[],
  context: Context,
): Site {
  const site = context.sites.add('change', node);
  asStatement({ ...context, options: [] }, site);
  const isFromTable = values.some((value) => context.names.mayComeFromTable(value));
  site.mayComeFromTable = isFromTable || context.guards.length > 0;
  return setContainer(context, site, changed, extraDepth);
}

/** `dp[i].first = x` changes the cell as a whole. `node` is the assignment, or a call such as `chmin`. */
export function changeOfFieldText(
  node: Node,
  cell: Node,
  context: Context,
  isValueUsed: boolean,
): string {
  const values = targetOf(node)
    ? node.children.filter(({ field }) => field === 'right')
    : argumentsOf(node).slice(1);
  const site = addChangeSite(node, pathBehind(cell, context)?.path ?? cell, 0, values, context);
  site.clears = isValueUsed ? 'own' : 'all';
  const inner = asStatement(context, site);
  const reach = {
    action: 'changing' as const,
    sites: [site],
    isFromTable: !!site.mayComeFromTable,
  };
  const parts = values.map((value): Part => [value, valueText(value, inner)]);
  const text = withParts(node, [...parts, [cell, placeText(cell, reach, inner)]]);
  return followedBy(context.sites.probeAt('change', site), text, isValueUsed);
}

function appendText(call: Node, receiver: Node, context: Context, isValueUsed: boolean): string {
  const given = argumentsOf(call);
  const value = given.length === 1 ? given[0] : (child(call, 'arguments') ?? call);
  const site = context.sites.add('write', value, {
    isAppend: true,
    clears: isValueUsed ? 'own' : 'all',
  });
  const inner = asStatement(context, site);
  setContainer(context, site, receiver, 1).indices?.push('');
  site.mayComeFromTable = context.names.mayComeFromTable(value) || isGuarded(context);
  // A text has no cells, so it is the cell that holds the text which changes.
  const change = context.sites.addTwin(
    { ...site, span: call.place().span, isAppend: false, depth: (site.depth ?? 1) - 1 },
    'change',
  );
  const parts = given.map((node): Part => [node, valueText(node, inner)]);
  const reach = {
    action: 'changing' as const,
    sites: [site],
    isFromTable: !!site.mayComeFromTable,
  };
  const text = withParts(call, [...parts, [receiver, containerText(receiver, reach, inner)]]);
  return followedBy(
    context.sites.probeAt('append', change, { cellSite: site.number }),
    text,
    isValueUsed,
  );
}

function methodText(call: Node, receiver: Node, context: Context, isValueUsed: boolean): string {
  const name = calledName(call);
  const given = argumentsOf(call);
  const site = addChangeSite(call, receiver, 1, given, context);
  // A method in the middle of a statement depends only on its own arguments.
  Object.assign(site, { statement: context.statement, clears: 'none' });
  const isInsertion = INSERTING_METHODS.includes(name) && isRepeatable(receiver);
  const comparing: Probe['compares'] = isInsertion ? 'unless-dict' : 'always';
  const reach: Reach = {
    action: 'changing',
    sites: [site],
    isFromTable: !!site.mayComeFromTable,
    compares: name === 'pop_back' ? 'never' : comparing,
  };
  const parts = given.map((node): Part => [node, valueText(node, inArgument(context))]);
  const text = withParts(call, [...parts, [receiver, containerText(receiver, reach, context)]]);
  const probe = context.sites.probeAt(name === 'pop_back' ? 'pop' : 'change', site);
  if (isInsertion)
    return `chalk::inserted(${probe}, ${plain(receiver)}, (${text}, chalk::Anything()))`;
  return followedBy(probe, text, isValueUsed);
}

/** It is `undefined` for a call that changes no container. */
export function changeText(call: Node, context: Context, isValueUsed: boolean): string | undefined {
  const name = calledName(call);
  const owner = receiverOf(call);
  if (owner) {
    const receiver = withoutBrackets(owner);
    const isDirect =
      child(call, 'function')?.operator === '.' &&
      (isCell(receiver) || isTarget(receiver, context));
    if (!CHANGING_METHODS.includes(name) || !isDirect) return undefined;
    return (APPENDING_METHODS.includes(name) ? appendText : methodText)(
      call,
      receiver,
      context,
      isValueUsed,
    );
  }
  const container = REORDERING_FUNCTIONS.includes(name)
    ? containerBehind(argumentsOf(call)[0])
    : undefined;
  if (!container) return undefined;
  const site = Object.assign(addChangeSite(call, container, 1, [], context), {
    statement: context.statement,
    clears: 'none',
  });
  const changing = containerText(
    container,
    { action: 'changing', sites: [site], compares: 'always', isQuiet: true },
    context,
  );
  return followedBy(
    context.sites.probeAt('reorder', site),
    inTurn(changing, quietText(call, context)),
    isValueUsed,
  );
}
