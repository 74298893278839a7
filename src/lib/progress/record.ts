/** A student's progress as it is stored and exported. `docs/progress.md` describes the format. */
export interface ProgressRecord {
  format: typeof FORMAT;
  version: typeof VERSION;
  /** When progress was last reset. Of two records, the one reset later replaces the other. */
  resetAt: number;
  read: string[];
  /** Where the student last was, one for each lesson. */
  places: Bookmark[];
  /** The best score in each practice chapter, from 0 to 1. */
  best: Record<string, number>;
  /** The set that was worked on last comes first. */
  sets: SetWork[];
  predictions: PredictionWork[];
}

export interface Bookmark {
  page: string;
  fragment: string;
  at: number;
}

/** One run through a practice set. */
export interface SetWork {
  scene: string;
  seed: number;
  /** How often the set had been started again. Work on the same run adds up, wherever it is done. */
  run: number;
  startedAt: number;
  workedAt: number;
  /** One of `MARKS` for each question. */
  marks: string;
  drafts: AnswerDraft[];
}

/** What was last typed or picked for a question, which counts from 0. */
export interface AnswerDraft {
  question: number;
  text: string;
  at: number;
}

/** The latest run through one trace in predict mode. */
export interface PredictionWork {
  scene: string;
  /** A fingerprint of all that the trace depends on. */
  input: string;
  run: number;
  /** The ids of the questions answered or passed over, and of those right first time. */
  asked: string[];
  right: string[];
  /** The steps that the student has gone forward over, and whose answers have therefore been seen. */
  seen: StepRange[];
}

export type StepRange = [from: number, to: number];

export const FORMAT = 'chalktrace-progress';
export const VERSION = 2;
/** From least to most achieved: unsolved with help 0 to 3, then right with help 2 to 0. */
export const MARKS = '0123cba';
export const LONGEST_FRAGMENT = 1000;
export const LONGEST_DRAFT = 400;

export const emptyRecord = (resetAt = 0): ProgressRecord => ({
  format: FORMAT,
  version: VERSION,
  resetAt,
  read: [],
  places: [],
  best: {},
  sets: [],
  predictions: [],
});

export const lessonOf = (page: string) => page.split('/')[0];

/** How many of a set's questions are answered rightly, or shown. */
export const settledIn = ({ marks }: SetWork) => marks.replace(/[012]/g, '').length;
export const isFinished = (set: SetWork) => settledIn(set) === set.marks.length;

/** Whether a record holds more than which pages were read. */
export const hasAnswers = ({ sets, predictions }: ProgressRecord) =>
  sets.length > 0 || predictions.length > 0;
