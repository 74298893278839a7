/** The texts that a comparison is given, once they have been read. */
import { InputError, PartError, ProgramError } from '../base/input-error';
import { proposeDescription, readDescription, type Description } from '../inputs';
import { LANGUAGES, languageWithId } from '../languages';
import { languageOf, likeliestLanguage, requestFor } from '../program';
import type { LanguageId, RunRequest } from '../trace/program-run';

/** The texts, by their link keys. `inputs` is a description or a Python generator. */
export const PARTS = ['mine', 'right', 'inputs', 'checker'] as const;
export type Part = (typeof PARTS)[number];
export type Texts = Record<Part, string>;

export interface Contest {
  mine: RunRequest;
  right: RunRequest;
  inputs: { description: Description } | { generator: RunRequest };
  checker?: RunRequest;
  seed: number;
}

const CANNOT_BE_USED: Record<Part, string> = {
  mine: 'Your program cannot be run.',
  right: 'The right program cannot be run.',
  inputs: 'No inputs can be made.',
  checker: 'The checking function cannot be used.',
};

const MISSING: Record<Part, string> = {
  mine: 'There is no program to test yet. Paste yours, or open its file.',
  right: 'There is no right program yet. Paste one that you trust, such as a brute force.',
  inputs: 'There is no description of the input yet. Write one, or paste a sample input.',
  checker: '',
};

/** Says which text an `InputError` is about. Any other error stays as it is. */
export function inPart(part: Part, error: unknown): unknown {
  if (!(error instanceof InputError) || error instanceof PartError) return error;
  const line = error instanceof ProgramError ? error.line : 0;
  return new PartError(`${CANNOT_BE_USED[part]} ${error.message}`, part, line);
}

export const isGenerator = (inputs: string) =>
  likeliestLanguage(LANGUAGES, inputs)?.id === 'python';

function descriptionIn(text: string): Description {
  try {
    return readDescription(text);
  } catch (error) {
    if (!proposeDescription(text)) throw error;
    const message = 'This is a sample input. Start from the description that is proposed for it.';
    throw new PartError(message, 'inputs', 1);
  }
}

/** Throws a `PartError`. */
export function readContest(
  texts: Texts,
  languages: Partial<Record<Part, LanguageId>>,
  seed: number,
): Contest {
  function read<Result>(part: Part, readText: (text: string) => Result): Result {
    if (!texts[part].trim()) throw new PartError(MISSING[part], part);
    try {
      return readText(texts[part]);
    } catch (error) {
      throw inPart(part, error);
    }
  }
  const solution = (part: Part) =>
    read(part, (program) =>
      requestFor(languageOf(LANGUAGES, program, languages[part]), 'plain', { program, input: '' }),
    );
  const python = languageWithId('python');
  const helper = (role: RunRequest['role'], program: string): RunRequest => ({
    // A checking function is never called by its own text, which the lab would ask for.
    ...requestFor({ ...python, checkRunsWithoutCall() {} }, 'plain', { program, input: '' }),
    role,
  });
  return {
    mine: solution('mine'),
    right: solution('right'),
    inputs: read('inputs', (text) =>
      languages.inputs === 'python' || isGenerator(text)
        ? { generator: helper('generator', text) }
        : { description: descriptionIn(text) },
    ),
    checker: texts.checker.trim() ? read('checker', (text) => helper('checker', text)) : undefined,
    seed,
  };
}
