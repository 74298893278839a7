/** One reading of an editorial by the proofreader: what its checks share. */
import { InputError, PartError, ProgramError } from '../../../base/input-error';
import { onOneLine, shortened } from '../../../base/text';
import type { Execution } from '../../../check/execution';
import { firstDifference } from '../../../compare/answers';
import type { RunMonitor } from '../../../trace/program-run';
import { recordWithRun } from '../../../trace/recording';
import { DEFAULT_SEED, initialOptions, type Tracer } from '../../../trace/tracer';
import type { TextProblem } from '../../markdown/problem';
import { editorialTracer } from '../stage/tracer';
import { plainRequestFor, type EditorialProgram, type ProgramSource } from '../text/editorial';
import { problemIn } from '../text/programs';
import type { Runs } from './runs';

const LONGEST_QUOTED = 200;

/** An input or an output on one line, in quotes, and safe for a terminal. */
export const quotedText = (text: string) =>
  `“${shortened(onOneLine(text.trim()), LONGEST_QUOTED).replace(/\p{Cc}/gu, ' ')}”`;

/** A call's result as LeetCode prints it, which is also how authors write it. */
const asResult = (text: string) =>
  text
    .replace(/\b(True|False)\b/g, (word) => word.toLowerCase())
    .replace(/\bNone\b/g, 'null')
    .replace(/["']/g, '')
    .replace(/[[\](),]/g, ' $& ');

export function isSameOutput(
  { takesCall, call }: EditorialProgram,
  got: string,
  expected: string,
): boolean {
  const read = takesCall || call ? asResult : String;
  return firstDifference(read(got), read(expected)) === undefined;
}

export class Reading {
  readonly problems: TextProblem[] = [];
  /** The programs that cannot run, or that crash. Each is reported once, and then left alone. */
  readonly #broken = new Set<ProgramSource>();

  constructor(
    readonly runs: Runs,
    readonly monitor: RunMonitor,
    /** A quick reading starts no second language and no search. */
    readonly isQuick: boolean,
  ) {}

  isBroken(source: ProgramSource): boolean {
    return this.#broken.has(source);
  }

  report(line: number, message: string): void {
    this.problems.push({ line, message });
  }

  /** `line` is the program's own, if one is to blame. */
  reportBroken(source: ProgramSource, message: string, line?: number): void {
    if (!this.isBroken(source)) this.problems.push(problemIn(source, message, line));
    this.#broken.add(source);
  }

  reportCrash(
    source: ProgramSource,
    input: string,
    ending: { detail: string; line?: number },
  ): void {
    const cause = source.file ? ending.detail : ending.detail.replace(/^Line \d+: /, '');
    const message = input.trim()
      ? `This program fails on the input ${quotedText(input)}. ${cause}`
      : `This program fails, and it has no input fence. ${cause}`;
    this.reportBroken(source, message, ending.line);
  }

  /** Gives `undefined`, and reports the program, if it cannot be run. */
  async attempt<Result>(
    source: ProgramSource,
    act: () => Promise<Result>,
  ): Promise<Result | undefined> {
    if (this.isBroken(source)) return undefined;
    try {
      return await act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const hasLine = error instanceof ProgramError || error instanceof PartError;
      this.reportBroken(source, error.message, hasLine ? error.line : 0);
      return undefined;
    }
  }

  /** What a program prints for an input. A game prints its Grundy value. */
  execute(
    program: EditorialProgram,
    source: ProgramSource,
    text: string,
  ): Promise<Execution | undefined> {
    return this.attempt(source, async () => {
      if (program.kind === 'table')
        return this.runs.execute(plainRequestFor(program, source, text), this.monitor);
      const tracer = editorialTracer([program]) as Tracer;
      const job = { text, seed: DEFAULT_SEED, caseIndex: 0, options: initialOptions(tracer) };
      const outcome = await recordWithRun(tracer, job, this.runs.run, this.monitor);
      if ('refusal' in outcome) throw new InputError(outcome.refusal.message);
      return { output: String(tracer.result?.(outcome.recording.trace)), ms: 0 };
    });
  }
}
