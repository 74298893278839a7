/** Rewrites a function so that it logs its calls, and a class so that its fields can be shown. */
import {
  calledName,
  dottedName,
  evaluatedIn,
  receiverOf,
  targetOf,
  variableOf,
  variablesIn,
  argumentsOf,
} from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { child, childrenAt, plain, withChildren, withParts, type Node } from '../syntax/tree';
import { declaredBy, hasSpecifier, type Variable } from '../syntax/variables';
import { contextOf, type Context } from './context';
import { CHANGING_METHODS } from '../syntax/library-calls';
import { selfParameterOf } from '../syntax/callees';
import { quietText } from './quiet';
import { marked, passed, type Site } from './sites';
import { blockText } from './statements';
import { outputOf } from '../syntax/streams';

/** What these give depends on how often they have been called, or on when. */
const UNSTEADY_CALLS = /^(rand|rng|rnd|mt|clock|time|now)$/;
const UNFOLLOWED_TYPES = /\b(string|stack|queue|priority_queue|list|multiset|multimap)\b/;

/** The variable outside the function that a node sets, if the records would not tell of that. */
function outerVariableSetBy(
  node: Node,
  { node: owner }: ProgramFunction,
  { names }: Context,
): Node | undefined {
  const receiver = CHANGING_METHODS.includes(calledName(node)) ? receiverOf(node) : undefined;
  const isUnfollowed =
    receiver &&
    UNFOLLOWED_TYPES.test(
      child(variableOf(receiver)?.declaration, 'type')?.text.split('<')[0] ?? '',
    );
  const updated = names.helperCalled(node)?.kind === 'updater' ? argumentsOf(node)[0] : undefined;
  const target = targetOf(node) ?? updated ?? (isUnfollowed ? receiver : undefined);
  const variable = target && variableOf(target);
  if (!variable || names.cellBehind(variable)) return undefined;
  const isShared = variable.isReference && variable.declaration.type !== 'for_range_loop';
  const isOuter =
    variable.owner !== owner ||
    isShared ||
    hasSpecifier(variable.declaration, /static/) ||
    target.operator === '->';
  return isOuter ? target : undefined;
}

/** An `effect` site writes no records. It only marks a place in a function's text. */
function addEffectSites(one: ProgramFunction, context: Context): void {
  const { names, sites } = context;
  for (const node of evaluatedIn(one.body)) {
    const target = outerVariableSetBy(node, one, context);
    const isOutermost =
      node.parent?.type !== 'binary_expression' && node.type !== 'parenthesized_expression';
    const name = calledName(node) || node.text.match(/\bc(in|out|err)\b/)?.[0];
    if (target) sites.add('effect', target, { effect: 'variable', name: dottedName(target) });
    else if (isOutermost && (outputOf(node) || names.helperCalled(node)?.kind === 'printer'))
      sites.add('effect', node, { effect: 'output', name });
    else if (names.inputTargetsOf(node) || UNSTEADY_CALLS.test(calledName(node)))
      sites.add('effect', node, { effect: 'input', name });
  }
}

/** Whether a function's result depends on nothing but the numbers that it is given. */
function isSteady(one: ProgramFunction, { names }: Context): boolean {
  const isFixed = ({ owner, isConstant, isScalar }: Variable) =>
    owner === one.node || (isConstant && isScalar);
  const callsOnlyItself = evaluatedIn(one.body).every(
    (node) => (names.calleeOf(node) ?? one) === one,
  );
  return (
    callsOnlyItself &&
    variablesIn(one.body).every(isFixed) &&
    one.parameters.every(({ variable }) => variable?.isScalar)
  );
}

/** What comes first in a function that has a memo: it gives the result if that is known. */
function recallText(
  one: ProgramFunction,
  parameters: Variable[],
  memoProbe: number,
  { sites }: Context,
): string {
  const keys = parameters.map(
    ({ node, isReference }) =>
      `${passed(sites.probe('memo-key', node.line, { isReference }), plain(node))};`,
  );
  const results = `chalk::results<std::remove_cvref_t<${one.returnType}>>`;
  return `${keys.join(' ')} if (int chalk_slot = chalk::hook::recall(${memoProbe}, -1); chalk_slot >= 0) return ${results}[chalk_slot];`;
}

