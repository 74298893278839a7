import type { Tracer } from '../trace/tracer';
import { eventsOf } from './layout/events';
import { frameAt, type ProgramFrame } from './layout/frames';
import type { Language } from './language';
import {
  programTracerParts,
  type Example,
  type ProgramOptions,
  type Submission,
} from './submission';
import { readRun } from './replay/run';
import { timelineOf } from './layout/timeline';
import { traceTable, type ProgramTrace } from './layout/trace';

/** Without a `table`, the likeliest is shown. */
export type TableOptions = ProgramOptions & { table: string };
export type TableTracer = Tracer<Submission, ProgramTrace, ProgramFrame, TableOptions>;

/** The tracer of any program that fills a table. */
export function programTableTracer(
  language: Language,
  examples: Record<string, Example>,
): TableTracer {
  const { options, shared, resultOf } = programTracerParts({
    language,
    kind: 'table',
    examples,
    readResult: readRun,
  });
  return {
    ...shared,
    options: { ...options, table: { initial: '' } },
    record: (submission, settings) =>
      traceTable(resultOf(submission, settings), settings.options.table),
    timeline: timelineOf,
    frameAt,
    events: eventsOf,
    result: ({ run }) => run.output.trim(),
  };
}
