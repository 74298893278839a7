import { readLecture } from '../features/lecture/format';
import { pictureFinderFor, type Pictures } from '../features/markdown/pictures';
import { byLine } from '../features/markdown/problem';
import { LectureRenderer } from '../features/lecture/renderer';

export const DOT = 'data:image/png;base64,AAAA';

export const rendererWith = (pictures: Pictures = {}) =>
  new LectureRenderer({
    findPicture: pictureFinderFor(pictures),
    addressOf: (page, keys) => `/${page}/#${keys}`,
  });

export const set = (markdown: string, pictures?: Pictures) =>
  rendererWith(pictures).render(readLecture(markdown));

export const bodyOf = (markdown: string, pictures?: Pictures) =>
  set(markdown, pictures).slides[0].bodyHtml;

export const errorLinesOf = (markdown: string) =>
  byLine(set(markdown).problems)
    .filter(({ isRemark }) => !isRemark)
    .map(({ line }) => line);

export const formulasIn = (html: string) =>
  Array.from(html.matchAll(/<annotation[^>]*>([^<]*)/g), ([, tex]) => tex.trim());

export const lines = (...all: string[]) => all.join('\n');
