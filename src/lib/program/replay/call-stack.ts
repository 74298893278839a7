/** The calls that are under path in the replay, and what gave each variable its value. */
import type { Call } from './calls';
import { NONE, type Entry } from './dataflow';

/** A value that its statement has not yet used. */
export interface PendingValue extends Entry {
  /** The base case that returned it. */
  base?: Call;
}

export interface StackFrame {
  scope: number;
  /** The frame of the same function that it hides. */
  hidden?: StackFrame;
  pending: PendingValue[];
  /** The statement that gave each variable its value, and that of each test as it was last made. */
  variables?: Map<number, number>;
  tests?: Map<number, number>;
  /** By variable that keeps the best so far, as in `if d < best`: the tests that it has been through. */
  bestSoFarTests?: Map<number, number[]>;
  /** Its place in `calls`, or the nearest caller's. */
  call: number;
  isRecursive: boolean;
  /** Its last write, and the last before that to any other table. */
  wrote: number;
  wroteElsewhere: number;
  /** What its own calls have returned since it last wrote. */
  results: PendingValue[];
  /** The earlier target of an assignment that has several, and the site of that statement. */
  earlierTarget?: { statement: number; entry: number };
  /** The record which says that a cache keeps its result. */
  cacheRecord?: number;
  /** Its `return`, which is ended once it is known whether a cache stores it. */
  returning?: { record: number; pending: PendingValue[] };
}

export const newStackFrame = (scope: number, call: number, isRecursive = false): StackFrame => ({
  scope,
  hidden: undefined,
  pending: [],
  call,
  isRecursive,
  wrote: NONE,
  wroteElsewhere: NONE,
  results: [],
  earlierTarget: undefined,
});

export class CallStack {
  top = newStackFrame(0, NONE);
  readonly #stack = [this.top];
  /** By scope: its innermost call. One that has returned stays, for the closures that it made. */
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
    (this.ownerOf(variable).variables ??= new Map()).set(variable, statement);
  }

  /** The statement that gave a variable its value, or `NONE`. */
  sourceOf(variable: number): number {
    return this.ownerOf(variable).variables?.get(variable) ?? NONE;
  }
}
