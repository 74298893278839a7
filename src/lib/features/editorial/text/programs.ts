/** Gathers an editorial's fences into programs, each with its examples and its format. */
import { InputError, ProgramError, quote } from '../../../base/input-error';
import { grouped, listed } from '../../../base/numbers';
import { readDescription, readInput } from '../../../inputs';
import { VIEWS } from '../../../program';
import { LANGUAGE_NAMES } from '../../../trace/program-run';
import type { TextProblem } from '../../markdown/problem';
import {
  EDITORIAL_LIMITS,
  solutionOf,
  type EditorialProgram,
  type Example,
  type FenceText,
} from './editorial';
import { checkKeys, type FenceInfo, type FenceKind } from './fence-info';
import { needsCall, shareExamples, shareFormats } from './sharing';

export type EditorialFence = FenceInfo & FenceText;

const NO_CALL =
  'This class needs a call. Put one on its fence, as in call="nums = [2, 7, 9]", or in an input fence.';
const NAME = /^[\p{L}\d][\p{L}\d_.+-]{0,39}$/u;

/** The problem for an error in a fence's own text, at that line of the file. */
export function problemIn(
  fence: { line: number; file?: string },
  message: string,
  line = 0,
): TextProblem {
  if (fence.file) return { line: fence.line, message: `${fence.file}: ${message}` };
  return { line: fence.line + line, message: message.replace(/^Line \d+: /, '') };
}

function roleOf({ values }: EditorialFence): EditorialProgram['role'] {
  if (values.has('mistake')) return 'mistake';
  return values.has('brute') ? 'brute' : 'solution';
}

/** A fence's own name, or else that of its file. */
const nameOn = ({ values }: EditorialFence) =>
  values.get('name') || values.get('file')?.replace(/^.*[/\\]|\.\w+$/g, '');

class ProgramReader {
  readonly programs: EditorialProgram[] = [];
  readonly problems: TextProblem[] = [];
  /** The program of each fence that holds one. */
  readonly #programAt = new Map<EditorialFence, EditorialProgram>();
  /** For each program that names one: the solution that it belongs to. */
  readonly #wanted = new Map<EditorialProgram, string>();
  #lastExample?: { example: Example; owner: EditorialProgram };

  constructor(
    private readonly fences: EditorialFence[],
    private readonly title: string,
  ) {
    this.#forEach(['program'], (fence) => this.#addProgram(fence));
    for (const program of this.programs)
      this.#orReport(program.sources[0], () => this.#link(program));
    this.#forEach(['input', 'output'], (fence) => this.#addExample(fence));
    this.#forEach(['format'], (fence) => this.#addFormat(fence));
    shareExamples(this.programs);
    shareFormats(this.programs);
    for (const { takesCall, examples, sources, role } of this.programs)
      if (takesCall && role === 'solution' && !examples[0].text)
        this.problems.push({ line: sources[0].line, message: NO_CALL });
  }

