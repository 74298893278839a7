import { unescape } from 'html-escaper';

/** The words of some HTML that the build wrote for a page, without the source of its formulas. */
export const textOfHtml = (html: string) =>
  unescape(
    html
      .replace(/<(math|tex)\b.*?<\/\1>/gs, '')
      .replace(/<\/(button|summary|p)>/g, ' ')
      .replace(/<[^>]*>/g, ''),
  );
