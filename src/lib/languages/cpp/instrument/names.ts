/** What can be told of a program's names before it runs, to spare records that cannot matter. */
import type { ParsedProgram } from '../judge/adapt-program';
import {
  accessIn,
  argumentsOf,
  calledName,
  dottedName,
  evaluatedIn,
  pathOf,
  receiverOf,
  targetOf,
  variableOf,
  variablesIn,
} from '../syntax/expressions';
import { calleesAmong, type CalleeOf } from '../syntax/callees';
import type { ProgramFunction } from '../syntax/functions';
import { child, nodesIn, withoutBrackets, type Node } from '../syntax/tree';
import { declaredBy, type Variable } from '../syntax/variables';
import { helpersIn, type Helper } from './helpers';
import {
  AGGREGATES,
  CHANGING_METHODS,
  containerBehind,
  mexSearchIn,
  searchedBy,
} from '../syntax/library-calls';
import { inputTargetsOf } from '../syntax/streams';

/** A variable that is given a value. One that is read from the input has none. */
export interface Binding {
  variable: Variable;
  node: Node;
  value?: Node;
}

/** Whether a node is in the first or the last part of a `for`, where its counters are set. */
export function isInLoopHead(node: Node): boolean {
  const { parent } = node;
  if (!parent || parent.type === 'lambda_expression') return false;
  return parent.type === 'for_statement' ? node.field !== 'body' : isInLoopHead(parent);
}

export class Names {
  readonly helpers: Map<ProgramFunction, Helper>;
  readonly bindings: Binding[];
  /** The variables that may hold a value from a table, as any parameter may. */
  readonly tableVariables: Set<Variable>;
  /** Those that are plainly worked out from a cell. */
  readonly cellVariables: Set<Variable>;
  /** The names of the types that the program defines. */
  readonly types: Set<string>;
  readonly calleeOf: CalleeOf;
  readonly #changed: Set<Variable>;
  readonly #assignedFields: Set<string>;

  constructor({ root, variables, functions }: ParsedProgram) {
    const nodes = nodesIn(root);
    this.calleeOf = calleesAmong(functions);
    this.helpers = helpersIn(functions);
    this.types = new Set(
      nodes.filter(({ type }) => type === 'type_identifier').map(({ text }) => text),
    );
    const stores = nodes.flatMap((node) => this.#bindingsAt(node));
    this.#changed = new Set(stores.map(({ variable }) => variable));
    this.#assignedFields = new Set(nodes.flatMap((node) => targetOf(node) ?? []).map(dottedName));
    const declared = variables.flatMap((variable) =>
      variable.value ? { variable, node: variable.declaration, value: variable.value } : [],
    );
    this.bindings = [...declared, ...stores];
    const isTaken = ({ declaration }: Variable) => declaration.type === 'for_range_loop';
    const isGiven = ({ declaration }: Variable) =>
      declaration.type.endsWith('parameter_declaration');
    this.cellVariables = this.#closure(variables.filter(isTaken));
    this.tableVariables = this.#closure(variables.filter((one) => isTaken(one) || isGiven(one)));
  }

  #bindingsAt(node: Node): Binding[] {
    const bound = (target: Node | undefined, value?: Node): Binding[] => {
      const inner = target && withoutBrackets(target);
      if (inner && calledName(inner) === 'tie')
        return argumentsOf(inner).flatMap((part) => bound(part, value));
      const variable = inner && variableOf(inner);
      return variable ? [{ variable, node, value }] : [];
    };
    const [first, ...others] = argumentsOf(node);
    const mex = mexSearchIn(node);
    if (mex) return bound(mex.counter, mex.seen);
    const target = targetOf(node);
    if (target) return bound(target, child(node, 'right') ?? node);
    if (this.helperCalled(node)?.kind === 'updater')
      return others.flatMap((value) => bound(first, value));
    if (calledName(node) === 'swap' && others.length === 1)
      return [...bound(first, others[0]), ...bound(others[0], first)];
    if (CHANGING_METHODS.includes(calledName(node)))
      return argumentsOf(node).flatMap((value) => bound(receiverOf(node), value));
    return this.inputTargetsOf(node)?.flatMap((target) => bound(containerBehind(target))) ?? [];
  }

