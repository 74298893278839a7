/** The pages of the chapters that are one Markdown file each. */
import { memoize } from '$lib/base/memoize';
import type { Page } from '$lib/features/course/page';
import { editorialPage, pageFinderFor } from '$lib/features/editorial/page/page';
import { editorialOf, type RecordedEditorial } from '$lib/features/editorial/recorded';
import { pictureFinderFor } from '$lib/features/markdown/pictures';
import editorials from 'catalogue:editorials';

const files = [...editorials.keys()].map((id) => ({ id, path: `${id}.md` }));

/** A page's text is set when it is first asked for, so that the script starts no slower for them all. */
function pageOf(id: string, recorded: RecordedEditorial): Page {
  const set = memoize((file: RecordedEditorial) => {
    const place = {
      id,
      findPicture: pictureFinderFor({}),
      pageOfFile: pageFinderFor(`${id}.md`, files),
    };
    const { page, problems } = editorialPage(editorialOf(file), place);
    if (problems.length > 0)
      throw new Error(`${id}.md:${problems[0].line}: ${problems[0].message}`);
    return page;
  });
  return {
    id,
    title: recorded.title,
    summary: recorded.summary,
    terms: [],
    get html() {
      return set(recorded).html;
    },
    get links() {
      return set(recorded).links;
    },
  };
}

export const editorialPages = new Map(
  [...editorials].map(([id, recorded]) => [id, pageOf(id, recorded)]),
);
