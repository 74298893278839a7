import type { Lesson, Page, PageEntry } from '$lib/course/page';
import { byPageId } from './by-page-id';

export const pages = byPageId(
  import.meta.glob<Page>('./*/text/*.md', { import: 'default', eager: true }),
);

function entryOf(id: string): PageEntry {
  const page = pages.get(id);
  if (!page) throw new Error(`The chapter ${id} is listed, but has no Markdown file.`);
  return { id, title: page.title, summary: page.summary };
}

function lessonOf({ id, chapters = [], showcase = chapters[0] }: Page): Lesson {
  const chapterIds = chapters.map((name) => `${id}/${name}`);
  const others = [...pages.keys()].filter(
    (key) => key.startsWith(`${id}/`) && !chapterIds.includes(key),
  );
  const [name, fragment = ''] = showcase.split('#');
  return {
    ...entryOf(id),
    chapters: chapterIds.map(entryOf),
    extras: others.map(entryOf),
    showcase: { id: `${id}/${name}`, fragment },
  };
}

export const lessons = [...pages.values()]
  .filter(({ id }) => !id.includes('/'))
  .sort((one, other) => (one.order ?? 0) - (other.order ?? 0))
  .map(lessonOf);
