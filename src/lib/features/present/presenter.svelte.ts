import { Clicker } from '../../stage/session/clicker';
import type { Panel } from '../../stage/link';
import type { Session } from '../../stage/session/session.svelte';

interface PresentedStage {
  session: Session;
  /** Returns the link's fragment for what the stage shows now. */
  fragment(): string;
}

/** What the wall shows of a stage until the teacher asks for more. */
export const DEFAULT_WALL_PANELS: readonly Panel[] = ['caption', 'controls'];

/** The state of presenting, which lasts from page to page. */
export class Presenter {
  #isOn = $state(false);
  #isBlank = $state(false);
  /** Whether the next value is kept back, to ask the room. */
  #isHiding = $state(false);
  #stage = $state.raw<PresentedStage & { clicker: Clicker }>();
  #otherStart?: () => void;
  panels = $state.raw(DEFAULT_WALL_PANELS);
  /** For each page's id, the fragment of its stage when the clicker left that page. */
  readonly #fragmentsByPage = new Map<string, string>();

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

  /** The panels that the stage shows while presenting. Otherwise this is `undefined`. */
  get wall(): readonly Panel[] | undefined {
    return this.isOn ? this.panels : undefined;
  }

  /** Has `start` do something else, until the function that this returns is called. */
  startInstead(start: () => void): () => void {
    this.#otherStart = start;
    return () => {
      if (this.#otherStart === start) this.#otherStart = undefined;
    };
  }

  start(): void {
    if (this.#otherStart) return this.#otherStart();
    this.#isOn = true;
    this.fillScreen();
  }

  /**
   * If the full screen is refused, as in a frame or without a press, the stage still fills the
   * window.
   */
  fillScreen(): void {
    if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false)
      document.documentElement.requestFullscreen().catch(() => {});
  }

  stop(): void {
    this.#isOn = false;
    this.#isBlank = false;
    this.#isHiding = false;
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  toggleBlank(): void {
    this.#isBlank = !this.#isBlank;
  }

  toggle(panel: Panel): void {
    this.panels = this.panels.includes(panel)
      ? this.panels.filter((shown) => shown !== panel)
      : [...this.panels, panel];
  }

  get #audience() {
    if (this.#isHiding) return 'asked room';
    return this.isOn ? 'room' : 'student';
  }

  /** Controls a stage while the calling component is mounted. */
  follow(current: () => PresentedStage | undefined): void {
    $effect.pre(() => {
      current()?.session.questions.setAudience(this.#audience);
    });
    $effect(() => {
      const stage = current();
      const followed = stage && { ...stage, clicker: new Clicker(stage.session) };
      this.#stage = followed;
      return () => {
        if (this.#stage === followed) this.#stage = undefined;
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

  /** Moves the stage by one click. Returns false if the stage is already at that end. */
  click(direction: 1 | -1): boolean {
    const clicker = this.#stage?.clicker;
    if (!clicker) return false;
    return direction > 0 ? clicker.forward(this.isOn) : clicker.back();
  }

  /**
   * Remembers this page's stage, and returns the fragment that opens a neighbouring page as the
   * clicker left it: at its start when going forward, or at its end when going back.
   */
  turnTo(page: string, direction: 1 | -1): string {
    if (this.#stage)
      this.#fragmentsByPage.set(this.#stage.session.scene.id, this.#stage.fragment());
    const params = new URLSearchParams(this.#fragmentsByPage.get(page));
    params.set('step', direction < 0 ? 'end' : 'start');
    return String(params);
  }
}
