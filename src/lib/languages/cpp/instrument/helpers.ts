/**
 * The small functions of a contest template. They are not traced inside: a call of `chmin` is told
 * as the choice that it makes, and one of `read` as input.
 */
import {
  argumentsOf,
  calledName,
  evaluatedIn,
  pathOf,
  targetOf,
  variableOf,
} from '../syntax/expressions';
import { classOf, type ProgramFunction } from '../syntax/functions';
import { ancestorOf, child, nodesIn, type Node } from '../syntax/tree';
import { hasSpecifier, LOOPS } from '../syntax/variables';
import { inputTargetsOf, outputOf } from '../syntax/streams';

export type Rule = 'min' | 'max';

export interface Helper {
  kind: 'choice' | 'updater' | 'reader' | 'printer' | 'plain';
  /** What a choice or an updater selects, if it does. */
  rule?: Rule;
}

const ARITHMETIC = /^operator[-+*]=?$/;

const isVariadic = ({ parameters }: ProgramFunction) =>
  parameters.some(({ node }) => node.type.startsWith('variadic'));

const isTemplate = ({ node, parameters }: ProgramFunction) =>
  node.parent?.type === 'template_declaration' ||
  parameters.some((one) => /\bauto\b/.test(one.node.text));

/** Whether it works on single values, with no loop, no index and no call of itself. */
const isStraight = ({ name, body }: ProgramFunction) =>
  nodesIn(body).every(
    (node) =>
      !LOOPS.includes(node.type) &&
      node.type !== 'subscript_expression' &&
      calledName(node) !== name,
  );

export const ruleNamed = (name: string) =>
  name.toLowerCase().match(/^_*(min|max)_?(\d|of_?\w+|ll)?$/)?.[1] as Rule | undefined;

/** Whether `update(a, b)` leaves the smaller or the larger of the two in `a`. */
function ruleOfUpdater({ body, parameters }: ProgramFunction): Rule | undefined {
  const [kept, offered] = parameters.map(({ variable }) => variable);
  const nodes = nodesIn(body);
  const stores = nodes.filter((node) => targetOf(node)?.variable === kept);
  const [store] = stores;
  const value = child(store, 'right');
  if (parameters.length !== 2 || !value || stores.some(({ operator }) => operator !== '='))
    return undefined;
  const isOfBoth = (operands: Node[]) =>
    operands.length === 2 &&
    [kept, offered].every((one) => operands.some(({ variable }) => variable === one));
  const call = nodes.find((node) => ruleNamed(calledName(node)) && isOfBoth(argumentsOf(node)));
  if (call) return ruleNamed(calledName(call));
  const test = nodes.find(
    ({ operator, children }) => /^[<>]=?$/.test(operator) && isOfBoth(children),
  );
  if (!test) return undefined;
  // The test may also be the one that turns the offer away.
  const fork = ancestorOf(test, ['if_statement', 'conditional_expression']);
  const ifTrue = fork && nodesIn(child(fork, 'consequence') ?? fork);
  const isTaken = !ifTrue || ifTrue.includes(store) || ifTrue[0].variable === offered;
  const isKeptSmaller = test.operator.startsWith('<') === (test.children[0].variable === kept);
  return isKeptSmaller === isTaken ? 'max' : 'min';
}

function isUpdater(one: ProgramFunction): boolean {
  const [first, second] = one.parameters;
  const changed = nodesIn(one.body)
    .flatMap((node) => targetOf(node) ?? [])
    .map(variableOf);
  const isOwnCopy = (variable: (typeof changed)[number]) =>
    variable?.owner === one.node && !variable.isReference;
  return (
    !!second &&
    !!first.variable?.isReference &&
    isStraight(one) &&
    changed.includes(first.variable) &&
    changed.every((variable) => variable === first.variable || isOwnCopy(variable))
  );
}

/** Whether it uses no container but its own, and so cannot be working on a table of the program's. */
const keepsToItself = ({ node, body }: ProgramFunction) =>
  nodesIn(body)
    .filter(({ type }) => type === 'subscript_expression')
    .every((cell) => /buf/i.test(cell.text) || variableOf(pathOf(cell).root)?.owner === node);

export function helpersIn(functions: ProgramFunction[]): Map<ProgramFunction, Helper> {
  const helpers = new Map<ProgramFunction, Helper>();
  const numberClasses = functions
    .filter(({ name }) => ARITHMETIC.test(name))
    .map(classOf)
    .filter(Boolean);
  const kindCalled = (node: Node) => {
    const callee = functions.find(({ name }) => name && name === calledName(node));
    return callee && (helpers.get(callee)?.kind ?? 'traced');
  };

  function helperOf(one: ProgramFunction): Helper | undefined {
    const { name, node, body, returnType, parameters } = one;
    if (name === 'main') return undefined;
    const nodes = evaluatedIn(body);
    const reads = nodes.some((part) => inputTargetsOf(part) || kindCalled(part) === 'reader');
    const writes = nodes.some((part) => outputOf(part) || kindCalled(part) === 'printer');
    const callsTraced = nodes.some(
      (part) => kindCalled(part) === 'traced' && calledName(part) !== name,
    );
    const storesInCells = nodes.some((part) => targetOf(part)?.type === 'subscript_expression');
    const givesValue =
      !/^(void|bool)?$/.test(returnType) ||
      isTemplate(one) ||
      parameters.some(({ variable }) => variable?.isReference);
    if (reads && !writes && !callsTraced && !storesInCells && givesValue && keepsToItself(one))
      return { kind: 'reader' };
    if (writes && !callsTraced && (isVariadic(one) || (isTemplate(one) && !storesInCells)))
      return { kind: 'printer' };
    const isOfNumbers =
      isVariadic(one) ||
      (parameters.length > 1 &&
        nodes.every((part) => !LOOPS.includes(part.type) && part.type !== 'subscript_expression'));
    if (ruleNamed(name) && isOfNumbers) return { kind: 'choice', rule: ruleNamed(name) };
    if (name && !name.startsWith('operator') && isUpdater(one))
      return { kind: 'updater', rule: ruleOfUpdater(one) };
    const isCallback = name === '' && !storesInCells && !callsTraced;
    const isFixed =
      hasSpecifier(node, /constexpr|consteval/) || isVariadic(one) || /^(operator\W|~)/.test(name);
    return isCallback || isFixed || numberClasses.includes(classOf(one))
      ? { kind: 'plain' }
      : undefined;
  }
  for (const one of functions) {
    const helper = helperOf(one);
    if (helper) helpers.set(one, helper);
  }
  return helpers;
}
