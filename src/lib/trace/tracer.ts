import type { Fix } from './refusal';
import type { Timeline } from './timeline';

export type Options = Readonly<Record<string, string>>;

export interface Settings {
  /** Fixes everything random. */
  seed: number;
  /** The scene's own link keys. Every key of `Tracer.options` is present. */
  options: Options;
}

export interface OptionRule {
  initial: string;
  /** The values a link may hold. Without it any text is passed on, for `record` to check. */
  values?: readonly string[];
  /** Changes only how a frame is shown, so the trace and the step stay. */
  displayOnly?: boolean;
  /** Belongs to one input and seed, as the moves of a game do, and is dropped with them. */
  perInput?: boolean;
}

/** A fact about the problem, as `chalktrace trace` prints it. */
export interface TraceEvent {
  type: string;
}

export type ReportProgress = (fractionDone: number) => void;

/** Says which of two plausible readings was taken. A fix is a whole text that means the other. */
export type ReportDoubt = (message: string, fixes: Fix[]) => void;

/** How a kind of input is read. Scenes that take the same kind share one. */
export interface Reader<Input> {
  /** Every case in the text, at least one. Throws a `Refusal`. */
  read(text: string, settings: Settings, ondoubt?: ReportDoubt): Input[];
  /** How a case was understood, such as "4 × 4 grid: 16 cards". */
  describe(input: Input): string;
  /** Short answers, for the list of cases. */
  answers?(inputs: Input[]): Iterable<string>;
  /** For a case that leaves nothing to the seed: a text that has the seed draw one like it. */
  drawn?(input: Input): string | undefined;
  /** The seed alone makes the input. */
  needsNoText?: boolean;
}

/** The half of a scene that runs anywhere: in a page, a worker or the command line. */
export interface Tracer<Input = unknown, Trace = unknown, Frame = unknown> {
  reader: Reader<Input>;
  options?: Record<string, OptionRule>;
  /** Whether recording takes long enough to belong in a worker. */
  isHeavy?(input: Input, settings: Settings): boolean;
  /** Runs the solver. The trace is plain data, so that it can cross from a worker. */
  record(input: Input, settings: Settings, report: ReportProgress): Trace;
  timeline(trace: Trace): Timeline;
  /** Pure, and costs what is visible rather than what came before. */
  frameAt(trace: Trace, step: number): Frame;
  events(trace: Trace): Iterable<TraceEvent>;
  /** The stage's `data-result` at the last step. */
  result?(trace: Trace): number | undefined;
}

/** A lesson's problem as the contest poses it, for `chalktrace solve`. */
export interface Judge<Input = unknown> {
  reader: Reader<Input>;
  /** For each case the line that a judge expects, or with `inFull` an object to print as JSON. */
  answers(inputs: Input[], inFull: boolean): Iterable<string | object>;
}

export const DEFAULT_SEED = 1;

export function initialOptions(tracer: Tracer): Options {
  const rules = Object.entries(tracer.options ?? {});
  return Object.fromEntries(rules.map(([key, rule]) => [key, rule.initial]));
}
