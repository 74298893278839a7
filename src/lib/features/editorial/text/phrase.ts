/** The keys of an editorial's phrases and links. */
import { InputError, quote, unlessRefused } from '../../../base/input-error';
import { listed } from '../../../base/numbers';
import { keysOf } from '../../../stage/link';
import type { EditorialProgram } from './editorial';

const PHRASE_KEYS = [
  'show',
  'input',
  'call',
  'step',
  'view',
  'table',
  'grid',
  'memo',
  'language',
  'side',
  'opponent',
  'moves',
];

/** An example's name stands for its text, and in any other input `\n` is a line end. */
export function inputNamed(program: EditorialProgram, written: string): string {
  const example = program.examples.find(({ name }) => name && name === written);
  return example?.text ?? written.replaceAll('\\n', '\n');
}

/** Throws an `InputError`. */
function programShownBy(programs: EditorialProgram[], keys: URLSearchParams): EditorialProgram {
  const staged = programs.filter(({ isStaged }) => isStaged);
  const solutions = staged.filter(({ role }) => role === 'solution');
  const wanted = keys.get('show');
  const names = listed(staged.map(({ name }) => name));
  if (wanted === null && solutions.length === 1) return solutions[0];
  if (wanted === null)
    throw new InputError(
      `This phrase must say which program it shows, with show=. They are ${names}.`,
    );
  const program = staged.find(({ name }) => name === wanted);
  if (program) return program;
  throw new InputError(`There is no program called ${quote(wanted)}. This file has ${names}.`);
}

/**
 * A phrase always shows the same picture, whatever was on stage before. So it gets the program, the
 * input and the view that it leaves out. Throws an `InputError`.
 */
export function wholePhrase(programs: EditorialProgram[], written: string): URLSearchParams {
  const keys = keysOf(written);
  const unknown = [...keys.keys()].find((key) => !PHRASE_KEYS.includes(key));
  if (unknown !== undefined)
    throw new InputError(`A phrase has no key ${quote(unknown)}. It takes ${listed(PHRASE_KEYS)}.`);
  const program = programShownBy(programs, keys);
  const input = (program.takesCall && keys.get('call')) || keys.get('input');
  if (program.takesCall) keys.delete('call');
  keys.set('show', program.name);
  if (input !== null) keys.set('input', inputNamed(program, input));
  if (program.kind === 'table' && !keys.has('view')) keys.set('view', 'auto');
  return keys;
}

/** The same, or `undefined` for a phrase that the proofreader reports. */
export const phraseIfWhole = (programs: EditorialProgram[], written: string) =>
  unlessRefused(() => wholePhrase(programs, written));

/** What an author writes after the `#` for a stage's link: no key that can be left out. */
export function shortPhrase(
  programs: EditorialProgram[],
  link: URLSearchParams,
  show: string,
): string {
  const program = programShownBy(programs, new URLSearchParams({ show }));
  const isImplied =
    unlessRefused(() => programShownBy(programs, new URLSearchParams())) === program;
  const keys = new URLSearchParams(isImplied ? {} : { show });
  const input = link.get('input')?.trimEnd() ?? '';
  const example = program.examples.find(({ text }) => text === input);
  if (example !== program.examples[0]) keys.set('input', example?.name || input);
  for (const [key, value] of link)
    if (PHRASE_KEYS.includes(key) && key !== 'show' && key !== 'input') keys.set(key, value);
  return String(keys);
}
