import { isSettled } from '../../quiz/quiz.svelte';
import { clamp } from '../../base/numbers';
import type { Session } from './session.svelte';

interface Manner {
  /** It goes by the grain that the link names with `jump`, if it names one. */
  isByGrain?: boolean;
  /** The steps that it goes through, if not all that the stage offers. */
  range?(): [first: number, last: number] | undefined;
}

/** What a clicker does to one stage. */
export class Clicker {
  /** Its moves forward, so that going back retraces them. */
  readonly #trail: { trace: unknown; from: number; to: number }[] = [];

  constructor(
    readonly session: Session,
    private readonly manner: Manner = {},
  ) {}

  get range(): [first: number, last: number] {
    const { first, last } = this.session.track;
    return this.manner.range?.() ?? [first, last];
  }

  /** Where a click would go, or nothing at that end of the range. */
  stepAfter(direction: 1 | -1): number | undefined {
    const { player } = this.session;
    const [first, last] = this.range;
    if (direction > 0 ? player.step >= last : player.step <= first) return undefined;
    const isJump = this.manner.isByGrain && player.grain?.name === player.grainName;
    return clamp(isJump ? player.landing(direction) : player.step + direction, first, last);
  }

  /** Shows what was kept back, or else steps. False at the end. A student's own question is never answered for them. */
  forward(isForRoom: boolean): boolean {
    const { quizzing, player, trace } = this.session;
    const question = isForRoom ? quizzing.question : undefined;
    const from = player.step;
    const to = this.stepAfter(1);
    if (quizzing.isVeiled) quizzing.unveil();
    else if (question && !isSettled(quizzing.quiz.attemptAt(question)))
      quizzing.quiz.show(question);
    else if (to === undefined) return false;
    else if (question) quizzing.pass();
    else player.seek(to);
    if (player.step !== from) this.#trail.push({ trace, from, to: player.step });
    return true;
  }

  /** False at the start. */
  back(): boolean {
    const { player, trace } = this.session;
    const last = this.#trail.pop();
    const usual = this.stepAfter(-1);
    if (usual === undefined) return false;
    player.seek(last && last.trace === trace && last.to === player.step ? last.from : usual);
    return true;
  }

  /** Puts the stage at the end of its range by which it is entered. */
  enter(direction: 1 | -1): void {
    this.session.player.place(this.range[direction > 0 ? 0 : 1]);
    this.session.quizzing.arrive();
  }

  /** For the speaker: what the room is being asked for, and what the next click shows. */
  get prompt(): { answer?: string; next?: string } {
    const { quizzing, scene, trace, source, player } = this.session;
    const captionAt = (step: number) =>
      scene.narrate(scene.tracer.frameAt(trace, step), source.job.options).caption;
    const next = this.stepAfter(1);
    return {
      answer: quizzing.isVeiled ? captionAt(player.step) : quizzing.question?.worked,
      next: next === undefined ? undefined : captionAt(next),
    };
  }
}
