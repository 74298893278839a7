import { complaintOf, Refusal, type Complaint } from './refusal';
import { checkSize } from './text';
import type { ReportProgress, Settings, Tracer } from './tracer';

/** Everything that a trace depends on. */
export interface Job extends Settings {
  text: string;
  /** Which case of the text, from 0. */
  caseIndex: number;
}

export interface CaseRow {
  index: number;
  reading: string;
  answer?: string;
}

export interface Recording {
  trace: unknown;
  reading: string;
  caseIndex: number;
  caseCount: number;
  /** The page of cases that holds this one; empty when there is only one. */
  cases: CaseRow[];
}

export type Outcome = { recording: Recording } | { complaint: Complaint };

const CASES_A_PAGE = 100;
/** Longer text is read in a worker. */
const LONG_TEXT = 20_000;

/** Reads a job's text and records the chosen case. */
export function runJob(tracer: Tracer, job: Job, report: ReportProgress = () => {}): Outcome {
  const { reader } = tracer;
  try {
    checkSize(job.text.length);
    const inputs = reader.read(job.text, job);
    const caseIndex = Math.min(job.caseIndex, inputs.length - 1);
    const first = caseIndex - (caseIndex % CASES_A_PAGE);
    const page = inputs.length > 1 ? inputs.slice(first, first + CASES_A_PAGE) : [];
    const answers = reader.answers?.(page);
    const recording = {
      trace: tracer.record(inputs[caseIndex], job, report),
      reading: reader.describe(inputs[caseIndex]),
      caseIndex,
      caseCount: inputs.length,
      cases: page.map((input, index) => ({
        index: first + index,
        reading: reader.describe(input),
        answer: answers?.[index],
      })),
    };
    return { recording };
  } catch (error) {
    if (error instanceof Refusal) return { complaint: complaintOf(error, job.text) };
    throw error;
  }
}

/** Whether a job would hold up the page. A refusal never does. */
export function isHeavy(tracer: Tracer, job: Job): boolean {
  try {
    checkSize(job.text.length);
    if (job.text.length > LONG_TEXT) return true;
    return tracer.reader.read(job.text, job).some((input) => tracer.isHeavy?.(input, job));
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
