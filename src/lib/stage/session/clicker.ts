import { isSettled } from '../../quiz/quiz.svelte';
import { clamp } from '../../base/numbers';
import type { Session } from './session.svelte';

interface ClickerOptions {
  /** Whether a click goes by the grain that the link names with `jump`, if it names one. */
  isByGrain?: boolean;
  /** The steps that the clicks go through, if not all that the stage offers. */
  range?(): [first: number, last: number] | undefined;
}

/** Carries out the clicks of a presentation remote (a clicker) on one stage. */
export class Clicker {
  /** The moves forward so far, so that going back retraces them. */
  readonly #moves: { trace: unknown; from: number; to: number }[] = [];

  constructor(
    readonly session: Session,
    private readonly options: ClickerOptions = {},
  ) {}

  get range(): [first: number, last: number] {
    const { first, last } = this.session.track;
    return this.options.range?.() ?? [first, last];
  }

  /** The step that a click would go to, or undefined at that end of the range. */
  stepAfter(direction: 1 | -1): number | undefined {
    const { player } = this.session;
    const [first, last] = this.range;
    if (direction > 0 ? player.step >= last : player.step <= first) return undefined;
    const isJump = this.options.isByGrain && player.grain?.name === player.grainName;
    return clamp(isJump ? player.jumpTarget(direction) : player.step + direction, first, last);
  }

  /**
   * Shows the hidden step or the room's answer, or else steps. Returns false at the end. A
   * student's own question is never answered for them.
   */
  forward(isForRoom: boolean): boolean {
    const { questions, player, trace } = this.session;
    const question = isForRoom ? questions.question : undefined;
    const from = player.step;
    const to = this.stepAfter(1);
    if (questions.isStepHidden) {
      questions.revealStep();
    } else if (question && !isSettled(questions.quiz.attemptAt(question))) {
      questions.quiz.show(question);
    } else if (to === undefined) {
      return false;
    } else if (question) {
      questions.pass();
    } else {
      player.seek(to);
    }
    if (player.step !== from) this.#moves.push({ trace, from, to: player.step });
    return true;
  }

  /** Steps back. Returns false at the start. */
  back(): boolean {
    const { player, trace } = this.session;
    const lastMove = this.#moves.pop();
    const stepBefore = this.stepAfter(-1);
    if (stepBefore === undefined) return false;
    const canRetrace = lastMove && lastMove.trace === trace && lastMove.to === player.step;
    player.seek(canRetrace ? lastMove.from : stepBefore);
    return true;
  }

  /**
   * Puts the stage at the start of its range when going forward, and at the end when going back.
   */
  enter(direction: 1 | -1): void {
    const [first, last] = this.range;
    this.session.player.startAt(direction > 0 ? first : last);
    this.session.questions.resetStep();
  }

  /**
   * The speaker's notes: the answer that the room is being asked for, and what the next click
   * shows.
   */
  get prompt(): { answer?: string; next?: string } {
    const { questions, scene, trace, source, player } = this.session;
    const captionAt = (step: number) =>
      scene.narrate(scene.tracer.frameAt(trace, step), source.job.options).caption;
    const next = this.stepAfter(1);
    return {
      answer: questions.isStepHidden ? captionAt(player.step) : questions.question?.worked,
      next: next === undefined ? undefined : captionAt(next),
    };
  }
}
