import type { Tracer } from '../../trace/tracer';
import { eventsOf } from './events';
import { frameAt, type ProgramFrame } from './frames';
import { programParts, type Example, type ProgramOptions, type Submission } from './programs';
import { readRun } from './run';
import { timelineOf } from './timeline';
import { traceTable, type ProgramTrace } from './trace';

/** Without a `table`, the likeliest is shown. */
export type TableOptions = ProgramOptions & { table: string };
export type TableTracer = Tracer<Submission, ProgramTrace, ProgramFrame, TableOptions>;

/** The tracer of any program that fills a table. */
export function programTableTracer(examples: Record<string, Example>): TableTracer {
  const { options, shared, digestOf } = programParts('table', examples, readRun);
  return {
    ...shared,
    options: { ...options, table: { initial: '' } },
    record: (submission, settings) =>
      traceTable(digestOf(submission, settings), settings.options.table),
    timeline: timelineOf,
    frameAt,
    events: eventsOf,
    result: ({ run }) => run.output.trim(),
  };
}
