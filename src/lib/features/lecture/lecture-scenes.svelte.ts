import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Course } from '../course/course.svelte';
import type { Scene } from '../../stage/scene';
import type { Slide } from './format';

/** The scenes that a lecture names, fetched once each. */
export class LectureScenes {
  /** The scenes by id. An id that names no scene is kept with the value `undefined`. */
  readonly #loaded = new SvelteMap<string, Scene | undefined>();

  /** `own` is the scene of an editorial that is being presented. */
  constructor(
    private readonly course: Course,
    own?: Scene,
  ) {
    if (own) this.#loaded.set(own.id, own);
  }

  async load(id: string): Promise<Scene | undefined> {
    const loaded = untrack(() => this.#loaded.get(id));
    if (loaded) return loaded;
    const { scene } = await this.course.loadParts(id).catch(() => ({ scene: undefined }));
    this.#loaded.set(id, scene);
    return scene;
  }

  async loadFor(slides: Slide[]): Promise<void> {
    const ids = new Set(slides.map(({ stage }) => stage?.scene).filter((id) => id !== undefined));
    await Promise.all(Array.from(ids, (id) => this.load(id)));
  }

  of({ stage }: Slide): Scene | undefined {
    return stage && this.#loaded.get(stage.scene);
  }

  isUnknownOn({ stage }: Slide): boolean {
    return !!stage && this.#loaded.has(stage.scene) && !this.#loaded.get(stage.scene);
  }
}
