import { eventsOf } from '../why/events';
import type { ProgramTrace } from '../layout/trace';
import { graphOf } from './table-graph';

/** A table's events. If it lies on a tree or a graph, `table-found` has that shape and its edges. */
export function* eventsWithGraph(trace: ProgramTrace) {
  for (const event of eventsOf(trace)) {
    const graph = event.type === 'table-found' ? graphOf(trace) : undefined;
    if (!graph) {
      yield event;
      continue;
    }
    const { indices } = graph.network;
    const edges = graph.edges.map(({ from, to }) => [indices[from], indices[to]]);
    yield { ...event, shape: graph.parents ? 'tree' : 'graph', edges };
  }
}
