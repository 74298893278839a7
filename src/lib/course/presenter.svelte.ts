import { isSettled } from '../quiz/quiz.svelte';
import type { Session } from '../stage/session.svelte';

interface Stage {
  session: Session;
  /** The link keys of what it shows now. */
  fragment(): string;
}

/** Presenting, which carries on from page to page. */
export class Presenter {
  #isOn = $state(false);
  #isBlank = $state(false);
  /** Whether the next value is kept back, to ask the room. */
  #isHiding = $state(false);
  #stage = $state.raw<Stage>();
  /** By page: how the clicker left it. */
  readonly #left = new Map<string, string>();

  get isOn(): boolean {
    return this.#isOn;
  }

  get isBlank(): boolean {
    return this.#isBlank;
  }

  /** The stage of the page that is showing, if it has one. */
  get session(): Session | undefined {
    return this.#stage?.session;
  }

  start(): void {
    this.#isOn = true;
    // Where full screen is refused, as in a frame, the stage still fills the window.
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
  }

  stop(): void {
    this.#isOn = this.#isBlank = this.#isHiding = false;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  toggleBlank(): void {
    this.#isBlank = !this.#isBlank;
  }

  /** Takes charge of a page's stage while the caller is mounted. */
  follow(stage: Stage): void {
    $effect.pre(() => {
      stage.session.quizzing.address(
        this.#isHiding ? 'asked room' : this.isOn ? 'room' : 'student',
      );
    });
    $effect(() => {
      this.#stage = stage;
      return () => {
        if (this.#stage === stage) this.#stage = undefined;
      };
    });
  }

  get isAsking(): boolean {
    return this.#isHiding || !!this.session?.quizzing.isPredicting;
  }

  toggleAsking(): void {
    this.#isHiding = !this.isAsking;
    this.session?.dress({ predict: false });
  }

  /** One click forward: shows what was kept back, or else steps. False at the end of the stage. */
  forward(): boolean {
    if (!this.session) return false;
    const { quizzing, player, track } = this.session;
    // A student's own question is never answered for them.
    const question = this.isOn ? quizzing.question : undefined;
    if (quizzing.isVeiled) quizzing.unveil();
    else if (question && !isSettled(quizzing.quiz.attemptAt(question)))
      quizzing.quiz.show(question);
    else if (question && player.step < track.last) quizzing.pass();
    else if (player.step < track.last) player.next();
    else return false;
    return true;
  }

  /** One click back. False at the start of the stage. */
  back(): boolean {
    const { session } = this;
    if (!session || session.player.step === session.track.first) return false;
    session.player.previous();
    return true;
  }

  /** Leaves this page for a neighbour. Gives the keys that show that one as the clicker left it. */
  turnTo(page: string, direction: 1 | -1): string {
    if (this.#stage) this.#left.set(this.#stage.session.scene.id, this.#stage.fragment());
    const keys = new URLSearchParams(this.#left.get(page));
    keys.set('step', direction < 0 ? 'end' : 'start');
    return String(keys);
  }
}
