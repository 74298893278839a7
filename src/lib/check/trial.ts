/** One run of a solution, judged. */
import { fileOf, type Layout, type Problem } from './problem';

export interface Execution {
  output: string;
  ms: number;
  /** Why it did not end by itself, and well. */
  ending?: { kind: 'crash' | 'time' | 'output'; detail: string; line?: number };
}

/** Runs the solution on an input. */
export type Execute = (input: string) => Promise<Execution>;

export type FaultKind = 'wrong' | 'missing' | 'extra' | 'unreadable' | 'crash' | 'time';

export interface Fault {
  kind: FaultKind;
  /** The case that it is about, where the output can tell. */
  at?: number;
  got?: string;
  detail?: string;
  line?: number;
}

export interface Trial {
  cases: string[];
  answers: string[];
  ms: number;
  fault?: Fault;
}

const LONGEST_QUOTED = 120;

/** One a line; or like a judge, with any spaces between, if that makes the count right. */
export function answersIn(output: string, count: number): string[] {
  const lines = output
    .replace(/^\ufeff/, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const words = lines.length < count ? output.trim().split(/\s+/) : [];
  return words.length === count && words[0] ? words : lines;
}

/** Safe for a terminal, and short. */
export const excerpt = (text: string) =>
  (text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text).replace(
    /[\p{Cc}\p{Cf}]/gu,
    '\ufffd',
  );

/** With a full stop, unless it ends as a sentence does. */
export const stopped = (text: string) => text.replace(/(?<![.?!…])$/, '.');

export function faultIn(problem: Problem, cases: string[], answers: string[]): Fault | undefined {
  const quoted = () => excerpt(answers.slice(0, 5).join(' ⏎ '));
  if (answers.length > cases.length) return { kind: 'extra', got: quoted() };
  const unread = answers.findIndex((answer) => !problem.isReadable(answer));
  if (unread >= 0) return { kind: 'unreadable', at: unread, got: excerpt(answers[unread]) };
  if (answers.length < cases.length) return { kind: 'missing', got: quoted() };
  const expected = problem.answersTo(cases);
  const at = answers.findIndex((answer, index) => !problem.isRight(answer, expected[index]));
  return at < 0 ? undefined : { kind: 'wrong', at, got: excerpt(answers[at]) };
}

/** A solution, with the layout that it reads. */
export class Solution {
  /** How many runs it has been given. */
  runs = 0;
  /** Its trials of one case, as the search comes back to them. */
  readonly #alone = new Map<string, Trial>();

  constructor(
    readonly problem: Problem,
    readonly layout: Layout,
    private readonly execute: Execute,
  ) {}

  async try(cases: string[]): Promise<Trial> {
    const known = cases.length === 1 && this.#alone.get(cases[0]);
    if (known) return known;
    this.runs += 1;
    const { output, ms, ending } = await this.execute(fileOf(this.layout, cases));
    const answers = answersIn(output, cases.length);
    const fault: Fault | undefined = ending
      ? {
          ...ending,
          kind: ending.kind === 'output' ? 'extra' : ending.kind,
          got: excerpt(answers.slice(0, 5).join(' ⏎ ')),
        }
      : faultIn(this.problem, cases, answers);
    const trial = { cases, answers, ms, fault };
    if (cases.length === 1) this.#alone.set(cases[0], trial);
    return trial;
  }

  /** Its answers to the first of these cases, as far as it gives any. */
  async answersTo(cases: string[]): Promise<string[]> {
    const answers: string[] = [];
    for (const some of this.layout.isCounted ? [cases] : cases.map((one) => [one])) {
      const { fault, answers: given } = await this.try(some);
      if (fault && fault.kind !== 'wrong') break;
      answers.push(...given);
    }
    return answers;
  }
}