  #orReport(place: { line: number; file?: string }, act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isInText = error instanceof ProgramError;
      this.problems.push(
        isInText
          ? problemIn(place, error.message, error.line)
          : { line: place.line, message: error.message },
      );
    }
  }

  #forEach(kinds: FenceKind[], read: (fence: EditorialFence) => void): void {
    for (const fence of this.fences.filter(({ kind }) => kinds.includes(kind)))
      this.#orReport({ line: fence.line, file: fence.values.get('file') }, () => {
        this.#orReport(fence, () => checkKeys(fence));
        read(fence);
      });
  }

  #named(name: string): EditorialProgram {
    const found = this.programs.find((program) => program.name === name);
    if (found) return found;
    throw new InputError(`There is no program called ${quote(name)}.`);
  }

  #addProgram(fence: EditorialFence): void {
    const { language, values, text, line } = fence;
    if (!language) {
      const message = 'Only Python and C++ run here, so this is only a listing.';
      this.problems.push({ line, message, isRemark: true });
      return;
    }
    const role = roleOf(fence);
    const written = nameOn(fence);
    if (written && !NAME.test(written))
      throw new InputError('A program’s name is up to 40 letters, digits, hyphens and full stops.');
    if (role === 'mistake' && !values.get('mistake'))
      throw new InputError('A mistake needs its words, as in mistake="Always the cheaper jump".');
    if (values.has('game') && language !== 'python')
      throw new InputError('A game’s moves are written in Python.');
    const view = values.get('view');
    if (view && !(VIEWS as readonly string[]).includes(view))
      throw new InputError(`The view must be ${listed([...VIEWS], 'or')}.`);

    // A brute force or a mistake that has a solution's name belongs to that solution.
    const isSolutionsName = this.fences.some(
      (other) =>
        other.kind === 'program' && roleOf(other) === 'solution' && nameOn(other) === written,
    );
    const name = role !== 'solution' && isSolutionsName ? undefined : written;
    const program = this.programs.find((one) => one.name === name) ?? this.#newProgram(fence, name);
    if (program.sources.some((source) => source.language === language))
      throw new InputError(
        `${quote(program.name)} is in ${LANGUAGE_NAMES[language]} already. Give this fence another name, or none.`,
      );
    program.sources.push({ language, source: text, line, file: values.get('file') });
    for (const key of ['call', 'table', 'view'] as const) program[key] ||= values.get(key) ?? '';
    program.title = values.get('mistake') || values.get('title') || program.title;
    const wanted = values.get('for') ?? (name ? undefined : written);
    if (wanted) this.#wanted.set(program, wanted);
    this.#programAt.set(fence, program);
  }

  #newProgram(fence: EditorialFence, name?: string): EditorialProgram {
    const role = roleOf(fence);
    const alike = this.programs.filter((other) => other.role === role);
    const ownName = name ?? `${role}-${alike.length + 1}`;
    const firstTitle = { solution: this.title, brute: 'The brute force', mistake: '' }[role];
    const program: EditorialProgram = {
      name: ownName,
      title: alike.length === 0 ? firstTitle : ownName,
      role,
      kind: fence.values.has('game') ? 'game' : 'table',
      solves: ownName,
      isStaged: role !== 'brute' || !!name,
      sources: [],
      examples: [],
      takesCall: false,
      call: '',
      table: '',
      view: '',
    };
    this.programs.push(program);
    return program;
  }

  /** The last of some programs that has a fence before a line, or else the first of them. */
  #nearest(line: number, candidates: EditorialProgram[]): EditorialProgram | undefined {
    const placed = [...this.#programAt].filter(([, program]) => candidates.includes(program));
    return placed.findLast(([fence]) => fence.line < line)?.[1] ?? candidates[0];
  }

  #link(program: EditorialProgram): void {
    const wanted = this.#wanted.get(program);
    if (!wanted && program.role === 'solution') return;
    const solutions = this.programs.filter(
      ({ role, kind }) => role === 'solution' && kind === program.kind,
    );
    const solution = wanted
      ? this.#named(wanted)
      : this.#nearest(program.sources[0].line, solutions);
    if (!solution || !solutions.includes(solution))
      throw new InputError('This program has no solution to be compared with. Give one a name=.');
    program.solves = solution.solves;
  }

  #ownerOf({ values, line }: EditorialFence, candidates: EditorialProgram[]): EditorialProgram {
    const wanted = values.get('for');
    const owner = wanted ? this.#named(wanted) : this.#nearest(line, candidates);
    if (owner) return owner;
    throw new InputError('This fence belongs to no program. Give a python or cpp fence a name=.');
  }

  #addExample(fence: EditorialFence): void {
    const { kind, text, line, values } = fence;
    const nearest = this.#ownerOf(fence, this.programs);
    const owner = nearest.role === 'brute' ? solutionOf(this.programs, nearest) : nearest;
    const name = values.get('name');
    if (kind === 'output') return this.#addOutput(fence, owner);
    if (text.length > EDITORIAL_LIMITS.input)
      throw new InputError(
        `This input is over the limit of ${grouped(EDITORIAL_LIMITS.input)} characters.`,
      );
    if (owner.examples.some((example) => example.name && example.name === name))
      throw new InputError(
        `${quote(owner.name)} has an input called ${quote(name ?? '')} already.`,
      );
    const example = { name: name ?? '', text, line };
    owner.examples.push(example);
    this.#lastExample = { example, owner };
  }

  #addOutput({ text, line, values }: EditorialFence, owner: EditorialProgram): void {
    const last = this.#lastExample;
    const named = owner.examples.find(({ name }) => name && name === values.get('name'));
    const isForLast = last?.owner === owner && !last.example.output;
    if (!named && !isForLast && owner.examples.length > 0)
      throw new InputError('This output has no input before it.');
    // A program may need no input, or show its output on the input of the solution before it.
    const borrowed = owner.call ? '' : (last?.example.text ?? '');
    const example: Example =
      named ?? (isForLast ? last.example : { name: '', text: borrowed, line });
    if (!owner.examples.includes(example)) owner.examples.push(example);
    example.output = { text, line };
  }

  #addFormat(fence: EditorialFence): void {
    const { text, line, values } = fence;
    const named = this.programs.find(({ name }) => name === values.get('name'));
    const solution = solutionOf(this.programs, named ?? this.#ownerOf(fence, this.programs));
    if (solution.format)
      throw new InputError(
        `${quote(solution.name)} has a format already. Name this one’s program with for=.`,
      );
    if (solution.call || needsCall(solution))
      throw new InputError(
        'A format describes standard input, and this program has a call instead.',
      );
    const description = readDescription(text);
    solution.format = { text, line };
    if (description.doubt) this.problems.push({ line, message: description.doubt, isRemark: true });
    for (const example of solution.examples.filter(
      (one) => one.text && !readInput(description, one.text),
    )) {
      const message = `This input is outside the limits of the format on line ${line}, or is laid out otherwise.`;
      if (solution.kind === 'table')
        this.problems.push({ line: example.line, message, isRemark: true });
    }
  }
}

export function readPrograms(fences: EditorialFence[], title: string) {
  const { programs, problems } = new ProgramReader(fences, title);
  return { programs, problems };
}
