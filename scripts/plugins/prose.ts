/** What a lesson in TypeScript adds to the dialect: its glossary, its listings and its plan. */
import { escape } from 'html-escaper';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { picturesIn } from '../../src/cli/own-folder.ts';
import { InputError } from '../../src/lib/base/input-error.ts';
import type { Page } from '../../src/lib/features/course/page.ts';
import { readLecture } from '../../src/lib/features/lecture/format.ts';
import {
  isOutside,
  newTabLink,
  pageAt,
  pageAttributes,
  pageLink,
  type Link,
  type LinkTags,
} from '../../src/lib/features/markdown/links.ts';
import { render, type RenderContext } from '../../src/lib/features/markdown/render.ts';
import { mainFunctionOf, readListing, sampleFor } from './listings.ts';

interface LessonPlace {
  /** The page's id. */
  id: string;
  /** The folders of the lesson and of the page. */
  lessonFolder: string;
  pageFolder: string;
  glossary: Record<string, string>;
  typesetLater: RenderContext['typesetLater'];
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
export function proseRenderer({
  id,
  lessonFolder,
  pageFolder,
  glossary,
  typesetLater,
}: LessonPlace) {
  const links: Page['links'] = [];
  const terms: Page['terms'] = [];
  const pathOf = (listing: string) => join(lessonFolder, 'listings', listing);
  const sourceOf = (listing: string) => readListing(pathOf(listing)).source;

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
    const source = isFunctionAlone ? mainFunctionOf(pathOf(file)) : sourceOf(file);
    const listing = `<pre translate="no"><code>${escape(source)}</code></pre>`;
    const input = sampleFor(pathOf(file));
    if (!input) return listing;
    const keys = new URLSearchParams({ program: sourceOf(file), input });
    return `${listing}<p class="to-lab"><a ${pageAttributes('lab/table', keys)}>Open in the lab</a></p>`;
  }

  function planHtml(): string {
    const plan = planOf(readFileSync(join(lessonFolder, 'lecture.md'), 'utf8'));
    const button = (keys: string, words: string) =>
      `<a class="button" ${pageAttributes('lecture', `plan=${id.split('/')[0]}${keys}`)}>${words}</a>`;
    return `<p class="actions">${button('&present', 'Present this lecture')} ${button('', 'Copy and change it')}</p>${block(plan)}`;
  }

  const context: RenderContext = {
    isPage: true,
    findPicture: picturesIn(pageFolder).findPicture,
    linkTags,
    typesetLater,
    insertHtml(address) {
      const [, file, part] = address.match(/^listing:([^#]+)(#function)?$/) ?? [];
      if (file) return listingHtml(file, !!part);
      return address === 'plan:' ? planHtml() : undefined;
    },
  };

  function htmlOf(markdown: string, isOneLine: boolean): string {
    const { html, problems } = render(markdown, context, { isOneLine });
    if (problems.length > 0) throw new Error(`${id}: ${problems[0].message}`);
    return html;
  }
  const block = (markdown: string) => htmlOf(markdown, false);
  const inline = (markdown: string) => htmlOf(markdown, true);
  return { links, terms, block, inline };
}
