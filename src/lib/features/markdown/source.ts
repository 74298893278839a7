import type { Pictures } from './pictures.ts';

/** An editorial or a lecture, as its author has it. */
export interface DocumentSource {
  markdown: string;
  pictures: Pictures;
  /** The texts of the files that its fences name. */
  files?: Record<string, string>;
}

export const MOST_CHARACTERS = 1_000_000;

export const linesOf = (markdown: string) => markdown.replace(/^\ufeff/, '').split(/\r\n?|\n/);
