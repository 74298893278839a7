import type { Narration } from '../scene';
import type { Session } from './session.svelte';

const DEFAULT_CUE = 'What comes next, and why?';
const NO_RUN_CAPTION = 'The steps appear here once the program has run.';

/**
 * The frame and the narration at a stage's step, without anything that is being asked for or
 * hidden.
 */
export class StepContent {
  constructor(private readonly session: Session) {}

  readonly #frame = $derived.by(() => {
    const { scene, trace, player, questions } = this.session;
    const shownStep = questions.isStepHidden ? player.step - 1 : player.step;
    return scene.tracer.frameAt(trace, shownStep);
  });

  readonly frame = $derived.by(() => this.session.questions.predictQuestion?.frame ?? this.#frame);

  readonly narration = $derived.by((): Narration => {
    const { scene, trace, source, player, questions, notices } = this.session;
    if (source.isRunMissing)
      return { caption: NO_RUN_CAPTION, line: String(notices.refusal?.line ?? '') };
    const narration = scene.narrate(this.#frame, source.job.options);
    if (questions.predictQuestion)
      return { ...narration, caption: questions.predictQuestion.setting, tone: undefined };
    if (!questions.isStepHidden) return narration;
    const hiddenFrame = scene.tracer.frameAt(trace, player.step);
    const { cue = DEFAULT_CUE } = scene.narrate(hiddenFrame, source.job.options);
    return { ...narration, caption: cue, tone: undefined };
  });
}
