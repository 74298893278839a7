/** The languages that run here. */
import { InputError } from '../base/input-error';
import type { Language } from '../program';
import { LANGUAGE_NAMES, type LanguageId } from '../trace/program-run';
import { python } from './python';

export const LANGUAGES: Language[] = [python];

/** The language of a program whose link, draft or file names none. */
export const DEFAULT_LANGUAGE = python;

export function languageWithId(id: LanguageId): Language {
  const language = LANGUAGES.find((candidate) => candidate.id === id);
  if (!language) throw new InputError(`Programs in ${LANGUAGE_NAMES[id]} do not run here.`);
  return language;
}

export const languageOfFile = (name: string) =>
  LANGUAGES.find(({ fileName }) => fileName.test(name));
