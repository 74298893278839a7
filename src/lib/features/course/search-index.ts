/** What the search looks through. The site's build writes it, and the single file works it out. */
import { plainWords } from '../../base/text';
import { textOfHtml } from './html-text';
import { pagesOf, type Lesson, type Page } from './page';

/** A page, or a term of a glossary. */
export interface SearchEntry {
  kind: 'page' | 'term';
  /** The page, or the one that teaches the term. */
  pageId: string;
  title: string;
  /** All that it is called: a page's title and problem, or each wording of a term. */
  names: string[];
  /** A page's summary and headings, or a term's explanation. */
  outline: string;
  /** Each word of a page's text, once. */
  words: string;
  /** A term's explanation. */
  html?: string;
}

const hasWords = (text: string, words: string) =>
  ` ${plainWords(text).join(' ')} `.includes(` ${plainWords(words).join(' ')}`);

const wordCountOf = (text: string) => text.split(' ').length;

function pageEntry({ id, title, summary, problem, html }: Page): SearchEntry {
  const headings = html.match(/<(h2|h3|summary)>.*?<\/\1>/gs) ?? [];
  return {
    kind: 'page',
    pageId: id,
    title,
    names: problem ? [title, problem] : [title],
    outline: [summary, ...headings.map(textOfHtml)].join(' '),
    words: [...new Set(plainWords(textOfHtml(html)))].join(' '),
  };
}

/**
 * A term is taught by the first chapter that marks it or has it in its title. A name of several
 * words is exact enough to look for in the summaries too, and such a chapter comes first. A
 * term that no chapter marks goes to the first that mentions it.
 */
function teacherOf(key: string, title: string, chapters: Page[]): Page | undefined {
  const isAbout = (page: Page) => hasWords(`${page.title} ${page.summary}`, title);
  const introduces = (page: Page) =>
    page.terms.some((term) => term.key === key) || hasWords(page.title, title);
  const mentions = (page: Page) => hasWords(textOfHtml(page.html), title);
  const exact = wordCountOf(title) > 1 ? chapters.find(isAbout) : undefined;
  return exact ?? chapters.find(introduces) ?? chapters.find(mentions);
}

function termEntries(opening: Page, others: Page[]): SearchEntry[] {
  const marks = [opening, ...others].flatMap(({ terms }) => terms);
  return (opening.glossary ?? []).map(({ key, html }) => {
    const wordings = new Set(marks.filter((term) => term.key === key).map(({ name }) => name));
    // The fullest wording, and of those the shortest, which is the singular.
    const [title = key] = [...wordings].sort(
      (first, second) => wordCountOf(second) - wordCountOf(first) || first.length - second.length,
    );
    return {
      kind: 'term',
      pageId: (teacherOf(key, title, others) ?? opening).id,
      title,
      names: [...wordings, key],
      outline: textOfHtml(html),
      words: '',
      html,
    };
  });
}

/** `typeset` is for pages whose formulas were left out. */
export const searchIndexOf = (
  lessons: Lesson[],
  pages: Map<string, Page>,
  typeset = (page: Page) => page,
): SearchEntry[] =>
  lessons.flatMap((lesson) => {
    const [opening, ...others] = pagesOf(lesson).flatMap(({ id }) => pages.get(id) ?? []);
    return [...termEntries(typeset(opening), others), ...[opening, ...others].map(pageEntry)];
  });
