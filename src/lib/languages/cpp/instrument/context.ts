/** What surrounds the node that is being rewritten. Its sites take their fields from this. */
import {
  argumentsOf,
  calledName,
  changingVariablesIn,
  dottedName,
  isLiteral,
  pathOf,
  variableOf,
} from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { nodesIn, withoutBrackets, type Node } from '../syntax/tree';
import type { Variable } from '../syntax/variables';
import type { Names } from './names';
import type { Site, Sites } from './sites';

/** What is known of the whole program. */
export interface Tracing {
  sites: Sites;
  names: Names;
  functions: Map<Node, ProgramFunction>;
  itemVariables: Set<Variable>;
  /** The functions that are to run with a memo. */
  memoNames: string[];
  /** The lines that could not be compiled with probes in them. */
  untracedLines: Set<number>;
  /** For each variable: how many loops were around its latest value, and if that was worked out. */
  levels: Map<Variable, { depth: number; isComputed: boolean }>;
}

type Pair = [number, number];

export interface Context extends Tracing {
  /** The function that the node is in, and the probe with which that keeps its results, if it does. */
  owner?: ProgramFunction;
  memoProbe?: number;
  /** The site that will take the values logged here. */
  statement: number;
  /** The node is in an index or an argument, so a line of working does not show its value. */
  isHidden: boolean;
  /** The node is in an index or a condition, so it selects the value and is no part of it. */
  isDeciding: boolean;
  isScaled: boolean;
  loggedNames: 'all' | 'table-variables' | 'none';
  /** The node is in a test, so the variables that are not logged as values are logged as details. */
  isInTest: boolean;
  /** Each `choice` site around the node, with the position of the option that the node is in. */
  options: Pair[];
  aggregate: number;
  /** These four are as in a site. */
  guards: number[];
  exits: number[];
  conditionVariables: number[];
  conditions: Pair[];
  /** The `iteration` sites of the outer loops around the node, and the count of all loops there. */
  loops: number[];
  loopDepth: number;
}

const IN_STATEMENT = {
  isHidden: false,
  isDeciding: false,
  isInTest: false,
  loggedNames: 'all' as const,
  options: [],
  aggregate: 0,
};
const NO_CONDITIONS = { guards: [], exits: [], conditionVariables: [], conditions: [] };

export const contextOf = (tracing: Tracing, owner?: ProgramFunction): Context => ({
  ...tracing,
  ...IN_STATEMENT,
  ...NO_CONDITIONS,
  owner,
  memoProbe: undefined,
  statement: 0,
  isScaled: false,
  loops: [],
  loopDepth: 0,
});

/** Whether a table's value may decide if the node is reached. */
export const isGuarded = ({ guards, exits, conditionVariables }: Context) =>
  guards.length + exits.length + conditionVariables.length > 0;

export const withoutConditions = (context: Context): Context => ({ ...context, ...NO_CONDITIONS });

export const ifOutcome = (context: Context, test: Site, outcome: 0 | 1): Context => ({
  ...context,
  conditions: [...context.conditions, [test.number, outcome]],
});

export const inOption = (context: Context, choice: Site, position: number): Context => ({
  ...context,
  options: [...context.options, [choice.number, position]],
  aggregate: 0,
});

export const inIndex = (context: Context): Context => ({
  ...context,
  isHidden: true,
  isDeciding: true,
  isScaled: false,
  loggedNames: 'none',
  aggregate: 0,
});

export const inArgument = (context: Context): Context => ({
  ...context,
  isHidden: true,
  loggedNames: context.loggedNames === 'none' ? 'none' : 'table-variables',
  aggregate: 0,
});

/** Makes the site a statement in this context, and returns the context of its expression. */
export function asStatement(context: Context, site: Site): Context {
  const { guards, exits, conditionVariables, conditions, loops, options, aggregate } = context;
  Object.assign(site, {
    statement: site.number,
    guards,
    exits,
    conditionVariables,
    conditions,
    loops,
    options,
    aggregate,
  });
  return { ...context, ...IN_STATEMENT, statement: site.number };
}

/** A value of one of these roles takes the place of its text in a line of working. */
const REPLACING_ROLES: Site['role'][] = [
  'read',
  'range',
  'variable',
  'plain-variable',
  'call',
  'aggregate',
];

/** Adds the site of a value. One from inside a macro has no text of its own to be shown in. */
export function addValueSite(context: Context, role: Site['role'], node: Node): Site {
  const { statement, isDeciding, isScaled, options, aggregate } = context;
  const isHidden = context.isHidden || (REPLACING_ROLES.includes(role) && !node.place().isExact);
  return context.sites.add(role, node, {
    statement,
    isHidden,
    isDeciding,
    isScaled,
    options,
    aggregate,
  });
}

/** A pair that is a key is an index on each of two axes. */
function partsOf(index: Node): Node[] {
  if (index.type === 'initializer_list') return index.children;
  return /^make_(pair|tuple)$/.test(calledName(index)) ? argumentsOf(index) : [index];
}

const someIn = (nodes: Node[], test: (node: Node) => boolean) =>
  nodes.flatMap((node) => nodesIn(node)).some(test);

/** `% 2` does not count, as it picks one of two rows and makes no ring. */
export const hasModulus = (nodes: Node[]) =>
  someIn(nodes, ({ operator, children }) => operator === '%' && children[1]?.text !== '2');

/** Tells a site its container, which lies `extraDepth` indices beyond those that `node` has. */
export function setContainer(context: Context, site: Site, node: Node, extraDepth = 0): Site {
  const { root, accesses } = pathOf(node);
  const variable = variableOf(root);
  const parts = accesses.flatMap(({ index }) => (index ? partsOf(index) : [undefined]));
  const indices = parts.filter((part) => part !== undefined);
  const levels = indices
    .flatMap(changingVariablesIn)
    .flatMap((one) => context.levels.get(one) ?? []);
  const last = accesses.at(-1);
  const isPlain = (index: Node) => isLiteral(index) || withoutBrackets(index).type === 'identifier';
  return Object.assign(site, {
    name: dottedName(root),
    variable: variable ? context.sites.numberOf(variable, context.names.followedName(root)) : 0,
    depth: accesses.length + extraDepth,
    indices: parts.map((part) => (part && changingVariablesIn(part)[0]?.name) ?? ''),
    loopDepth: Math.max(0, ...levels.map(({ depth }) => depth)),
    isIndexComputed: !indices.every(isPlain) || levels.some(({ isComputed }) => isComputed),
    isFromEnd: last?.form === 'back',
    isCircular: hasModulus(indices),
    hasVariableOffset: someIn(
      indices,
      ({ operator, children }) => operator === '-' && !isLiteral(children[children.length - 1]),
    ),
    access: last && (!last.index || last.index.type === 'string_literal') ? 'peek' : 'index',
  });
}
