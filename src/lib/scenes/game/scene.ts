import type { GrundyEvent, GrundyFrame } from '../../engines/game/tracer';
import { defineScene } from '../../stage/scene';
import type { SmallTrace } from '../../trace/small-tracer';
import type { NoOptions, Tracer } from '../../trace/tracer';
import { fieldOf, type FieldWords } from '../field';
import { questionsAbout } from './questions';
import View from './View.svelte';
import { narrate } from './words';

/** The whole scene of a game that is solved position by position. */
export const grundyScene = <Input>(
  tracer: Tracer<Input, SmallTrace<Input, GrundyEvent>, GrundyFrame, NoOptions>,
  words: FieldWords,
) =>
  defineScene({
    tracer,
    View,
    narrate,
    field: fieldOf(words, tracer.reader),
    questions: (trace, step) =>
      questionsAbout(trace.events.at(step + 1), tracer.frameAt(trace, step)),
  });
