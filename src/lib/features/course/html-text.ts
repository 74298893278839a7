import { unescape } from 'html-escaper';

/** The words of some HTML of a page, without the source of its formulas. */
export const textOfHtml = (html: string) =>
  unescape(
    html
      .replace(/<math\b.*?<\/math>/gs, '')
      .replace(/<\/(button|summary|p)>/g, ' ')
      .replace(/<[^>]*>/g, ''),
  );
