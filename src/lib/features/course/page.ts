import type { Component } from 'svelte';
import type { Scene } from '../../stage/scene';
import type { DocumentSource } from '../markdown/source';

export interface PageEntry {
  /** `memory` for a lesson's opening, `memory/table` for its other pages. */
  id: string;
  title: string;
  summary: string;
  /** On a lesson's opening: the contest problem that the lesson solves. */
  problem?: string;
  /** Whether the page takes a reader's own program. */
  runsPrograms?: boolean;
}

/** One Markdown file, rendered. */
export interface Page extends PageEntry {
  html: string;
  /** The language of its text, where the author names one. */
  lang?: string;
  /** The pages and moments that its text links to, for the build to check. */
  links: { page: string; fragment: string }[];
  /** The glossary's terms that its text marks, each with the words that stand for it there. */
  terms: { key: string; name: string }[];
  /** On a lesson's opening: each term's explanation. */
  glossary?: { key: string; html: string }[];
  /** On a lesson's opening: the chapter and link that the home page plays. */
  showcase?: string;
}

export interface Lesson extends PageEntry {
  /** Whether the lesson has a practice chapter, and therefore a SCORM package. */
  isGraded: boolean;
  chapters: PageEntry[];
  /** The ids of the chapters that a reader may skip. Progress does not count them. */
  optional: string[];
  /** Pages outside the sequence of chapters, such as the teacher's. */
  extras: PageEntry[];
  showcase: { id: string; fragment: string };
}

/** The lab is kept like a lesson, but all its chapters are for the reader's own programs. */
export const isLab = ({ chapters }: Lesson) =>
  chapters.length > 0 && chapters.every(({ runsPrograms }) => runsPrograms);

/** Whether a course is one editorial and nothing else, and so has nowhere to lead. */
export const isOnePage = (lessons: Lesson[]) =>
  lessons.length === 1 && lessons[0].chapters.length === 0;

export const withoutLab = (lessons: Lesson[]) => lessons.filter((lesson) => !isLab(lesson));

/** Whether a page is a lesson's plan or its worksheet. */
export const isForTeachers = ({ id }: PageEntry) => /\/(teacher|worksheet)$/.test(id);

/** The lesson whose figure the home page plays. */
export const firstLessonOf = (lessons: Lesson[]) => withoutLab(lessons).at(0) ?? lessons[0];

/** The chapters that a reader's progress is counted in. */
export const requiredChaptersOf = ({ chapters, optional }: Lesson) =>
  chapters.filter(({ id }) => !optional.includes(id));

/** A lesson's opening, then its chapters, then its other pages. */
export const pagesOf = (lesson: Lesson): PageEntry[] => [
  lesson,
  ...lesson.chapters,
  ...lesson.extras,
];

/** The code that goes with a page's text. */
export interface PageParts {
  scene?: Scene;
  /** For an editorial: its text, to be presented. */
  source?: DocumentSource;
  /** For a page with no scene: drawn above an opening's text, and under any other's. */
  Insert?: Component;
}

/**
 * Finds a page's lesson and its neighbours. `number` is 0 for the opening, counts the chapters from
 * 1, and is -1 for any other page.
 */
export function placeOf(lessons: Lesson[], id: string) {
  const lesson = lessons.find((candidate) => candidate.id === id.split('/')[0]);
  const sequence: PageEntry[] = lesson ? [lesson, ...lesson.chapters] : [];
  const number = sequence.findIndex((entry) => entry.id === id);
  const neighbour = (offset: number): PageEntry | undefined =>
    number < 0 ? undefined : sequence[number + offset];
  return { lesson, number, previous: neighbour(-1), next: neighbour(1) };
}
