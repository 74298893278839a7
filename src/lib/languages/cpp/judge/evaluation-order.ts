/**
 * g++ works out a call's arguments from right to left, and Clang from left to right. Where that can
 * matter, the later arguments are moved in front of the call. Where g++ has no one order, the
 * program is refused.
 */
import { shortened } from '../../../base/text';
import { selfParameterOf } from '../syntax/callees';
import {
  accessIn,
  calledName,
  evaluatedIn,
  NEVER_EVALUATED,
  operandsOf,
  pathOf,
  receiverOf,
  targetOf,
  variableOf,
} from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import {
  ancestorOf,
  child,
  childrenAt,
  compact,
  nodesIn,
  withoutBrackets,
  type Node,
} from '../syntax/tree';
import { FUNCTIONS, type Variable } from '../syntax/variables';
import { hoist, isPlace, movablePartsOf, type Operand } from './hoist';
import { Refusal } from './refusal';
import { isNumber, SideEffects } from './side-effects';

/** The library's functions that copy their arguments. The others take references. */
const TAKING_VALUES = /^(\w*printf|pow|atan2|hypot|f(min|max|mod)|(__)?gcd|lcm|substr)$/;
const LIBRARY_OBJECT = /^(string|vector|array|pair|tuple|bitset|complex|(static_)?modint\d*)$/;
const ARITHMETIC = ['+', '-', '*', '/', '%', '&', '|', '^'];
const COMPARING = ['<', '>', '<=', '>=', '==', '!='];
/** g++ turns these round if their left operand is a plain variable. */
const TURNABLE = ['+', '*', '&', '|', '^', ...COMPARING];

const LONGEST_PART = 40;

/** The names of the types whose operators are functions. */
function objectTypesIn(root: Node): Set<string> {
  const names = new Set(root.text.split(/\s+/).filter((word) => LIBRARY_OBJECT.test(word)));
  for (const node of nodesIn(root)) {
    const name = (child(node, 'name') ?? child(node, 'declarator'))?.text;
    const isAlias = /^(type_definition|alias_declaration)$/.test(node.type);
    const isOfObject =
      isAlias &&
      child(node, 'type')
        ?.text.split(' ')
        .some((word) => names.has(word));
    if (name && (isOfObject || /^(struct|class)_specifier$/.test(node.type))) names.add(name);
  }
  return names;
}

function isTakenByValue(callee: ProgramFunction, list: Node, position: number): boolean {
  const { parameters } = callee;
  const hasHiddenSelf = !!selfParameterOf(callee) && parameters.length > list.children.length;
  // A pack of parameters takes all the arguments that are left.
  const { node, variable } =
    parameters[Math.min(position + Number(hasHiddenSelf), parameters.length - 1)];
  return variable ? !variable.isReference : !node.text.includes('&');
}

function refuse(
  node: Node,
  cause = 'One part of this line can change another, and C++ leaves open which comes first.',
): never {
  throw new Refusal(`${cause} Work out each part in a statement of its own.`, node.line);
}

const changedAndUsed = (changer: Node, { name }: Variable) =>
  `${shortened(compact(changer), LONGEST_PART)} changes ${name}, and compilers differ on whether the rest of this line uses its old value or its new one.`;

class Orderer {
  /** The lines on which calls of the program's own functions have changed places. */
  readonly reversedLines = new Set<number>();
  readonly #effects: SideEffects;
  readonly #objectTypes: Set<string>;

  constructor(
    root: Node,
    private readonly functions: ProgramFunction[],
  ) {
    this.#effects = new SideEffects(functions);
    this.#objectTypes = objectTypesIn(root);
  }

