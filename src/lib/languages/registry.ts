/** The languages that run here. */
import type { Language } from '../program';
import type { LanguageId } from '../trace/program-run';
import { cpp } from './cpp';
import { python } from './python';

const BY_ID: Record<LanguageId, Language> = { python, cpp };

/** The first is the language of a program that shows no signs of any, and whose link names none. */
export const LANGUAGES = Object.values(BY_ID);

export const languageWithId = (id: LanguageId) => BY_ID[id];

export const languageOfFile = (name: string) =>
  LANGUAGES.find(({ fileName }) => fileName.test(name));
