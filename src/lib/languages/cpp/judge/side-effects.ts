/** What working out an expression may change, as far as its text and the functions it calls tell. */
import { calleesAmong, type CalleeOf } from '../syntax/callees';
import {
  argumentsOf,
  calledName,
  evaluatedIn,
  receiverOf,
  targetOf,
  variableOf,
} from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { CHANGING_METHODS, fillIn, REORDERING_FUNCTIONS } from '../syntax/library-calls';
import { inputTargetsOf, outputOf } from '../syntax/streams';
import { child, withoutBrackets, type Node } from '../syntax/tree';
import { hasSpecifier, type Variable } from '../syntax/variables';

/** A number or a reference is named. All else that can change is one thing, which a reference may be. */
const ALL_ELSE = 'all else';
type Changed = Variable | typeof ALL_ELSE;

const CHANGING_CALLS = /^(s?rand(om)?|[dl]rand48|exchange|advance|set|flip|ignore|strtok)$/;

export class SideEffects {
  readonly calleeOf: CalleeOf;
  /** What a call of each function changes, its own variables too. */
  readonly #ofCalls = new Map<ProgramFunction, Set<Changed>>();

  constructor(functions: ProgramFunction[]) {
    this.calleeOf = calleesAmong(functions);
    // Functions call each other, so this goes on until none is found to change more.
    for (let hasGrown = true; hasGrown;) {
      hasGrown = false;
      for (const one of functions) {
        const changed = new Set(this.changedBy(one.body));
        hasGrown ||= changed.size > (this.#ofCalls.get(one)?.size ?? 0);
        this.#ofCalls.set(one, changed);
      }
    }
  }

  changedBy(expression: Node): Changed[] {
    return evaluatedIn(expression).flatMap((node) => this.#changedAt(node));
  }

  /** What a call changes outside its function, once its arguments are worked out. */
  changedInside(call: Node): Changed[] {
    const callee = this.calleeOf(call);
    const changes = callee && this.#ofCalls.get(callee);
    if (!changes) return [];
    const isOwn = (changed: Changed) =>
      changed !== ALL_ELSE &&
      changed.owner === callee.node &&
      !hasSpecifier(changed.declaration, /static/);
    const lent = argumentsOf(call).filter((_, position) => {
      const parameter = callee.parameters[position]?.variable;
      return parameter?.isReference && changes.has(parameter);
    });
    return [...changes].filter((changed) => !isOwn(changed)).concat(lent.flatMap(changedThrough));
  }

  #changedAt(node: Node): Changed[] {
    const target = targetOf(node);
    if (target) return changedThrough(target);
    if (this.calleeOf(node)) return this.changedInside(node);
    const given = calledName(node) === 'swap' ? argumentsOf(node) : inputTargetsOf(node);
    if (given) return [ALL_ELSE, ...given.flatMap(changedThrough)];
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

export const isNumber = ({ isScalar, isReference }: Variable) => isScalar && !isReference;

function changedThrough(target: Node): Changed[] {
  const written = withoutBrackets(target);
  const variable = variableOf(written.operator === '&' ? written.children[0] : written);
  if (variable?.isReference) return [variable, ALL_ELSE];
  return [variable && isNumber(variable) ? variable : ALL_ELSE];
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
