/** What the programs of an editorial take from each other: examples, and a format. */
import { InputError } from '../../../base/input-error';
import { readDescription, readInput } from '../../../inputs';
import { languageWithId } from '../../../languages';
import { solutionOf, type EditorialProgram, type Example } from './editorial';

/** A LeetCode class reads no standard input, so its input fences are calls. */
export function needsCall({ sources: [{ language, source }] }: EditorialProgram): boolean {
  try {
    languageWithId(language).checkRunsWithoutCall(source);
    return false;
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

const lentBy = ({ examples }: EditorialProgram) =>
  examples.map((example): Example => ({ ...example, output: undefined, isShared: true }));

/** `lenders` are the programs whose example it may borrow, if it has none. */
function settleSolution(solution: EditorialProgram, lenders: EditorialProgram[]): void {
  const { call, examples, sources } = solution;
  solution.takesCall = (!!call && examples.every(({ text }) => !text)) || needsCall(solution);
  const [lent] = call || solution.takesCall ? [] : lenders.flatMap(lentBy);
  if (examples.length === 0) examples.push(lent ?? { name: '', text: '', line: sources[0].line });
  if (solution.takesCall) for (const example of examples) example.text ||= call;
}

/** Another program of the same problem has the solution's examples after its own. */
function settleOther(other: EditorialProgram, solution: EditorialProgram): void {
  other.takesCall = solution.takesCall;
  other.examples.push(...lentBy(solution));
  other.call ||= solution.call;
  if (!other.takesCall) return;
  // Its function may have another name than the solution's, and then a call of its own.
  for (const example of other.examples)
    if (!example.text || example.text === solution.call) example.text = other.call;
}

/** Gives every program at least one example. */
export function shareExamples(programs: EditorialProgram[]): void {
  const firsts = programs.filter(({ name, solves }) => name === solves);
  for (const [at, solution] of firsts.entries()) {
    const others = programs.filter((one) => one !== solution && one.solves === solution.name);
    const earlier = firsts
      .slice(0, at)
      .filter(({ kind, takesCall }) => kind === solution.kind && !takesCall);
    settleSolution(solution, [...others, ...earlier.slice(-1)]);
    for (const other of others) settleOther(other, solution);
  }
}

/** A file's only format also serves any other problem whose examples fit it. */
export function shareFormats(programs: EditorialProgram[]): void {
  const [only, ...more] = programs.filter(({ format }) => format);
  const description = only?.format && more.length === 0 && readDescription(only.format.text);
  for (const program of programs) {
    const { kind, examples, format } = solutionOf(programs, program);
    const fits =
      description &&
      kind === only.kind &&
      examples.every(({ text }) => readInput(description, text));
    program.format = format ?? (fits ? only.format : undefined);
  }
}
