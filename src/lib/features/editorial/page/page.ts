/** An editorial's text as a page of a course. */
import { escape } from 'html-escaper';
import { InputError, quote } from '../../../base/input-error';
import type { Page } from '../../course/page';
import {
  headingKeyOf,
  isOutside,
  isPhrase,
  newTabLink,
  pageAt,
  pageLink,
  type Link,
  type LinkTags,
} from '../../markdown/links';
import type { TextProblem } from '../../markdown/problem';
import { render, type RenderContext } from '../../markdown/render';
import { sceneAt } from '../../markdown/scene-address';
import type { Editorial } from '../text/editorial';
import { phraseIfWhole } from '../text/phrase';
import { actionsHtml } from './actions';
import { fenceRenderer } from './fences';

export interface PagePlace extends Pick<RenderContext, 'findPicture' | 'skipsMaths'> {
  id: string;
  /** The id of the page that is made from a file, which is named as a link of this one names it. */
  pageOfFile?(path: string): string | undefined;
  /** For a preview: all of the editorial's problems, to stand in its text. */
  problemsInPlace?: TextProblem[];
  /** A draft has no buttons that lead away from it. */
  hasActions?: boolean;
}

/** Finds the page that a link leads to. `from` is the path of the file that has the link. */
export const pageFinderFor =
  (from: string, pages: { id: string; path: string }[]) => (link: string) => {
    const addressOf = (path: string) => new URL(`file:///${encodeURI(path)}`).href;
    const base = addressOf(from);
    const wanted = URL.canParse(link, base) && new URL(link, base).href;
    return pages.find(({ path }) => addressOf(path) === wanted)?.id;
  };

/** Also gives the problems of the text, which are not among the editorial's own. */
export function editorialPage(editorial: Editorial, place: PagePlace) {
  const { id, findPicture, skipsMaths, pageOfFile, problemsInPlace, hasActions = true } = place;
  const { title, summary, lang, body, headings, programs } = editorial;

  const links: Page['links'] = [];

  function linkTags({ address, words }: Link): LinkTags {
    if (isOutside(address)) return newTabLink(address);
    if (isPhrase(address)) {
      const keys = phraseIfWhole(programs, address.slice(1));
      return keys ? pageLink({ page: id, keys }, { words, isMoment: true }) : ['<a>', '</a>'];
    }
    const heading = address.startsWith('#') && headingKeyOf(address);
    if (heading && headings.some(({ text }) => headingKeyOf(text) === heading))
      return [`<a href="#" data-heading="${heading}">`, '</a>'];
    const [path, keys = ''] = address.split('#');
    const sibling = /\.(md|markdown)$/i.test(path) && pageOfFile?.(path);
    const target = sibling
      ? { page: sibling, keys: keys.includes('=') ? keys : '' }
      : pageAt(address);
    if (target && !sibling) links.push({ page: target.page, fragment: target.keys });
    if (target) return pageLink(target, { words });
    throw new InputError(
      `The link to ${quote(address)} leads nowhere from this page, so only its words are shown.`,
    );
  }

  /** A lecture's stage has no room on a page, so it becomes a link. */
  function insertHtml(address: string, words: string): string | undefined {
    const link = sceneAt(address);
    const tags = link && pageLink({ page: link.scene, keys: link.keys }, {});
    return tags && `<p>${tags.join(escape(words) || 'Open this figure.')}</p>`;
  }

  const { html, problems, pictures } = render(
    body,
    {
      isPage: true,
      findPicture,
      skipsMaths,
      linkTags,
      insertHtml,
      fenceHtml: fenceRenderer(programs, id),
    },
    { problemsInPlace },
  );
  const page: Page = {
    id,
    title,
    summary,
    lang,
    html: hasActions ? html + actionsHtml(id, programs) : html,
    links,
    terms: [],
  };
  return { page, problems, pictures };
}
