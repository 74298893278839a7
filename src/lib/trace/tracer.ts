import type { FinishedRun, RunProgram, RunMonitor } from './program-run';
import type { Random } from '../base/random';
import type { Fix } from '../base/input-error';
import type { Timeline } from './timeline';

/** A scene's own link keys, with their values. Each scene narrows this to its own. */
export type Options = Readonly<Record<string, string>>;
export type NoOptions = Record<never, string>;

export interface Settings<SceneOptions extends Options = Options> {
  /** Fixes everything random. */
  seed: number;
  options: SceneOptions;
  /** The program that was run last, for a tracer that has `prepare`. */
  lastRun?: FinishedRun;
}

export interface OptionRule<Value = string> {
  initial: Value;
  /** The values a link may hold. Without this list any text is passed on, for `record` to check. */
  values?: readonly Value[];
  /** The option changes only how a frame is shown, so the trace and the step stay. */
  displayOnly?: boolean;
  /** The option belongs to one input and seed, as a player's choices do, and is dropped with them. */
  perInput?: boolean;
  /** The option says what to run on the input, such as a program. A link that names it starts afresh. */
  isSubject?: boolean;
}

export type OptionRules<SceneOptions> = {
  [Key in keyof SceneOptions]: OptionRule<SceneOptions[Key]>;
};

/** A fact about the problem, as `chalktrace trace` prints it. */
export interface TraceEvent {
  type: string;
}

export type ReportProgress = (fractionDone: number) => void;

/** Says which of two plausible readings was taken. A fix is a whole text that means the other. */
export type ReportDoubt = (message: string, fixes: Fix[]) => void;

/** How a kind of input is read. Scenes that take the same kind share one. */
export interface Reader<Input> {
  /** Every case in the text, at least one. Throws an `InputError`. */
  read(text: string, settings: Settings, ondoubt?: ReportDoubt): Input[];
  /** How a case was understood, such as "4 rows of 4". */
  describe(input: Input): string;
  /** A text for the dice, for a scene whose field is made from its reader. */
  random?(random: Random): string;
  /** Short answers, for the list of cases. */
  answers?(inputs: Input[]): Iterable<string>;
  /** A text that has the seed draw a similar case, if this case leaves nothing to the seed. */
  drawn?(input: Input): string | undefined;
}

/** The half of a scene that runs anywhere: in a page, a worker or the command line. */
export interface Tracer<
  Input = unknown,
  Trace = unknown,
  Frame = unknown,
  SceneOptions extends Options = Options,
> {
  reader: Reader<Input>;
  options?: OptionRules<SceneOptions>;
  /** Whether recording takes long enough to belong in a worker. */
  isHeavy?(input: Input, settings: Settings<SceneOptions>): boolean;
  /** The input of a link that names none, where that depends on the link's other keys. */
  inputFor?(options: Options): string;
  /** Gives a function that runs the reader's program, if that must come first. `record` then gets the run. */
  prepare?(
    input: Input,
    settings: Settings,
  ): ((run: RunProgram, monitor: RunMonitor) => Promise<FinishedRun>) | undefined;
  /** Runs the solver. The trace is plain data, so that it can cross from a worker. */
  record(input: Input, settings: Settings<SceneOptions>, report: ReportProgress): Trace;
  timeline(trace: Trace): Timeline;
  /** This must be pure, and cost what is visible rather than what came before. */
  frameAt(trace: Trace, step: number): Frame;
  events(trace: Trace): Iterable<TraceEvent>;
  /** The stage's `data-result` at the last step. */
  result?(trace: Trace): number | string | undefined;
}

export const DEFAULT_SEED = 1;

export function initialOptions(tracer: Tracer): Options {
  const rules = Object.entries(tracer.options ?? {});
  return Object.fromEntries(rules.map(([key, rule]) => [key, rule.initial]));
}
