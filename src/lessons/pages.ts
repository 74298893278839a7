import type { Lesson, PageEntry } from '$lib/features/course/page';
import listed from 'catalogue:lessons';
import written from 'catalogue:pages';
import { editorialPages } from './editorial-pages';

export const pages = new Map([...written, ...editorialPages]);

const entriesOf = (ids: string[]): PageEntry[] =>
  ids
    .flatMap((id) => pages.get(id) ?? [])
    .map(({ id, title, summary, problem, runsPrograms }) => ({
      id,
      title,
      summary,
      problem,
      runsPrograms,
    }));

export const lessons = listed.map(({ id, chapters, optional, isGraded }): Lesson => {
  const others = [...pages.keys()].filter(
    (key) => key.startsWith(`${id}/`) && !chapters.includes(key),
  );
  const [name, fragment = ''] = pages.get(id)?.showcase?.split('#') ?? [];
  return {
    ...entriesOf([id])[0],
    isGraded,
    chapters: entriesOf(chapters),
    optional,
    extras: entriesOf(others),
    showcase: { id: name ? `${id}/${name}` : chapters[0], fragment },
  };
});
