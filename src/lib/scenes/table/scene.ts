import type { StatedTracer } from '../../engines/table/tracer';
import { defineScene, type Scene, type SceneParts } from '../../stage/scene';
import type { Options, Tracer } from '../../trace/tracer';
import { fieldOf, type FieldWords } from '../field';
import type { TableAdapter } from './adapter';
import { questionsFrom } from './questions';
import { statedAdapter } from './stated/adapter';
import View from './View.svelte';

/** How to read the trace, and any parts of a scene that the table scene does not supply itself. */
export interface TableSceneParts<Input, Trace, Frame, Own extends Options> extends Omit<
  SceneParts<Input, Trace, Frame, Own>,
  'tracer' | 'View' | 'viewData' | 'narrate' | 'questions'
> {
  adapter: TableAdapter<Trace, Frame, Own>;
}

/** The whole scene of a recurrence that was stated to `tableTracer`. */
export function tableScene<Input>(
  tracer: StatedTracer<Input>,
  words: FieldWords,
): Omit<Scene, 'id'>;
/** The whole scene of any table that an adapter can read. */
export function tableScene<Input, Trace, Frame, Own extends Options>(
  tracer: Tracer<Input, Trace, Frame, Own>,
  parts: NoInfer<TableSceneParts<Input, Trace, Frame, Own>>,
): Omit<Scene, 'id'>;
export function tableScene(
  tracer: Tracer,
  given: FieldWords | TableSceneParts<unknown, unknown, unknown, Options>,
) {
  if ('adapter' in given) return sceneOf(tracer, given);
  const stated = tracer as StatedTracer<unknown>;
  return sceneOf(stated, { adapter: statedAdapter(stated), field: fieldOf(given, stated.reader) });
}

function sceneOf<Input, Trace, Frame, Own extends Options>(
  tracer: Tracer<Input, Trace, Frame, Own>,
  { adapter, ...parts }: TableSceneParts<Input, Trace, Frame, Own>,
) {
  return defineScene({
    ...parts,
    tracer,
    View,
    viewData: adapter,
    narrate: adapter.narrate,
    questions: (trace, step) =>
      adapter.questionsAt(tracer.frameAt(trace, step), step).flatMap(questionsFrom),
  });
}
