/** What follows a fence's opening marks, as in `python name=frog view=table`. */
import { InputError, quote } from '../../../base/input-error';
import { listed } from '../../../base/numbers';
import { languageOfFile } from '../../../languages';
import type { LanguageId } from '../../../trace/program-run';

const LANGUAGE_WORDS: Record<LanguageId, RegExp> = {
  python: /^(python3?|py3?|pypy3?)$/,
  cpp: /^(cpp|c\+\+|cc|cxx|c)$/,
};

const KEYS = {
  program: ['name', 'file', 'for', 'title', 'call', 'table', 'view', 'game', 'brute', 'mistake'],
  input: ['name', 'file', 'for'],
  output: ['name', 'file', 'for'],
  format: ['name', 'file', 'for'],
};
/** A fence with any of these is a program, and not only a listing. */
const PROGRAM_KEYS = ['name', 'file', 'game', 'brute', 'mistake'];

/** A key, and then its value in double quotes, in single ones, in curly ones or bare. */
const ATTRIBUTE = /([^\s=,]+)(?:\s*=\s*(?:"((?:\\.|[^"\\])*)"|'([^']*)'|“([^”]*)”|([^\s,]*)))?/g;

export type FenceKind = keyof typeof KEYS;

export interface FenceInfo {
  kind: FenceKind;
  /** A program has none if it is in a language that cannot run here. */
  language?: LanguageId;
  /** A key with no value has an empty one. */
  values: Map<string, string>;
}

/** Gives `undefined` for a fence that is only a listing. */
export function fenceInfoOf(info: string): FenceInfo | undefined {
  // Pandoc and Quarto put it all in braces.
  const bare = info.trim().replace(/^([\w+]*)\s*\{\.?(.*)\}$/, '$1 $2');
  const pairs = Array.from(bare.matchAll(ATTRIBUTE), ([, key, escaped, ...others]) => {
    const value = escaped?.replace(/\\(["\\])/g, '$1') ?? others.find((one) => one !== undefined);
    return [key.toLowerCase(), value ?? ''] as const;
  });
  const word = pairs[0]?.[1] === '' ? pairs[0][0] : '';
  const values = new Map(pairs.slice(word ? 1 : 0));
  if (word === 'input' || word === 'output' || word === 'format') return { kind: word, values };
  if (!PROGRAM_KEYS.some((key) => values.has(key))) return undefined;
  const named = Object.entries(LANGUAGE_WORDS).find(([, pattern]) => pattern.test(word));
  const language = word ? named?.[0] : languageOfFile(values.get('file') ?? '')?.id;
  return { kind: 'program', language: language as LanguageId | undefined, values };
}

/** Throws an `InputError` if a fence has a key that means nothing on it. */
export function checkKeys({ kind, values }: FenceInfo): void {
  const unknown = [...values.keys()].find((key) => !KEYS[kind].includes(key));
  if (unknown === undefined) return;
  throw new InputError(
    `This fence has no use for ${quote(unknown)}. It takes ${listed(KEYS[kind])}. A value with spaces needs quotes.`,
  );
}
