/** Opens all that an editorial shows: each program on its examples, and each phrase. */
import { InputError, quote } from '../../../base/input-error';
import { listed, range } from '../../../base/numbers';
import { endingInWords, type LabTrace } from '../../../program';
import { readLink } from '../../../stage/link';
import { LANGUAGE_NAMES, type LoggedRun } from '../../../trace/program-run';
import { recordWithRun, type Recording } from '../../../trace/recording';
import { resolveStep, type Timeline } from '../../../trace/timeline';
import type { Tracer } from '../../../trace/tracer';
import { editorialTracer, kindOfTrace, programOn, sourceIn, tablelessRunOf } from '../stage/tracer';
import type { EditorialProgram, Example, FenceText, ProgramSource } from '../text/editorial';
import { wholePhrase } from '../text/phrase';
import { isSameOutput, quotedText, type Reading } from './reading';

const TOO_LARGE = 'This run is over the limit of 5 MB that a page can carry. Show a smaller input.';
const NO_TABLE =
  'No table and no recursion was found in this program, so its stage shows only what it prints.';
/** The first steps of a trace are searched for moments to suggest. */
const STEPS_SEARCHED = 200;
const MOST_SUGGESTED = 3;

function noSuchMoment(step: string, timeline: Timeline): string {
  const names = range(0, Math.min(timeline.last, STEPS_SEARCHED)).flatMap(
    (at) => timeline.nameOf(at) ?? [],
  );
  const some = [...new Set(['start', ...names.slice(-MOST_SUGGESTED), 'end'])];
  return `There is no moment ${quote(step)} in this run. It has such moments as ${listed(some)}.`;
}

class Shown {
  readonly runs = new Map<string, LoggedRun>();
  readonly #tracer: Tracer;

  constructor(
    private readonly programs: EditorialProgram[],
    private readonly reading: Reading,
  ) {
    this.#tracer = editorialTracer(programs) as Tracer;
  }

  /** `line` gets the blame for anything but a fault of the program. */
  async #open(
    keys: URLSearchParams,
    line: number,
    mustBeCarried: boolean,
  ): Promise<Recording | undefined> {
    const { reading } = this;
    const { job, problems } = readLink({ tracer: this.#tracer }, keys);
    for (const problem of problems) reading.report(line, problem);
    const program = programOn(this.programs, job.options);
    const source = sourceIn(program, job.options);
    if (reading.isBroken(source) || (reading.isQuick && source !== program.sources[0])) return;
    const outcome = await recordWithRun(this.#tracer, job, reading.runs.run, reading.monitor);
    if ('refusal' in outcome) {
      const { message, line: programLine } = outcome.refusal;
      if (programLine || line === source.line) reading.reportBroken(source, message, programLine);
      else reading.report(line, message);
      return;
    }
    const { trace, lastRun } = outcome.recording;
    const ending = kindOfTrace(trace) === 'table' && (trace as LabTrace).source.run.ending;
    const isFault = ending && program.role !== 'mistake';
    if (isFault)
      reading.reportCrash(source, job.text, { detail: endingInWords(ending), line: ending.line });
    else if (!lastRun?.loggedRuns && mustBeCarried) reading.report(line, TOO_LARGE);
    for (const run of lastRun?.loggedRuns ?? []) this.runs.set(JSON.stringify(run.request), run);
    return isFault ? undefined : outcome.recording;
  }

  async checkExample(
    program: EditorialProgram,
    source: ProgramSource,
    example: Example,
  ): Promise<void> {
    const { text: input, output } = example;
    const isFirst = example === program.examples[0];
    const keys = new URLSearchParams({ show: program.name, language: source.language, input });
    const isSolution = program.role === 'solution';
    const recording = await this.#open(
      keys,
      isFirst ? source.line : example.line,
      isFirst && isSolution,
    );
    if (!recording) return;
    if (isFirst && isSolution && tablelessRunOf(recording.trace))
      this.reading.problems.push({ line: source.line, message: NO_TABLE, isRemark: true });
    const got = String(this.#tracer.result?.(recording.trace) ?? '');
    if (!output || isSameOutput(program, got, output.text)) return;
    const message = `This output is ${quotedText(output.text)}, but the program on line ${source.line} prints ${quotedText(got)}.`;
    this.reading.report(output.line, message);
  }

  /** A reader may be in any of the program's languages. Another's table may have other cells. */
  async checkPhrase({ text, line }: FenceText): Promise<void> {
    const keys = wholePhrase(this.programs, text);
    const program = programOn(this.programs, Object.fromEntries(keys));
    // The input that such a phrase shows may be one that is still to be found.
    if (program.role === 'mistake' && !program.failure) return;
    const step = keys.get('step')?.trim() || 'start';
    const named = keys.get('language');
    const outputs: string[] = [];
    for (const language of named ? [named] : program.sources.map((source) => source.language)) {
      keys.set('language', language);
      const recording = await this.#open(keys, line, true);
      if (!recording) return;
      const timeline = this.#tracer.timeline(recording.trace);
      const isMissing = resolveStep(timeline, step) === undefined || Number(step) > timeline.last;
      const [first] = outputs;
      const output = String(this.#tracer.result?.(recording.trace) ?? '');
      outputs.push(output);
      if (first === undefined && isMissing)
        return this.reading.report(line, noSuchMoment(step, timeline));
      if (first === undefined) continue;
      const name = LANGUAGE_NAMES[sourceIn(program, { language }).language];
      if (isMissing) {
        const message = `The ${name} has no moment ${quote(step)}, so there this phrase shows its start.`;
        this.reading.problems.push({ line, message, isRemark: true });
      }
      if (keys.has('input') && !isSameOutput(program, output, first))
        this.reading.report(
          line,
          `On this phrase’s input the ${name} prints ${quotedText(output)}, and the other language prints ${quotedText(first)}.`,
        );
    }
  }
}

/** Gives the runs that a page must carry. */
export async function checkShown(
  programs: EditorialProgram[],
  phrases: FenceText[],
  reading: Reading,
): Promise<LoggedRun[]> {
  const staged = programs.filter(({ isStaged }) => isStaged);
  if (staged.length === 0) {
    const message = 'This phrase has no stage to move. Give a python or cpp fence a name=.';
    for (const { line } of phrases) reading.report(line, message);
    return [];
  }
  const shown = new Shown(staged, reading);
  for (const program of staged)
    for (const source of program.sources)
      for (const [at, example] of program.examples.entries())
        if (at === 0 || !example.isShared) await shown.checkExample(program, source, example);
  for (const phrase of phrases)
    await shown.checkPhrase(phrase).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      reading.report(phrase.line, error.message);
    });
  return [...shown.runs.values()];
}
