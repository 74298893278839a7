import { memoize } from '$lib/base/memoize';
import type { Lesson, Page, PageEntry } from '$lib/features/course/page';
import { editorialPage, pageFinderFor } from '$lib/features/editorial/page/page';
import { editorialOf, type RecordedEditorial } from '$lib/features/editorial/recorded';
import { pictureFinderFor } from '$lib/features/markdown/pictures';
import editorials from 'catalogue:editorials';
import listed from 'catalogue:lessons';
import written from 'catalogue:pages';
import { setText, type PageText } from './written-page';

const editorialFiles = [...editorials.keys()].map((id) => ({ id, path: `${id}.md` }));

function setEditorial(id: string, recorded: RecordedEditorial, skipsMaths: boolean): PageText {
  const pageOfFile = pageFinderFor(`${id}.md`, editorialFiles);
  const place = { id, findPicture: pictureFinderFor({}), pageOfFile, skipsMaths };
  const { page, problems } = editorialPage(editorialOf(recorded), place);
  if (problems.length > 0) throw new Error(`${id}.md:${problems[0].line}: ${problems[0].message}`);
  return page;
}

/** A page's text is set when it is first asked for, so that the script starts no slower for them all. */
function lazyPage(entry: PageEntry & Pick<Page, 'showcase'>, set: () => PageText): [string, Page] {
  const { id, title, summary, problem, runsPrograms, showcase } = entry;
  const textOf = memoize(set);
  const page = {
    id,
    title,
    summary,
    problem,
    runsPrograms,
    showcase,
    get html() {
      return textOf(entry).html;
    },
    get links() {
      return textOf(entry).links;
    },
    get terms() {
      return textOf(entry).terms;
    },
    get glossary() {
      return textOf(entry).glossary;
    },
  };
  return [id, page];
}

const pagesSet = ({ skipsMaths = false }) =>
  new Map([
    ...[...written.values()].map((page) => lazyPage(page, () => setText(page, skipsMaths))),
    ...[...editorials].map(([id, recorded]) =>
      lazyPage({ ...recorded, id }, () => setEditorial(id, recorded, skipsMaths)),
    ),
  ]);

export const pages = pagesSet({});

/** For a search, which reads no formula, and should not wait for them all to be typeset. */
export const pagesWithoutMaths = () => pagesSet({ skipsMaths: true });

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
