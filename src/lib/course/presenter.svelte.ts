import { isSettled } from '../quiz/quiz.svelte';
import type { Session } from '../stage/session.svelte';

/** Presenting, which carries on from page to page. */
export class Presenter {
  isOn = $state(false);
  isBlank = $state(false);
  /** Whether the next value is kept back, to ask the room. */
  isHiding = $state(false);
  /** The stage of the page that is showing, if it has one. */
  session = $state.raw<Session>();
  /** In a scene that asks no questions, the step whose caption the room has been shown. */
  #unveiled = $state<number>();

  start(): void {
    this.isOn = true;
    // Where full screen is refused, as in a frame, the stage still fills the window.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  }

  stop(): void {
    if (this.isHiding) this.hide(false);
    this.isOn = this.isBlank = false;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  /** Takes charge of a page's stage, until the returned function is called. */
  follow(session: Session): () => void {
    this.session = session;
    if (this.isHiding) this.hide(true);
    return () => {
      if (this.session === session) this.session = undefined;
    };
  }

  hide(isHiding: boolean): void {
    const { session } = this;
    this.isHiding = isHiding;
    this.#unveiled = session?.player.step;
    if (session?.scene.questions) session.setup = { ...session.setup, predict: isHiding };
  }

  get isVeiled(): boolean {
    const { session } = this;
    return this.isHiding && !session?.isAsking && session?.player.step !== this.#unveiled;
  }

  /** One click forward: shows what was kept back, or else steps. False at the end of the stage. */
  forward(): boolean {
    const { session } = this;
    if (!session) return false;
    const { question, quiz, player } = session;
    if (this.isVeiled) this.#unveiled = player.step;
    else if (question && !isSettled(quiz.attemptAt(question))) quiz.show(question);
    else if (question) session.passQuestion();
    else if (player.step < session.last) player.next();
    else return false;
    return true;
  }

  /** One click back. False at the start of the stage. */
  back(): boolean {
    const { session } = this;
    if (!session || session.player.step === session.first) return false;
    session.player.previous();
    this.#unveiled = session.player.step;
    return true;
  }
}
