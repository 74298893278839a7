/** The stages of a lecture's slides. */
import { Clicker } from '../stage/clicker';
import type { Host } from '../stage/host';
import { keysOf, readLink, type Panel } from '../stage/link';
import type { Scene } from '../stage/scene';
import { Session } from '../stage/session.svelte';
import { quote } from '../trace/refusal';
import type { Problem, Slide, StageLink } from './format';
import type { Driven } from './plugin';

export type LoadScene = (id: string) => Promise<Scene | undefined>;

/** One slide's stage. The teacher may leave the slide's input for the room's, and return. */
export class SlideStage implements Driven {
  readonly session: Session;
  /** The panels that its link asks for, if it names any. */
  readonly panels?: readonly Panel[];
  readonly #clicker: Clicker;
  readonly #keys: URLSearchParams;
  readonly #own: string;
  /** Where the slide was left. */
  #left = 0;

  constructor(scene: Scene, host: Host, keys: URLSearchParams) {
    const { job, setup, step } = readLink(scene, keys);
    const session = (this.session = new Session(scene, host));
    const isMoment = step !== undefined && !setup.from && !setup.to;
    const range = (): [number, number] | undefined => {
      const at = isMoment && !this.isAway ? session.track.stepAt(step) : undefined;
      return at === undefined ? undefined : [at, at];
    };
    this.#clicker = new Clicker(session, { isByGrain: true, range });
    [this.#keys, this.#own] = [
      keys,
      JSON.stringify([job.text, job.options.program, job.options.example]),
    ];
    this.panels = keys.has('panels') ? setup.panels : undefined;
    session.quizzing.address('room');
    session.open(keys);
  }

  /** Whether the stage shows another input than the slide's. */
  get isAway(): boolean {
    const { text, options } = this.session.source.asked;
    return JSON.stringify([text, options.program, options.example]) !== this.#own;
  }

  get range(): [first: number, last: number] {
    return this.#clicker.range;
  }

  get nextStep(): number | undefined {
    return this.#clicker.stepAfter(1);
  }

  get prompt() {
    return this.#clicker.prompt;
  }

  /** To be called at each step. */
  notePlace(): void {
    if (!this.isAway && !this.session.source.isRecording) this.#left = this.session.player.step;
  }

  /** False if it was never away. */
  return(): boolean {
    if (!this.isAway) return false;
    this.session.open(new URLSearchParams([['step', `${this.#left}`], ...this.#keys]));
    return true;
  }

  forward(): boolean {
    return this.#clicker.forward(true) || this.return();
  }

  back(): boolean {
    return this.#clicker.back() || this.return();
  }

  enter(direction: 1 | -1): void {
    this.return();
    if (this.session.source.isRecording) return;
    this.#clicker.enter(direction);
    if (direction > 0 && this.session.setup.autoplay) this.session.player.play();
  }
}

/** A slide keeps its stage for as long as its link stays the same. */
export class Cast {
  #scenes = $state.raw(new Map<string, Scene | undefined>());
  #stages = $state.raw(new Map<string, SlideStage>());
  #slides: Slide[] = [];

  /** `adjust` may change each link's keys in place. */
  constructor(
    private readonly host: Host,
    private readonly loadScene: LoadScene,
    private readonly adjust: (keys: URLSearchParams) => void = () => {},
  ) {}

  /** Two slides may have one link. */
  #keyOf(slide: Slide, slides: Slide[]): string {
    const addressOf = ({ stage }: Slide) => `${stage?.scene}#${stage?.keys}`;
    const twins = slides.filter((other) => addressOf(other) === addressOf(slide));
    return `${twins.indexOf(slide)} ${addressOf(slide)}`;
  }

  async assign(slides: Slide[]): Promise<void> {
    this.#slides = slides;
    const ids = new Set(slides.flatMap(({ stage }) => stage?.scene ?? []));
    const scenes = new Map(
      await Promise.all(
        [...ids].map(async (id) => [id, await this.loadScene(id).catch(() => undefined)] as const),
      ),
    );
    if (slides !== this.#slides) return;
    const stages = new Map<string, SlideStage>();
    for (const slide of slides) {
      const [scene, key] = [scenes.get(slide.stage?.scene ?? ''), this.#keyOf(slide, slides)];
      if (scene && slide.stage)
        stages.set(key, this.#stages.get(key) ?? this.#open(scene, slide.stage));
    }
    for (const [key, { session }] of this.#stages) if (!stages.has(key)) session.close();
    [this.#scenes, this.#stages] = [scenes, stages];
  }

  #open(scene: Scene, link: StageLink): SlideStage {
    const keys = keysOf(link.keys);
    this.adjust(keys);
    return new SlideStage(scene, this.host, keys);
  }

  stageOf(slide: Slide, slides: Slide[]): SlideStage | undefined {
    return this.#stages.get(this.#keyOf(slide, slides));
  }

  get sessions(): Session[] {
    return Array.from(this.#stages.values(), ({ session }) => session);
  }

  /** What is wrong with a slide's link. */
  problemsOf(slide: Slide, slides: Slide[]): Problem[] {
    if (!slide.stage) return [];
    const { scene, line } = slide.stage;
    const { problems = [], refusal } = this.stageOf(slide, slides)?.session.notices ?? {};
    const isUnknown = this.#scenes.has(scene) && !this.#scenes.get(scene);
    const messages = isUnknown
      ? [`There is no scene ${quote(scene)}.`]
      : [...problems, refusal?.message ?? []].flat();
    return messages.map((message) => ({ line, message }));
  }

  close(): void {
    this.#slides = [];
    for (const session of this.sessions) session.close();
  }
}

/** For a picture of how a slide ends: its last step, with no question in the way. */
export function atRest(keys: URLSearchParams): void {
  if (!keys.has('step')) keys.set('step', 'end');
  for (const key of ['predict', 'autoplay']) keys.delete(key);
}