  #constructorOf(whole: Node, list: Node): ProgramFunction | undefined {
    const type = child(whole, 'type') ?? child(whole.parent, 'type');
    return this.functions.find(
      ({ name, parameters }) => name === type?.text && parameters.length === list.children.length,
    );
  }

  #givesObject(operand: Node): boolean {
    const type = this.#effects.calleeOf(withoutBrackets(operand))?.returnType ?? '';
    return !type.endsWith('*') && type.split(/\W+/).some((word) => this.#objectTypes.has(word));
  }

  /** Those that must go before the first, in the order in which g++ works them out. */
  #toHoist(operands: Operand[]): Operand[] {
    const effects = this.#effects;
    const changes = operands.map(({ node }) => effects.changedBy(node));
    const isSwayed = (node: Node, position: number) =>
      effects.isSwayed(node, changes.filter((_, at) => at !== position).flat());
    if (!operands.some(({ node }, position) => isSwayed(node, position))) return [];
    // A reference is read when the call is made, so only its indices have a place in the order.
    const partsOf = ({ node, isCopied }: Operand) =>
      isPlace(node) &&
      (!isCopied || variableOf(node)?.sizes.length) &&
      variableOf(pathOf(node).root)
        ? pathOf(node).accesses.flatMap(({ index }) => index ?? [])
        : [node];
    const isInOrder = (operand: Operand, position: number) =>
      changes[position].length > 0 || partsOf(operand).some((part) => isSwayed(part, position));
    return operands
      .filter((operand, position) => position > 0 && isInOrder(operand, position))
      .reverse()
      .flatMap(movablePartsOf);
  }

  #orderExpression(whole: Node, operands: Operand[], givesReference = false): void {
    const hoisted = this.#toHoist(operands);
    if (hoisted.length === 0) return;
    if (!ancestorOf(whole, FUNCTIONS)) refuse(whole);
    const receiver = receiverOf(whole);
    if (receiver && this.#effects.changedBy(receiver).length > 0) refuse(whole);
    const makesCall = ({ node }: Operand) => evaluatedIn(node).some(this.#effects.calleeOf);
    if (operands.filter(makesCall).length > 1) this.reversedLines.add(whole.line);
    hoist(whole, hoisted, (first, rest) =>
      givesReference ? `(*({${first}__builtin_addressof(${rest}); }))` : `({${first}${rest}; })`,
    );
  }

  /** `list` is the arguments of a call or of a constructor. */
  orderArguments(list: Node, whole: Node): void {
    refuseUseAfterChange(list.children);
    const callee = this.#effects.calleeOf(whole) ?? this.#constructorOf(whole, list);
    const operands = list.children.map((node, position) => ({
      node,
      isCopied: callee
        ? isTakenByValue(callee, list, position)
        : TAKING_VALUES.test(calledName(whole)),
    }));
    if (/^(call|new)_expression$/.test(whole.type)) {
      const givesReference =
        callee?.returnType.endsWith('&') || /^emplace_(back|front)$/.test(calledName(whole));
      return this.#orderExpression(whole, operands, givesReference);
    }
    const hoisted = this.#toHoist(operands);
    if (hoisted.length === 0) return;
    const declaration = whole.parent;
    const isAlone =
      declaration?.parent?.type === 'compound_statement' &&
      childrenAt(declaration, 'declarator').length === 1;
    if (!isAlone) refuse(whole);
    hoist(declaration, hoisted, (first, rest) => first + rest);
  }

  /** An operator on objects is a call. Those on numbers go from left to right, with two exceptions. */
  orderOperands(node: Node): void {
    const [left, right] = node.children;
    const operands = node.children.map((operand) => ({ node: operand, isCopied: false }));
    const isOfObjects = operandsOf(node, [node.operator, ...ARITHMETIC]).some((operand) =>
      this.#givesObject(operand),
    );
    const negated = withoutBrackets(left);
    const isDifference =
      node.operator === '+' && negated.type === 'unary_expression' && negated.operator === '-';
    if (isOfObjects) return this.#orderExpression(node, operands);
    if (isDifference)
      return this.#orderExpression(node, [operands[0], { node: right, isCopied: true }]);
    const { variable } = withoutBrackets(left);
    if (
      variable &&
      isNumber(variable) &&
      TURNABLE.includes(node.operator) &&
      this.#effects.changedBy(right).includes(variable)
    )
      refuse(node, changedAndUsed(right, variable));
  }

  /** In `tree[count] = build()`, g++ may find the cell before the call, against the standard. */
  checkAssignment(node: Node): void {
    const [left, right] = node.children;
    const changes = this.#effects.changedInside(withoutBrackets(right));
    const indices = evaluatedIn(left).flatMap((part) =>
      variableOf(pathOf(part).root)?.sizes.length ? (accessIn(part)?.index ?? []) : [],
    );
    const moved = indices
      .flatMap(evaluatedIn)
      .find(({ variable }) => variable && isNumber(variable) && changes.includes(variable));
    if (moved?.variable && this.#effects.changedBy(left).length === 0)
      refuse(node, changedAndUsed(right, moved.variable));
  }
}

/** What `f(i++, i)` passes for a local `i` depends on whether g++ keeps it in a register. */
function refuseUseAfterChange(given: Node[]): void {
  const changers = new Map<Variable | undefined, Node>();
  for (const argument of given) {
    const node = withoutBrackets(argument);
    const isOldValue = node.type === 'update_expression' && !/^[-+]/.test(node.text);
    const { variable } = isOldValue ? node : (targetOf(node) ?? node);
    const changer = changers.get(variable);
    if (variable?.owner && changer) refuse(argument, changedAndUsed(changer, variable));
    for (const part of evaluatedIn(argument)) changers.set(targetOf(part)?.variable, part);
  }
}

/** Gives the lines whose calls now go from right to left. Throws a `Refusal`. */
export function orderAsOnJudge(root: Node, functions: ProgramFunction[]): number[] {
  const orderer = new Orderer(root, functions);
  for (const node of nodesIn(root, NEVER_EVALUATED)) {
    if (node.hasError || node.children.length < 2) continue;
    if (node.type === 'argument_list' && node.parent) orderer.orderArguments(node, node.parent);
    else if (node.type === 'assignment_expression' && node.operator === '=')
      orderer.checkAssignment(node);
    else if (
      node.type === 'binary_expression' &&
      [...ARITHMETIC, ...COMPARING].includes(node.operator)
    )
      orderer.orderOperands(node);
  }
  return [...orderer.reversedLines];
}
