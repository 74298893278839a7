import type { LanguageId } from '../trace/program-run';
import type { Tracer } from '../trace/tracer';
import type { Language } from './language';
import {
  languageRule,
  programTracerParts,
  type Example,
  type ProgramOptions,
  type RecordedRun,
  type Submission,
} from './submission';
import { labEventsOf } from './recursion/events';
import {
  labFrameAt,
  labTimelineOf,
  readRunWithCalls,
  traceRun,
  VIEWS,
  type LabFrame,
  type LabTrace,
  type View,
} from './recursion/views';

export type TableOptions = ProgramOptions & {
  language: LanguageId;
  /** The name of a table or of a recursive function. Without it, the likeliest is shown. */
  table: string;
  view: View | 'auto';
  /** The functions to run with a memo, with commas between. */
  memo: string;
  /** A table that lies on a tree or a graph is shown as its grid. */
  grid: 'on' | 'off';
};
export type TableTracer = Tracer<Submission, LabTrace, LabFrame, TableOptions>;

/** The tracer of any program that fills a table, or recurses. */
export function programTableTracer(
  languages: Language[],
  examples: Record<string, Example>,
  runs: RecordedRun[] = [],
): TableTracer {
  const { options, shared, resultOf } = programTracerParts({
    languages,
    kind: 'table',
    examples,
    runs,
    readResult: readRunWithCalls,
  });
  return {
    ...shared,
    options: {
      ...options,
      language: { ...languageRule(languages), isSubject: true },
      table: { initial: '' },
      view: { initial: 'auto', values: ['auto', ...VIEWS] },
      memo: { initial: '' },
      grid: { initial: 'off', values: ['off', 'on'], displayOnly: true },
    },
    record: (submission, settings) =>
      traceRun(resultOf(submission, settings), settings.options.table, settings.options.view),
    timeline: labTimelineOf,
    frameAt: labFrameAt,
    events: labEventsOf,
    result: ({ run }) => run.output.trim(),
  };
}
