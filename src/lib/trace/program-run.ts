/** What a scene that runs the reader's program asks of its host. */

export const LANGUAGE_NAMES = { cpp: 'C++', python: 'Python' };
export type LanguageId = keyof typeof LANGUAGE_NAMES;
export const LANGUAGE_IDS = Object.keys(LANGUAGE_NAMES) as LanguageId[];

/** A program always travels with its language, so nothing has to guess that from the source. */
export interface Program {
  language: LanguageId;
  source: string;
}

export interface RunRequest extends Program {
  /** `plain` runs the program untraced, for its output alone. `checked` also has C++ check each index. */
  kind: 'table' | 'game' | 'plain' | 'checked';
  /** Standard input, or for a game the starting position. */
  input: string;
  /** An expression, or an example's input as LeetCode prints it. Its value is the output. */
  call?: string;
  /** The names of the functions that are to run with a memo, with commas between. */
  memo?: string;
  /** A limit of time for each input, if it is to be lower than the usual one. */
  seconds?: number;
  /**
   * Makes a `plain` run a batch, which goes on to these inputs for as long as the program ends
   * well and soon. To be quick, Python then keeps its modules from one run to the next.
   */
  laterInputs?: string[];
  /** A Python program that makes inputs, or judges answers. `docs/log.md` says what it is given. */
  role?: 'generator' | 'checker';
}

/** What a stage is waiting for. */
export interface Activity {
  label: string;
  /** From 0 to 1. It is missing where nobody can tell how long the wait will be. */
  fraction?: number;
  /** The language is being fetched or started, or is compiling, and no program is running yet. */
  isStartUp?: boolean;
}

/** Lets the caller of a run stop it, and hear what it is doing. */
export interface RunMonitor {
  signal: AbortSignal;
  onactivity(activity: Activity): void;
}

/** For a run that nobody watches or stops. */
export const UNWATCHED: RunMonitor = { signal: new AbortController().signal, onactivity() {} };

/** Gives the run's log, not yet validated. Rejects with an `InputError` where nothing can run. */
export type RunProgram = (request: RunRequest, monitor: RunMonitor) => Promise<unknown>;

export interface LoggedRun {
  request: RunRequest;
  log: unknown;
}

/** A program that has been run for a scene. */
export interface FinishedRun<Result = unknown> {
  request: RunRequest;
  /** What the scene's tracer made of the log. */
  result: Result;
  /** Every run that this took, if their logs are small enough for a downloaded file to carry. */
  loggedRuns?: LoggedRun[];
}
