import { greatest } from 'd3-array';
import type { LanguageId } from '../trace/program-run';

/** What a page needs to know of a language. Running its programs is its worker's job. */
export interface Language {
  id: LanguageId;
  /** Matches the name of a file that holds one of its programs. */
  fileName: RegExp;
  /** Matches each line that could hardly be in another language. */
  signs: RegExp;
  /** The program in an opened file, such as the code cells of a notebook. Throws an `InputError`. */
  sourceInFile(name: string, text: string): string;
  /** Undoes what copying from a page or a chat does to a program. Every line keeps its number. */
  tidy(text: string): string;
  /** Two programs for which this is equal do the same. */
  withoutComments(text: string): string;
  /** A Call of the program with its parameters' names, for the reader to put values in. */
  suggestCall(source: string): string | undefined;
  /** Throws an `InputError` if the program does nothing until the reader gives a Call. */
  checkRunsWithoutCall(source: string): void;
  /** Whether a Call that was typed for one text is also meant for the text that replaces it. */
  callStillFits(call: string, before: string, after: string): boolean;
  /** Cuts a program into tokens. Its three groups match a comment, a literal and a keyword. */
  tokenPattern: RegExp;
  /**
   * The files that its worker starts with, in the build's folder of this `id`, with `worker.js` first.
   * Each has its rough size in bytes, for the progress bar.
   */
  runtimeFiles: Record<string, number>;
  /** The files there that few programs need. They are fetched once the worker is ready. */
  lateFiles: string[];
  /** Its files are too large to be left to the browser's cache, so they are stored for the next visit. */
  areFilesKept?: boolean;
}

/** A longer text is past the limit of a program, and no longer line is a sign. */
const LONGEST_SEARCHED = 50_000;
const LONG_LINE = /^.{200,}/gm;

const signsIn = (text: string, { signs }: Language) =>
  text.slice(0, LONGEST_SEARCHED).replace(LONG_LINE, '').replaceAll('\r', '').match(signs)
    ?.length ?? 0;

/** The language of which a text has the most signs, if it has any. */
export function likeliestLanguage(languages: Language[], text: string): Language | undefined {
  const likeliest = greatest(languages, (language) => signsIn(text, language));
  return likeliest && signsIn(text, likeliest) > 0 ? likeliest : undefined;
}

/** The language that is `named`, or else the first, unless the text has signs only of another. */
export function languageOf(languages: Language[], text: string, named?: string): Language {
  const chosen = languages.find(({ id }) => id === named) ?? languages[0];
  const isPossible = signsIn(text, chosen) > 0;
  return isPossible ? chosen : (likeliestLanguage(languages, text) ?? chosen);
}
