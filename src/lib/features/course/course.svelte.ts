import { createContext } from 'svelte';
import type { Host } from '../../stage/host';
import type { LanguageId } from '../../trace/program-run';
import type { Lesson, PageParts } from './page';
import type { SearchEntry } from './search-index';
import { Presenter } from '../present/presenter.svelte';

/** How pages are addressed: by path on the site, by fragment in the single file. */
export interface Router {
  /** `id` is empty for the home page. */
  href(id: string, fragment?: string): string;
  go(id: string, fragment?: string): void;
  /**
   * Rewrites the address without adding to the history. `readersKeys` says which of its keys the
   * reader set, and stays with this entry of the history.
   */
  replace(href: string, readersKeys?: readonly string[]): void;
  /** What `replace` left with this entry of the history, which outlasts a reload and Back. */
  readersKeys(): readonly string[] | undefined;
  /** Leaves the address as it is now in the history, for Back to return to. */
  remember(): void;
}

export interface CourseParts extends Omit<Host, 'address' | 'language' | 'setLanguage'> {
  lessons: Lesson[];
  router: Router;
  loadParts(pageId: string): Promise<PageParts>;
  /** A site of editorials has no search. */
  loadSearchIndex?(): Promise<SearchEntry[]>;
  /** Whether a course platform keeps the student's progress, and not this browser. */
  isOnPlatform?: boolean;
  /** The pages about the course itself that this build has, for the header and the foot. */
  footer: { id: string; title: string }[];
}

/** The pages for teachers, which a student's package leaves out. */
export const TEACHER_PAGES = [
  { id: 'write', title: 'Write an editorial' },
  { id: 'lecture', title: 'Your lecture' },
  { id: 'assign', title: 'Set homework' },
  { id: 'results', title: 'Mark homework' },
];

/** What all pages of the course share. */
export interface Course extends CourseParts, Host {
  presenter: Presenter;
}

export function createCourse(parts: CourseParts): Course {
  const { router } = parts;
  const settings = $state({ language: 'cpp' as LanguageId });
  return {
    ...parts,
    presenter: new Presenter(),
    get language() {
      return settings.language;
    },
    setLanguage: (language) => (settings.language = language),
    address: (id, params) => new URL(router.href(id, String(params)), location.href).href,
  };
}

export const [getCourse, setCourse] = createContext<Course>();
