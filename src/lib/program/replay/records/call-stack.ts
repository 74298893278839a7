/** The calls that are under way in the replay, and what gave each variable its value. */
import type { Call } from '../data/calls';
import { NONE, type Entry } from '../data/dataflow';

/** A value that its statement has not yet used. */
export interface PendingValue extends Entry {
  /** The base case that returned this value. */
  base?: Call;
}

export interface StackFrame {
  scope: number;
  /** The frame of an outer call of the same function, whose variables this one hides. */
  hidden?: StackFrame;
  pending: PendingValue[];
  /** The statement that gave each variable its value. */
  variables?: Map<number, number>;
  /** The latest statement of each test, by its site. */
  tests?: Map<number, number>;
  /**
   * The tests that a variable has been through, if it keeps the best so far as in `if (d < best)`.
   */
  bestSoFarTests?: Map<number, number[]>;
  /**
   * The call's index in `calls`. A call that is not listed has that of its nearest listed caller.
   */
  call: number;
  isRecursive: boolean;
  /** The call's latest stretch of the dataflow, or `NONE`. */
  stretch: number;
  /** The call's last write, and the last write before that to a different table. */
  lastWrite: number;
  lastWriteElsewhere: number;
  /** The results of the calls that this one has made since its last write. */
  results: PendingValue[];
  /** The earlier target of an assignment that has several, and the site of that statement. */
  earlierTarget?: { statement: number; entry: number };
  /** The record which says that a cache keeps this call's result. */
  cacheRecord?: number;
  /** The call's `return` statement, which is ended once it is known whether a cache stores it. */
  returning?: { record: number; pending: PendingValue[] };
}

export const newStackFrame = (scope: number, call: number, isRecursive = false): StackFrame => ({
  scope,
  hidden: undefined,
  pending: [],
  call,
  isRecursive,
  stretch: NONE,
  lastWrite: NONE,
  lastWriteElsewhere: NONE,
  results: [],
  earlierTarget: undefined,
});

export class CallStack {
  top = newStackFrame(0, NONE);
  readonly #stack = [this.top];
  /**
   * The innermost call of each scope. A call that has returned stays, for the closures that it
   * made.
   */
  readonly #latest: (StackFrame | undefined)[] = [this.top];
  readonly #open = new Set<StackFrame>();

  /** `variableScopes` has the scope of each variable. */
  constructor(private readonly variableScopes: number[]) {}

  push(frame: StackFrame): void {
    const latest = this.#latest[frame.scope];
    frame.hidden = latest && this.#open.has(latest) ? latest : undefined;
    this.#latest[frame.scope] = frame;
    this.#open.add(frame);
    this.#stack.push(frame);
    this.top = frame;
  }

  pop(): void {
    if (this.#stack.length === 1) return;
    const { top } = this;
    this.#stack.pop();
    this.#open.delete(top);
    this.#latest[top.scope] = top.hidden ?? top;
    this.top = this.#stack[this.#stack.length - 1];
  }

  ownerOf(variable: number): StackFrame {
    return this.#latest[this.variableScopes[variable]] ?? this.#stack[0];
  }

  bind(variable: number, statement: number): void {
    const owner = this.ownerOf(variable);
    owner.variables ??= new Map();
    owner.variables.set(variable, statement);
  }

  /** The statement that gave a variable its value, or `NONE`. */
  sourceOf(variable: number): number {
    return this.ownerOf(variable).variables?.get(variable) ?? NONE;
  }
}
