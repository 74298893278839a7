import type { SteppedFrame, TableTrace } from '../../engines/table/tracer';
import { defineScene } from '../../stage/scene';
import type { NoOptions, Tracer } from '../../trace/tracer';
import { fieldOf, type FieldWords } from '../field';
import { questionsAt } from './questions';
import View from './View.svelte';
import { narrate } from './words';

/** The whole scene of a table that is filled cell by cell. */
export const tableScene = <Input>(
  tracer: Tracer<Input, TableTrace<Input>, SteppedFrame, NoOptions>,
  words: FieldWords,
) =>
  defineScene({
    tracer,
    View,
    narrate,
    field: fieldOf(words, tracer.reader),
    questions: (trace, step) => questionsAt(tracer.frameAt(trace, step)),
  });
