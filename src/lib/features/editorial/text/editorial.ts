/** An editorial, once its Markdown has been read. `docs/authoring.md` describes the format. */
import { languageWithId } from '../../../languages';
import { requestFor } from '../../../program';
import type { Program, RunRequest } from '../../../trace/program-run';
import type { TextProblem } from '../../markdown/problem';

export const EDITORIAL_LIMITS = {
  programs: 20,
  examples: 50,
  phrases: 200,
  input: 100_000,
  fileBytes: 400_000,
};
export const FILE_TOO_LARGE = 'This file is over the limit of 400 kB for a fence.';

/** What a fence holds. `line` is that of its opening marks. */
export interface FenceText {
  text: string;
  line: number;
}

export interface ProgramSource extends Program {
  line: number;
  /** The file that it comes from, if it is not written in its fence. */
  file?: string;
}

export interface Example extends FenceText {
  name: string;
  output?: FenceText;
  /** It was written for another program. */
  isShared?: boolean;
}

/** An input on which a mistake goes wrong. */
export interface Failure {
  input: string;
  kind: 'wrong' | 'crash' | 'time';
  got: string;
  expected: string;
}

/** Where each mistake fails, by its name. */
export type Failures = Record<string, Failure | undefined>;

export interface EditorialProgram {
  name: string;
  title: string;
  role: 'solution' | 'brute' | 'mistake';
  kind: 'table' | 'game';
  /** The name of the first solution to the same problem, which may be its own. */
  solves: string;
  /** A brute force with no name is only compared, and is never on stage. */
  isStaged: boolean;
  /** One for each language. The first is shown first. */
  sources: ProgramSource[];
  /** There is at least one. The program opens on the first. */
  examples: Example[];
  /** Its examples are Calls, and it has no standard input. */
  takesCall: boolean;
  /** The lab's keys of these names, or empty. */
  call: string;
  table: string;
  view: string;
  format?: FenceText;
  failure?: Failure;
}

export interface Editorial {
  title: string;
  summary: string;
  lang?: string;
  /** The Markdown, with the lines of its front matter and its title left blank. */
  body: string;
  /** The first line of each heading that starts a slide, and its words. */
  headings: FenceText[];
  programs: EditorialProgram[];
  /** What is written in each phrase, after its `#`. */
  phrases: FenceText[];
  problems: TextProblem[];
}

/** The name by which a phrase asks for the input on which a mistake was found to fail. */
const FAILING_EXAMPLE = 'failing';

export const solutionOf = (programs: EditorialProgram[], program: EditorialProgram) =>
  programs.find(({ name }) => name === program.solves) ?? program;

/** `text` is what stands in the stage's field. */
export const typedFor = ({ takesCall, call }: EditorialProgram, text: string) =>
  takesCall ? { input: '', call: text } : { input: text, call };

/** Throws an `InputError`. */
export const plainRequestFor = (
  program: EditorialProgram,
  { language, source }: Program,
  text = '',
): RunRequest =>
  requestFor(languageWithId(language), 'plain', { program: source, ...typedFor(program, text) });

/** A mistake with no input of its own then opens on the one that it fails. */
function withFailure(program: EditorialProgram, failure?: Failure): EditorialProgram {
  if (!failure) return program;
  const isWritten = program.examples.find(({ text }) => text === failure.input);
  const failing = { name: FAILING_EXAMPLE, text: failure.input, line: program.sources[0].line };
  const own = program.examples.filter(({ isShared }) => !isShared);
  const shared = program.examples.filter((example) => example.isShared && example !== isWritten);
  const isOwn = isWritten && !isWritten.isShared;
  return { ...program, failure, examples: [...own, ...(isOwn ? [] : [failing]), ...shared] };
}

export const withFailures = (editorial: Editorial, failures: Failures): Editorial => ({
  ...editorial,
  programs: editorial.programs.map((program) =>
    withFailure(
      program,
      Object.hasOwn(failures, program.name) ? failures[program.name] : undefined,
    ),
  ),
});
