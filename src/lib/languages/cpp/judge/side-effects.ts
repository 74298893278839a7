/** What working out an expression may change, as far as its text and the functions it calls tell. */
import { calleesAmong, type CalleeOf } from '../syntax/callees';
import {
  argumentsOf,
  calledName,
  evaluatedIn,
  pathOf,
  receiverOf,
  targetOf,
  variableOf,
} from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { CHANGING_METHODS, fillIn, REORDERING_FUNCTIONS } from '../syntax/library-calls';
import { inputTargetsOf, outputOf } from '../syntax/streams';
import { child, withoutBrackets, type Node } from '../syntax/tree';
import { hasSpecifier, type Variable } from '../syntax/variables';

/** A variable is named if it is plainly a number. All else that can change is one thing. */
const ALL_ELSE = 'all else';
type Changed = Variable | typeof ALL_ELSE;

const CHANGING_CALLS = /^(s?rand(om)?|[dl]rand48|swap|exchange|advance|set|flip|ignore|strtok)$/;

/** Whether a parameter lets a function change what it is given. */
const isWritable = (parameter?: Variable) => !!parameter?.isReference && !parameter.isConstant;

export class SideEffects {
  readonly calleeOf: CalleeOf;
  /** What a call of each function changes outside it. */
  readonly #ofCalls = new Map<ProgramFunction, Set<Changed>>();

  constructor(functions: ProgramFunction[]) {
    this.calleeOf = calleesAmong(functions);
    // Functions call each other, so this goes on until none is found to change more.
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (const one of functions) {
        const isOwn = (changed: Changed) =>
          changed !== ALL_ELSE &&
          changed.owner === one.node &&
          !hasSpecifier(changed.declaration, /static/);
        const outside = new Set(this.changedBy(one.body).filter((changed) => !isOwn(changed)));
        hasGrown ||= outside.size > (this.#ofCalls.get(one)?.size ?? 0);
        this.#ofCalls.set(one, outside);
      }
    }
  }

  changedBy(expression: Node): Changed[] {
    return evaluatedIn(expression).flatMap((node) => this.#changedAt(node));
  }

  /** What a call changes once its arguments are worked out. */
  changedInside(call: Node): Changed[] {
    const callee = this.calleeOf(call);
    return [...((callee && this.#ofCalls.get(callee)) ?? [])];
  }

  #changedAt(node: Node): Changed[] {
    const target = targetOf(node);
    if (target) return [changedThrough(target)];
    const callee = this.calleeOf(node);
    if (callee) {
      const lent = argumentsOf(node).filter((_, at) => isWritable(callee.parameters[at]?.variable));
      const inside = this.changedInside(node);
      return inside.includes(ALL_ELSE) ? [...inside, ...lent.map(changedThrough)] : inside;
    }
    const read = inputTargetsOf(node);
    if (read) return [ALL_ELSE, ...read.map(changedThrough)];
    if (calledName(node) === 'swap') return [ALL_ELSE, ...argumentsOf(node).map(changedThrough)];
    return outputOf(node) || isChangingCall(node) ? [ALL_ELSE] : [];
  }

  /** Whether an expression may have another value, or another effect, after these changes. */
  isSwayed(expression: Node, changes: Changed[]): boolean {
    if (changes.length === 0) return false;
    const isInDoubt = ({ variable, type }: Node) =>
      type === 'this' ||
      (!!variable &&
        (isNumber(variable) ? changes.includes(variable) : changes.includes(ALL_ELSE)));
    return (
      this.changedBy(expression).length > 0 ||
      evaluatedIn(expression).some((node) => isInDoubt(node) || !!this.calleeOf(node))
    );
  }
}

const isNumber = ({ isScalar, isReference }: Variable) => isScalar && !isReference;

function changedThrough(target: Node): Changed {
  const written = withoutBrackets(target);
  const node = written.operator === '&' ? written.children[0] : written;
  const variable = pathOf(node).accesses.length === 0 ? variableOf(node) : undefined;
  return variable && isNumber(variable) ? variable : ALL_ELSE;
}

/** For a call of the library. A variable that is called may be a generator of random numbers. */
function isChangingCall(node: Node): boolean {
  if (node.type !== 'call_expression') return false;
  const name = calledName(node);
  return (
    !name ||
    !!child(node, 'function')?.variable ||
    CHANGING_CALLS.test(name) ||
    !!fillIn(node) ||
    (receiverOf(node) ? CHANGING_METHODS : REORDERING_FUNCTIONS).includes(name)
  );
}
