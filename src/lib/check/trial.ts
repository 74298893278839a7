/** One run of a solution, judged. */
import type { Execute, Execution } from './execution';
import { fileOf, type InputLayout, type Problem } from './problem';

export type FaultKind = 'wrong' | 'missing' | 'extra' | 'unreadable' | 'crash' | 'time';

export interface Fault {
  kind: FaultKind;
  /** The index of the case at fault, where the output can tell. */
  at?: number;
  got?: string;
  detail?: string;
  line?: number;
}

export interface Trial {
  cases: string[];
  answers: string[];
  execution: Execution;
  fault?: Fault;
}

export type FailedTrial = Trial & Required<Pick<Trial, 'fault'>>;
export const hasFailed = (trial: Trial): trial is FailedTrial => !!trial.fault;

/** Whether the solution printed one readable answer a case, right or wrong. */
export const isAnswered = ({ fault }: Trial) => !fault || fault.kind === 'wrong';

const LONGEST_QUOTED = 120;
const MOST_ANSWERS_QUOTED = 5;

/** Splits output into answers: one a line, or one a word if only that gives `count` of them. */
export function answersIn(output: string, count: number): string[] {
  const lines = output
    .replace(/^\ufeff/, '')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  const words = lines.length < count ? output.trim().split(/\s+/) : [];
  return words.length === count && words[0] ? words : lines;
}

/** Cuts a program's output short, and makes it safe for a terminal. */
export const excerpt = (text: string) =>
  (text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text).replace(
    /[\p{Cc}\p{Cf}]/gu,
    '\ufffd',
  );

const quoted = (answers: string[]) => excerpt(answers.slice(0, MOST_ANSWERS_QUOTED).join(' ⏎ '));

export function faultIn(problem: Problem, cases: string[], answers: string[]): Fault | undefined {
  if (answers.length > cases.length) return { kind: 'extra', got: quoted(answers) };
  const unread = answers.findIndex((answer) => !problem.isReadable(answer));
  if (unread >= 0) return { kind: 'unreadable', at: unread, got: excerpt(answers[unread]) };
  if (answers.length < cases.length) return { kind: 'missing', got: quoted(answers) };
  const expected = problem.answersTo(cases);
  const at = answers.findIndex((answer, index) => !problem.isRight(answer, expected[index]));
  return at < 0 ? undefined : { kind: 'wrong', at, got: excerpt(answers[at]) };
}

function faultOfRun(
  problem: Problem,
  cases: string[],
  answers: string[],
  { ending, threadCrash }: Execution,
): Fault | undefined {
  const got = quoted(answers);
  if (ending) {
    const { kind, detail, line } = ending;
    return { kind: kind === 'output' ? 'extra' : kind, got, detail, line };
  }
  if (threadCrash && answers.length < cases.length) return { ...threadCrash, got, kind: 'crash' };
  return faultIn(problem, cases, answers);
}

/** A solution, with the layout that it reads. */
export class Solution {
  /** Trials of a single case are remembered, because the search comes back to them. */
  readonly #alone = new Map<string, Trial>();

  constructor(
    readonly problem: Problem,
    readonly layout: InputLayout,
    readonly execute: Execute,
  ) {}

  async try(cases: string[]): Promise<Trial> {
    const known = cases.length === 1 && this.#alone.get(cases[0]);
    if (known) return known;
    const execution = await this.execute(fileOf(this.layout, cases));
    const answers = answersIn(execution.output, cases.length);
    const fault = faultOfRun(this.problem, cases, answers, execution);
    const trial = { cases, answers, execution, fault };
    if (cases.length === 1) this.#alone.set(cases[0], trial);
    return trial;
  }

  /** The answers to these cases, up to the first that gets none. `stop` is that case's trial. */
  async answersTo(cases: string[]): Promise<{ answers: string[]; stop?: Trial }> {
    const together = this.layout.isCounted ? await this.try(cases) : undefined;
    if (together && isAnswered(together)) return { answers: together.answers };
    if (together && together.fault?.kind !== 'crash') return { answers: [] };
    const answers: string[] = [];
    for (const testCase of cases) {
      const trial = await this.try([testCase]);
      if (!isAnswered(trial)) return { answers, stop: trial };
      answers.push(...trial.answers);
    }
    return { answers };
  }
}
