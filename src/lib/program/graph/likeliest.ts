/** A search keeps lists of its own, such as parents and an order, which may outscore the real table. */
import { traceTable, type ProgramTrace } from '../layout/trace';
import type { Run } from '../replay/run';
import { buildsOnItself } from './dependencies';
import { graphOf } from './table-graph';

const MOST_TABLES_TRIED = 5;

/** As `traceTable`. If no table is named, one that is worked out on a graph comes before such lists. */
export function traceLikeliest(run: Run, wanted: string): ProgramTrace {
  const trace = traceTable(run, wanted);
  if (wanted.trim() || run.tables.length < 2 || buildsOnItself(trace)) return trace;
  for (const { label } of run.tables.slice(1, MOST_TABLES_TRIED)) {
    const other = traceTable(run, label);
    if (buildsOnItself(other) && graphOf(other)) return other;
  }
  return trace;
}