/** A method that calls itself on other objects has its receiver as a further parameter. */
function receiverText(one: ProgramFunction, { names, sites }: Context): string {
  const isOnOther = (node: Node) =>
    names.calleeOf(node) === one && (receiverOf(node)?.type ?? 'this') !== 'this';
  if (!evaluatedIn(one.body).some(isOnOther)) return '';
  return `${passed(sites.probeAt('result', sites.add('extra-parameter', one.node, { name: 'this' })), 'this')};`;
}

function openingText(one: ProgramFunction, parameters: Variable[], context: Context): string {
  const { sites } = context;
  const add = (role: Site['role']) => sites.add(role, one.node);
  const [parameter, enter, leave] = (['parameter', 'enter', 'leave'] as const).map(add);
  Object.assign(enter, {
    name: one.name || 'lambda',
    scope: scopeOf(one.node, context.functions),
    parameters: parameters.map(({ name }) => name),
    binds: parameters.map((variable) => sites.numberOf(variable)),
  });
  const records = parameters.map(
    ({ node, isReference }) =>
      `${passed(sites.probeAt(isReference ? 'value' : 'copied-parameter', parameter), plain(node))};`,
  );
  const entering = marked(sites.probeAt('enter', enter, { otherSites: [leave.number] }));
  return `${records.join(' ')} ${receiverText(one, context)} ${entering}; chalk::Leaving chalk_leaving{${sites.probeAt('leave', leave)}};`;
}

/** The variables of `main` count as global, as it is called only once. */
export function scopeOf(owner: Node, functions: Map<Node, ProgramFunction>): number {
  return functions.get(owner)?.name === 'main' ? 0 : [...functions.keys()].indexOf(owner) + 1;
}

export function functionText(one: ProgramFunction, outer: Context): string {
  const { names, sites } = outer;
  if (names.helpers.has(one)) return plain(one.node);
  const context = contextOf(outer, one);
  let opening = '';
  if (one.name !== 'main' && !outer.untracedLines.has(one.body.line)) {
    const self = selfParameterOf(one);
    const parameters = one.parameters.flatMap(({ variable }) =>
      variable && variable !== self ? variable : [],
    );
    const hasMemo = outer.memoNames.includes(one.name) && !/^(void)?$|&$/.test(one.returnType);
    if (hasMemo)
      context.memoProbe = sites.probe('memo', one.node.line, {
        name: one.name,
        isSteady: isSteady(one, context),
      });
    addEffectSites(one, context);
    const recall =
      context.memoProbe === undefined
        ? ''
        : recallText(one, parameters, context.memoProbe, context);
    opening = `${recall} ${openingText(one, parameters, context)}`;
  }
  return withParts(one.node, [
    [one.body, `{\n#line ${one.body.line}\n${opening} ${blockText(one.body, context)} }`],
  ]);
}

/** Adds the method through which a class tells of its fields. */
export function classBodyText(body: Node, context: Context): string {
  const text = withChildren(body, (member) => quietText(member, context));
  const fields = body.children
    .filter(
      (member) => member.type === 'field_declaration' && !hasSpecifier(member, /static|constexpr/),
    )
    .filter((member) => !member.children.some(({ type }) => type === 'bitfield_clause'))
    .flatMap((member) => childrenAt(member, 'declarator').flatMap(declaredBy));
  const holder = body.parent;
  const isNameless = !child(holder, 'name') && !child(holder?.parent, 'declarator');
  if (fields.length === 0 || holder?.type === 'union_specifier' || isNameless) return text;
  const told = fields.map(({ name, node }) => `chalk::field("${name}", ${plain(node)});`);
  return `${text.slice(0, text.lastIndexOf('}'))} public: void chalk_fields() const { ${told.join(' ')} } }`;
}
