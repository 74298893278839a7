/** What a scene that runs the reader's program asks of its host. */

export interface ProgramOrder {
  /** `plain` runs the program untraced, for its output alone. */
  kind: 'table' | 'game' | 'plain';
  source: string;
  /** Standard input, or for a game the starting position. */
  input: string;
  /** An expression, or an example's input as LeetCode prints it. Its value is the output. */
  call?: string;
}

/** What a stage is waiting for. Without a fraction, there is no telling how long it will be. */
export interface Work {
  label: string;
  fraction?: number;
}

export interface Watching {
  signal: AbortSignal;
  onwork(work: Work): void;
}

/** Runs an order, and gives Python's reply unread. Rejects with a `Refusal` where it cannot run. */
export type RunPython = (order: ProgramOrder, watching: Watching) => Promise<unknown>;

export interface Exchange {
  order: ProgramOrder;
  reply: unknown;
}

/** A program that has been run. */
export interface Ran<Digest = unknown> {
  order: ProgramOrder;
  /** What its tracer made of Python's replies. */
  digest: Digest;
  /** All that Python was asked, if that is small enough for a file to carry. */
  exchanges?: Exchange[];
}
