import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Course } from '../course/course.svelte';
import type { Scene } from '../../stage/scene';
import type { Slide } from './format';

/** The scenes that a lecture names, fetched once each. */
export class Scenes {
  /** A scene that does not exist is here, as `undefined`. */
  readonly #loaded = new SvelteMap<string, Scene | undefined>();

  constructor(private readonly course: Course) {}

  async load(id: string): Promise<Scene | undefined> {
    const known = untrack(() => this.#loaded.get(id));
    if (known) return known;
    const { scene } = await this.course.loadParts(id).catch(() => ({ scene: undefined }));
    this.#loaded.set(id, scene);
    return scene;
  }

  async loadFor(slides: Slide[]): Promise<void> {
    const ids = new Set(slides.flatMap(({ stage }) => stage?.scene ?? []));
    await Promise.all(Array.from(ids, (id) => this.load(id)));
  }

  of({ stage }: Slide): Scene | undefined {
    return stage && this.#loaded.get(stage.scene);
  }

  isUnknownOn({ stage }: Slide): boolean {
    return !!stage && this.#loaded.has(stage.scene) && !this.#loaded.get(stage.scene);
  }
}
