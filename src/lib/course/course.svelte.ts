import { createContext } from 'svelte';
import type { Host } from '../stage/host';
import type { Language } from '../stage/scene';
import type { Lesson } from './page';

/** How pages are addressed: by path on the site, by fragment in the single file. */
export interface Router {
  /** `id` is empty for the home page. */
  href(id: string, fragment?: string): string;
  go(id: string, fragment?: string): void;
  /** Rewrites the address without adding to the history. */
  replace(href: string): void;
}

/** What all pages of the course share. */
export class Course implements Host {
  language = $state<Language>('cpp');

  constructor(
    readonly lessons: Lesson[],
    readonly router: Router,
    readonly spawnWorker: () => Promise<Worker>,
  ) {}

  address(sceneId: string, params: URLSearchParams): string {
    return new URL(this.router.href(sceneId, String(params)), location.href).href;
  }
}

export const [getCourse, setCourse] = createContext<Course>();
