import type { Component } from 'svelte';
import type { Scene } from '../../stage/scene';

/** A chapter's closing question. Its texts are HTML from the build. */
export interface Check {
  ask: string;
  choices: { text: string; name?: string; why: string; right: boolean }[];
}

export interface PageEntry {
  /** `memory` for a lesson's opening, `memory/table` for its other pages. */
  id: string;
  title: string;
  summary: string;
}

/** One Markdown file, rendered. */
export interface Page extends PageEntry {
  html: string;
  check?: Check;
  /** Where its prose points. */
  links: { page: string; fragment: string }[];
  /** On a lesson's opening: the chapter and link that the home page shows alive. */
  showcase?: string;
}

export interface Lesson extends PageEntry {
  /** It has practice, and so a SCORM package. */
  isGraded: boolean;
  chapters: PageEntry[];
  /** Pages outside the run of chapters, such as the teacher's. */
  extras: PageEntry[];
  showcase: { id: string; fragment: string };
}

/** How many lessons' showcases come with the home page. The others come when they are in view. */
export const FIRST_SHOWCASES = 2;

/** The code that goes with a page's text. */
export interface PageParts {
  scene?: Scene;
  /** For a page with no scene: drawn above an opening's text, and under any other's. */
  Insert?: Component;
}

/** A page's lesson, and its neighbours in the run from the opening to the last chapter. */
export function placeOf(lessons: Lesson[], id: string) {
  const lesson = lessons.find((one) => one.id === id.split('/')[0]);
  const run: PageEntry[] = lesson ? [lesson, ...lesson.chapters] : [];
  const number = run.findIndex((entry) => entry.id === id);
  const neighbour = (offset: number): PageEntry | undefined =>
    number < 0 ? undefined : run[number + offset];
  return { lesson, number, previous: neighbour(-1), next: neighbour(1) };
}
