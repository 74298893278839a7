/** One tracer for all of an editorial's programs. The key `show` chooses among them. */
import { GAME_OPTIONS } from '../../../engines/game/match';
import { LANGUAGES, languageWithId } from '../../../languages';
import {
  languageRule,
  programGameTracer,
  programTableTracer,
  type LabTrace,
  type RecordedRun,
  type Submission,
} from '../../../program';
import { initialOptions, type Options, type Settings, type Tracer } from '../../../trace/tracer';
import { typedFor, type EditorialProgram } from '../text/editorial';

interface Subject {
  program: EditorialProgram;
  submission: Submission;
}

export const kindOfTrace = (trace: unknown): EditorialProgram['kind'] =>
  'positions' in (trace as object) ? 'game' : 'table';

/** What a program was given and printed, if it ended well and has no table and no recursion to draw. */
export function tablelessRunOf(trace: unknown): { input: string; output: string } | undefined {
  if (kindOfTrace(trace) === 'game') return undefined;
  const { grid, callTrace, source } = trace as LabTrace;
  if (grid || callTrace || source.run.ending) return undefined;
  return { input: source.run.input.trimEnd(), output: source.run.output };
}

export const programOn = (programs: EditorialProgram[], { show }: Options) =>
  programs.find(({ name }) => name === show) ?? programs[0];

/** A program that lacks the reader's language is shown in its first. */
export const sourceIn = ({ sources }: EditorialProgram, { language }: Options) =>
  sources.find((source) => source.language === language) ?? sources[0];

export const labTracersWith = (runs: RecordedRun[]) => ({
  table: programTableTracer(LANGUAGES, {}, runs),
  game: programGameTracer(languageWithId('python'), {}, runs),
});

/** `programs` are those that go on stage. It opens on the first. */
export function editorialTracer(
  programs: EditorialProgram[],
  lab = labTracersWith([]),
): Tracer<Subject> {
  const tracers = lab as Record<EditorialProgram['kind'], Tracer<Submission>>;
  const tracerOf = (trace: unknown) => tracers[kindOfTrace(trace)];

  /** The settings under which the lab shows the same. */
  function inLab(program: EditorialProgram, settings: Settings, call = ''): Settings {
    const { options } = settings;
    const { language, source } = sourceIn(program, options);
    return {
      ...settings,
      options: {
        ...initialOptions(tracers[program.kind]),
        ...options,
        program: source,
        language,
        call,
        table: options.table || program.table,
        view: options.view === 'auto' ? program.view || 'auto' : options.view,
      },
    };
  }

  function read(text: string, settings: Settings): Subject[] {
    const program = programOn(programs, settings.options);
    const { input, call } = typedFor(program, text);
    const ownCall = settings.options.call || call;
    const [submission] = tracers[program.kind].reader.read(
      input,
      inLab(program, settings, ownCall),
    );
    return [{ program, submission }];
  }

  const { table, view, memo, grid, call } = tracers.table.options ?? {};
  const names = programs.map(({ name }) => name);
  const initialLanguage = programs[0].sources[0].language;
  return {
    options: {
      show: { initial: names[0], values: names, isSubject: true },
      language: { ...languageRule(LANGUAGES), initial: initialLanguage, isSubject: true },
      table,
      view,
      memo,
      grid,
      call,
      ...(programs.some(({ kind }) => kind === 'game') && GAME_OPTIONS),
    },
    reader: {
      read,
      describe: ({ program }) =>
        program.role === 'mistake' ? `A mistake: ${program.title}` : program.title,
    },
    inputFor: (options) => programOn(programs, options).examples[0].text,
    prepare: ({ program, submission }, settings) =>
      tracers[program.kind].prepare?.(submission, inLab(program, settings)),
    record: ({ program, submission }, settings, report) =>
      tracers[program.kind].record(submission, inLab(program, settings), report),
    timeline: (trace) => tracerOf(trace).timeline(trace),
    frameAt: (trace, step) => tracerOf(trace).frameAt(trace, step),
    events: (trace) => tracerOf(trace).events(trace),
    result: (trace) => tracerOf(trace).result?.(trace),
  };
}
