/** What a lesson in TypeScript adds to the dialect: its glossary, its listings and its plan. */
import { escape } from 'html-escaper';
import { InputError } from '$lib/base/input-error';
import type { Page, PageEntry } from '$lib/features/course/page';
import { readLecture } from '$lib/features/lecture/format';
import {
  isOutside,
  newTabLink,
  pageAt,
  pageAttributes,
  pageLink,
  type Link,
  type LinkTags,
} from '$lib/features/markdown/links';
import { pictureFinderFor, type Pictures } from '$lib/features/markdown/pictures';
import { render, type RenderContext } from '$lib/features/markdown/render';
import type { Listing } from '$lib/stage/scene';

/** A `text.md`, with all that it names. */
export interface WrittenPage extends PageEntry, Pick<Page, 'showcase'> {
  markdown: string;
  pictures: Pictures;
  /** By their files' names. */
  listings: Record<string, Listing>;
  glossary: Record<string, string>;
  /** The lesson's lecture, if the page shows its plan. */
  lecture: string;
}

export type PageText = Pick<Page, 'html' | 'links' | 'terms' | 'glossary'>;

const linesOf = ({ lines }: Listing) =>
  lines.map(({ tokens }) => tokens.map(([text]) => text).join(''));

/** The function that holds a listing's first mark. A blank line ends it. */
function mainFunctionOf(listing: Listing): string {
  const lines = [...linesOf(listing), ''];
  const marked = listing.lines.findIndex(({ marks }) => marks.length > 0);
  const start = lines.findLastIndex((line, row) => row <= marked && /^\w/.test(line));
  return lines.slice(start, lines.indexOf('', marked)).join('\n');
}

/** The lesson's lecture, read as a plan: a note that starts in bold starts a paragraph. */
function planOf(lecture: string): string {
  const parts = readLecture(lecture).slides.flatMap(({ title, stage, notes }) => {
    const [, lead, rest] = notes.match(/^(\*\*.*?\*\*)?\s*([^]*)$/) ?? [];
    const keys = new URLSearchParams(stage?.keys);
    if (keys.has('from')) keys.set('step', keys.get('from') ?? '');
    for (const key of ['from', 'to', 'jump', 'panels']) keys.delete(key);
    return stage
      ? `${lead ? `\n\n${lead} ` : ''}[${title}](<page:${stage.scene}#${keys}>). ${rest}`
      : [];
  });
  return parts.join(' ');
}

/**
 * Links to pages and moments are gathered in `links`, for the build to check, and the glossary's
 * terms in `terms`, for the search. Any problem of a text is thrown.
 */
export function setText(page: WrittenPage, skipsMaths: boolean): PageText {
  const { id, markdown, pictures, listings, glossary, lecture } = page;
  const links: Page['links'] = [];
  const terms: Page['terms'] = [];
  const sourceOf = (file: string) => linesOf(listings[file]).join('\n');

  function linkTags({ address, words }: Link): LinkTags {
    const [, scheme, rest] = address.match(/^(term|download):(.*)$/s) ?? [];
    if (scheme === 'term') {
      if (!Object.hasOwn(glossary, rest)) throw new InputError(`"${rest}" is not in the glossary.`);
      terms.push({ key: rest, name: words.replace(/[_$]/g, '') });
      const tip = `term-${terms.length}`;
      return [
        `<span class="term"><button type="button" aria-describedby="${tip}">`,
        `</button><span role="tooltip" id="${tip}">${inline(glossary[rest])}</span></span>`,
      ];
    }
    if (scheme === 'download') {
      const file = encodeURIComponent(`${sourceOf(rest)}\n`);
      return [
        `<a download="${escape(rest)}" href="data:text/plain;charset=utf-8,${file}">`,
        '</a>',
      ];
    }
    const isMoment = address.startsWith('#');
    const target = isMoment ? { page: id, keys: address.slice(1) } : pageAt(address);
    if (!target || isOutside(address)) return newTabLink(address);
    links.push({ page: target.page, fragment: String(new URLSearchParams(target.keys)) });
    return pageLink(target, { words, isMoment });
  }

  function listingHtml(file: string, isFunctionAlone: boolean): string {
    const source = isFunctionAlone ? mainFunctionOf(listings[file]) : sourceOf(file);
    const listing = `<pre translate="no"><code>${escape(source)}</code></pre>`;
    const input = listings[file].sample;
    if (!input) return listing;
    const keys = new URLSearchParams({ program: sourceOf(file), input });
    return `${listing}<p class="to-lab"><a ${pageAttributes('lab/table', keys)}>Open in the lab</a></p>`;
  }

  function planHtml(): string {
    const button = (keys: string, words: string) =>
      `<a class="button" ${pageAttributes('lecture', `plan=${id.split('/')[0]}${keys}`)}>${words}</a>`;
    return `<p class="actions">${button('&present', 'Present this lecture')} ${button('', 'Copy and change it')}</p>${block(planOf(lecture))}`;
  }

  const context: RenderContext = {
    isPage: true,
    findPicture: pictureFinderFor(pictures),
    linkTags,
    skipsMaths,
    insertHtml(address) {
      const [, file, part] = address.match(/^listing:([^#]+)(#function)?$/) ?? [];
      if (file) return listingHtml(file, !!part);
      return address === 'plan:' ? planHtml() : undefined;
    },
  };

  function htmlOf(text: string, isOneLine: boolean): string {
    const { html, problems } = render(text, context, { isOneLine });
    if (problems.length > 0) throw new Error(`${id}: ${problems[0].message}`);
    return html;
  }
  const block = (text: string) => htmlOf(text, false);
  const inline = (text: string) => htmlOf(text, true);
  const html = block(markdown);
  const isOpening = !id.includes('/');
  const explanations = isOpening
    ? Object.entries(glossary).map(([key, text]) => ({ key, html: inline(text) }))
    : undefined;
  return { html, links, terms, glossary: explanations };
}
