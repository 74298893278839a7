/** A search keeps lists of its own, such as parents and an order, which may outscore the real table. */
import { traceTable, type ProgramTrace } from '../layout/trace';
import type { Run } from '../replay/run';
import { buildsOnItself } from './dependencies';
import { graphOf } from './table-graph';

const MOST_TABLES_TRIED = 5;

/**
 * As `traceTable`. If no table is named, one that is worked out on a graph comes before such lists,
 * and before the lists of its own edges, which the program may trim. So does one that has the
 * answer and shows the likeliest beside it, as the second pass of rerooting does.
 */
export function traceLikeliest(run: Run, wanted: string): ProgramTrace {
  const trace = traceTable(run, wanted);
  if (wanted.trim() || run.tables.length < 2) return trace;
  const isSearchList = !buildsOnItself(trace);
  const mayHoldEdges =
    run.containers[run.tables[0].roots[0]].isDict || trace.grid?.axes.length === 2;
  if (!isSearchList && (trace.answer || !(mayHoldEdges || graphOf(trace)))) return trace;
  for (const { label } of run.tables.slice(1, MOST_TABLES_TRIED)) {
    const other = traceTable(run, label);
    const graph = other.answer || buildsOnItself(other) ? graphOf(other) : undefined;
    const goesOnFromIt = other.answer && graph?.tables.some(({ grid }) => grid.table === 0);
    const isOnItsEdges = graph && (isSearchList || run.tableOf[graph.holder] === 0);
    if (goesOnFromIt || (isOnItsEdges && buildsOnItself(other))) return other;
  }
  return trace;
}
