import type { Narration } from '../scene';
import type { Session } from './session.svelte';

const USUAL_CUE = 'What comes next, and why?';
const UNRUN = 'The steps appear here once the program has run.';

/** What a stage draws and says at its step, less whatever is asked or kept back. */
export class Showing {
  constructor(private readonly session: Session) {}

  readonly #frame = $derived.by(() => {
    const { scene, trace, player, quizzing } = this.session;
    return scene.tracer.frameAt(trace, player.step - Number(quizzing.isVeiled));
  });

  readonly frame = $derived.by(() => this.session.quizzing.posed?.frame ?? this.#frame);

  readonly narration = $derived.by((): Narration => {
    const { scene, trace, source, player, quizzing, notices } = this.session;
    if (source.isUnrun) return { caption: UNRUN, line: String(notices.refusal?.line ?? '') };
    const narration = scene.narrate(this.#frame, source.job.options);
    if (quizzing.posed) return { ...narration, caption: quizzing.posed.setting, tone: undefined };
    if (!quizzing.isVeiled) return narration;
    const next = scene.tracer.frameAt(trace, player.step);
    const { cue = USUAL_CUE } = scene.narrate(next, source.job.options);
    return { ...narration, caption: cue, tone: undefined };
  });
}