  /** Adds each variable that is worked out from a cell, or from one that is in the set already. */
  #closure(first: Variable[]): Set<Variable> {
    const found = new Set(first);
    const sources = this.bindings.flatMap(({ variable, node, value }) =>
      value && !isInLoopHead(node)
        ? {
            variable,
            from: variablesIn(value),
            readsCell: this.mayReadCell(value) || node.type === 'while_statement',
          }
        : [],
    );
    for (let count = -1; count < found.size;) {
      count = found.size;
      for (const { variable, from, readsCell } of sources)
        if (readsCell || from.some((one) => found.has(one))) found.add(variable);
    }
    return found;
  }

  helperCalled(node: Node): Helper | undefined {
    const callee = this.calleeOf(node);
    return callee && this.helpers.get(callee);
  }

  /** The function that a node calls, if that logs its own calls. */
  tracedCalleeOf(node: Node): ProgramFunction | undefined {
    const callee = this.calleeOf(node);
    return callee && !this.helpers.has(callee) ? callee : undefined;
  }

  inputTargetsOf(node: Node): Node[] | undefined {
    return this.helperCalled(node)?.kind === 'reader' ? argumentsOf(node) : inputTargetsOf(node);
  }

  /** The cell that a reference is declared to stand for. */
  cellBehind({ isReference, value, declaration, node }: Variable): Node | undefined {
    const isSingle = node.parent?.type !== 'structured_binding_declarator';
    const isToCell =
      isReference && isSingle && declaration.type === 'declaration' && value && accessIn(value);
    return isToCell && variableOf(pathOf(value).root) ? withoutBrackets(value) : undefined;
  }

  /** Whether an expression may be a cell under another name: a reference, `*p` or `it->second`. */
  isAlias(expression: Node): boolean {
    const node = withoutBrackets(expression);
    if (node.type === 'pointer_expression')
      return node.operator === '*' && child(node, 'argument')?.type !== 'this';
    if (node.type === 'field_expression') {
      const isOfEntry =
        node.operator === '->' || this.#isChangedReference(child(node, 'argument')?.variable);
      return isOfEntry && child(node, 'field')?.text === 'second';
    }
    return (
      !!node.variable &&
      (!!this.cellBehind(node.variable) || this.#isChangedReference(node.variable))
    );
  }

  #isChangedReference(variable?: Variable): boolean {
    return !!variable?.isReference && this.#changed.has(variable);
  }

  /** The name under which a variable or its field is followed. */
  followedName(node: Node): string {
    return this.#assignedFields.has(dottedName(node))
      ? dottedName(node)
      : (variableOf(node)?.name ?? '');
  }

  /** Whether an expression may read a cell, by itself or through a call. */
  mayReadCell(expression: Node): boolean {
    return evaluatedIn(expression).some((node) => {
      const name = calledName(node);
      const isOverRange =
        AGGREGATES.has(name) && (!/^(min|max)$/.test(name) || argumentsOf(node).length === 1);
      const isCell =
        accessIn(node) || (this.isAlias(node) && node.type !== 'parenthesized_expression');
      return (
        isCell ||
        isOverRange ||
        searchedBy(node) ||
        this.tracedCalleeOf(node) ||
        CHANGING_METHODS.includes(name)
      );
    });
  }

  tableVariablesIn(expression: Node): Variable[] {
    return variablesIn(expression).filter((variable) => this.tableVariables.has(variable));
  }

  mayComeFromTable(expression: Node): boolean {
    return this.mayReadCell(expression) || this.tableVariablesIn(expression).length > 0;
  }
}

/** The variables that a loop sets. The first is its counter. */
export function countersOf(loop: Node): Variable[] {
  if (loop.type === 'for_range_loop') return declaredBy(child(loop, 'declarator'));
  const update = child(loop, 'update');
  const targets = update ? nodesIn(update).flatMap((node) => targetOf(node)?.variable ?? []) : [];
  const declared = child(loop, 'initializer')?.children.flatMap(declaredBy) ?? [];
  return [...new Set([...targets, ...declared])];
}
