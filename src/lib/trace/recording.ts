import type { FinishedRun, RunMonitor, RunProgram } from './program-run';
import { placeRefusal, InputError, type InputMessage } from '../base/input-error';
import { checkSize, fingerprint } from '../base/text';
import { DEFAULT_SEED, type ReportProgress, type Settings, type Tracer } from './tracer';

/** Everything that a trace depends on. */
export interface Job extends Settings {
  text: string;
  /** Which case of the text, from 0. */
  caseIndex: number;
}

export interface CaseRow {
  index: number;
  reading: string;
}

export interface Recording {
  trace: unknown;
  reading: string;
  /** Says which of two readings of the text was taken, and offers the other as a fix. */
  doubt?: InputMessage;
  /** A text that has the seed draw a similar case, if this case leaves nothing to the seed. */
  drawnText?: string;
  caseIndex: number;
  caseCount: number;
  /** The page of cases that holds this one; empty when there is only one. */
  cases: CaseRow[];
  /** The last program that had been run when this was recorded. */
  lastRun?: FinishedRun;
}

export type JobOutcome = { recording: Recording } | { refusal: InputMessage };

const CASES_A_PAGE = 100;
/** Longer text is read in a worker. */
const LONG_TEXT = 20_000;

export const firstCaseOnPage = (caseIndex: number) => caseIndex - (caseIndex % CASES_A_PAGE);

/** The options that change a job's trace and are not at their defaults, in the order of their keys. */
export function changedOptions({ options: rules = {} }: Tracer, job: Job): [string, string][] {
  return Object.keys(rules)
    .filter((key) => !rules[key].displayOnly && job.options[key] !== rules[key].initial)
    .sort()
    .map((key) => [key, job.options[key]]);
}

export const isSameTrace = (tracer: Tracer, first: Job, second: Job) =>
  first.seed === second.seed &&
  first.caseIndex === second.caseIndex &&
  Object.entries(tracer.options ?? {}).every(
    ([key, { displayOnly }]) => displayOnly || first.options[key] === second.options[key],
  ) &&
  first.text === second.text;

/**
 * Names a trace in stored progress, so it must never change. The name is made of the text and of
 * the settings that differ from their defaults, so a scene may gain options, or reorder them.
 */
export function fingerprintOf(tracer: Tracer, job: Job): string {
  const settings = changedOptions(tracer, job);
  if (job.seed !== DEFAULT_SEED) settings.push(['seed', String(job.seed)]);
  if (job.caseIndex > 0) settings.push(['case', String(job.caseIndex + 1)]);
  return fingerprint(JSON.stringify(settings) + job.text);
}

/** Reads a job's text and records the chosen case. */
export function runJob(tracer: Tracer, job: Job, report: ReportProgress = () => {}): JobOutcome {
  const { reader } = tracer;
  try {
    checkSize(job.text.length);
    let doubt: InputMessage | undefined;
    const inputs = reader.read(job.text, job, (message, fixes) => {
      doubt = { message, fixes };
    });
    const caseIndex = Math.min(job.caseIndex, inputs.length - 1);
    const first = firstCaseOnPage(caseIndex);
    const page = inputs.length > 1 ? inputs.slice(first, first + CASES_A_PAGE) : [];
    const recording = {
      trace: tracer.record(inputs[caseIndex], job, report),
      reading: reader.describe(inputs[caseIndex]),
      doubt,
      drawnText: reader.drawn?.(inputs[caseIndex]),
      lastRun: job.lastRun,
      caseIndex,
      caseCount: inputs.length,
      cases: page.map((input, index) => ({
        index: first + index,
        reading: reader.describe(input),
      })),
    };
    return { recording };
  } catch (error) {
    if (error instanceof InputError) return { refusal: placeRefusal(error, job.text) };
    throw error;
  }
}

/** The short answers to the page of cases that holds the job's case. The job must be readable. */
export function answersTo({ reader }: Tracer, job: Job): Iterable<string> {
  const first = firstCaseOnPage(job.caseIndex);
  return reader.answers?.(reader.read(job.text, job).slice(first, first + CASES_A_PAGE)) ?? [];
}

/** Whether recording a job's chosen case, or any of its cases, would hold up the page. A refused job is light. */
export function isHeavy(tracer: Tracer, job: Job, cases: 'chosen' | 'any' = 'chosen'): boolean {
  try {
    checkSize(job.text.length);
    if (job.text.length > LONG_TEXT) return true;
    const inputs = tracer.reader.read(job.text, job);
    const chosen = inputs[Math.min(job.caseIndex, inputs.length - 1)];
    return (cases === 'any' ? inputs : [chosen]).some((input) => tracer.isHeavy?.(input, job));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The function that runs a job's program before it can be recorded, if it needs one and is not refused. */
export function preparationOf({ reader, prepare }: Tracer, job: Job) {
  try {
    checkSize(job.text.length);
    return prepare?.(reader.read(job.text, job)[0], job);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Runs a job's program, if it needs that, and records the job. */
export async function recordWithRun(
  tracer: Tracer,
  job: Job,
  run: RunProgram,
  monitor: RunMonitor,
): Promise<JobOutcome> {
  try {
    const lastRun = await (tracer.prepare && preparationOf(tracer, job))?.(run, monitor);
    return runJob(tracer, { ...job, lastRun });
  } catch (error) {
    if (error instanceof InputError) return { refusal: placeRefusal(error, job.text) };
    throw error;
  }
}
