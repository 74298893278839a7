import { Clicker } from '../../stage/session/clicker';
import type { Panel } from '../../stage/link';
import type { Session } from '../../stage/session/session.svelte';

interface Stage {
  session: Session;
  /** The link keys of what it shows now. */
  fragment(): string;
}

/** What the wall shows of a stage until the teacher asks for more. */
export const ON_THE_WALL: readonly Panel[] = ['caption', 'controls'];

/** Presenting, which carries on from page to page. */
export class Presenter {
  #isOn = $state(false);
  #isBlank = $state(false);
  /** Whether the next value is kept back, to ask the room. */
  #isHiding = $state(false);
  #stage = $state.raw<Stage & { clicker: Clicker }>();
  panels = $state.raw(ON_THE_WALL);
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

  /** The panels for its stage, while that is on the wall. */
  get wall(): readonly Panel[] | undefined {
    return this.isOn ? this.panels : undefined;
  }

  start(): void {
    this.#isOn = true;
    this.fillScreen();
  }

  /** Where that is refused, as in a frame or without a press, the stage still fills the window. */
  fillScreen(): void {
    if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false)
      document.documentElement.requestFullscreen().catch(() => {});
  }

  stop(): void {
    this.#isOn = this.#isBlank = this.#isHiding = false;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  toggleBlank(): void {
    this.#isBlank = !this.#isBlank;
  }

  toggle(panel: Panel): void {
    const others = this.panels.filter((one) => one !== panel);
    this.panels = others.length < this.panels.length ? others : [...others, panel];
  }

  /** Takes charge of a stage while the caller is mounted. */
  follow(current: () => Stage | undefined): void {
    $effect.pre(() => {
      current()?.session.questions.setAudience(
        this.#isHiding ? 'asked room' : this.isOn ? 'room' : 'student',
      );
    });
    $effect(() => {
      const stage = current();
      const own = (this.#stage = stage && { ...stage, clicker: new Clicker(stage.session) });
      return () => {
        if (this.#stage === own) this.#stage = undefined;
      };
    });
  }

  get isHiding(): boolean {
    return this.#isHiding;
  }

  get isAsking(): boolean {
    return this.#isHiding || !!this.session?.questions.isPredicting;
  }

  toggleAsking(): void {
    this.#isHiding = !this.isAsking;
    this.session?.changeSetup({ predict: false });
  }

  /** One click. False at that end of the stage. */
  click(direction: 1 | -1): boolean {
    const { clicker } = this.#stage ?? {};
    return !!clicker && (direction > 0 ? clicker.forward(this.isOn) : clicker.back());
  }

  /** Leaves this page for a neighbour. Gives the keys that show that one as the clicker left it. */
  turnTo(page: string, direction: 1 | -1): string {
    if (this.#stage) this.#left.set(this.#stage.session.scene.id, this.#stage.fragment());
    const keys = new URLSearchParams(this.#left.get(page));
    keys.set('step', direction < 0 ? 'end' : 'start');
    return String(keys);
  }
}
