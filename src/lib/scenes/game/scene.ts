import type { GameOptions } from '../../engines/game/match';
import type { GrundyFrame, GrundyTrace } from '../../engines/game/steps';
import { defineScene, type SceneParts } from '../../stage/scene';
import type { Tracer } from '../../trace/tracer';
import { fieldOf, type FieldWords } from '../field';
import { gameControls } from './controls';
import { formulaOf } from './formula';
import { questionsAt } from './questions';
import View from './View.svelte';
import { narrate } from './words';
import { workingOf } from './working';

/** What the scene of a reader's program gives in place of a label and examples. */
type ProgramParts<Trace, SceneOptions extends GameOptions> = Pick<
  SceneParts<unknown, Trace, GrundyFrame, SceneOptions>,
  'Bar' | 'Editor' | 'field' | 'listings' | 'listingsBeforeRun' | 'packing'
>;

/** The whole scene of a game that is solved position by position, and then played. */
export function grundyScene<Input, Trace extends GrundyTrace, SceneOptions extends GameOptions>(
  tracer: Tracer<Input, Trace, GrundyFrame, SceneOptions>,
  parts: FieldWords | NoInfer<ProgramParts<Trace, SceneOptions>>,
) {
  const isStated = 'examples' in parts;
  return defineScene<Input, Trace, GrundyFrame, SceneOptions>({
    ...(isStated ? { field: fieldOf(parts, tracer.reader) } : parts),
    tracer,
    View,
    // A program's positions are the reader's own text, so they are not set as TeX.
    narrate: (frame) =>
      isStated
        ? { ...narrate(frame), formula: formulaOf(frame) }
        : { ...narrate(frame), working: workingOf(frame) },
    // The match is the last step, so choosing a side goes there.
    controls: gameControls<SceneOptions>()
      .filter(({ key }) => key === 'side')
      .map((control) => ({ ...control, restartsAt: 'end' })),
    questions: (trace, step) => questionsAt(tracer.frameAt(trace, step), step),
  });
}
