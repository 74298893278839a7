/**
 * The formulas in a page's text. The site's are typeset by the build. The single file holds KaTeX
 * anyway, so it carries them as TeX, which is far smaller, and typesets a page when it opens.
 */
import katex from 'katex';
import { mathOptions } from '../../ui/math-options.ts';
import type { Page } from './page.ts';

const typesetNow = (tex: string) =>
  katex.renderToString(tex, mathOptions()).replace('<span', '$& translate="no"');

/** Marks a formula for `withMathsTypeset`. */
export const typesetLater = (tex: string) => `<tex>${tex}</tex>`;

const typesetMarked = (html: string) =>
  html.replace(/<tex>(.*?)<\/tex>/gs, (_, tex: string) => typesetNow(tex));

export function withMathsTypeset(page: Page): Page {
  const glossary = page.glossary?.map(({ key, html }) => ({ key, html: typesetMarked(html) }));
  return { ...page, html: typesetMarked(page.html), glossary };
}
