import type { Progress } from '../progress/progress.svelte';
import type { ProgramRunner } from '../languages';
import type { Exercise } from '../quiz/practice-set';
import type { AnswerReport } from '../quiz/quiz.svelte';
import type { LanguageId } from '../trace/program-run';

/** What another page could be given of this copy of the course. Only what is known to exist. */
export interface Copies {
  /** The address of a single file, for an iframe. */
  page?(): string;
  /** The address of `chalktrace.js`, for the element. */
  script?(): string;
  /** The text of `chalktrace.html`. */
  singleFile(): Promise<string>;
}

/** What a stage needs from wherever it stands: the site, the single file or the element. */
export interface Host {
  /** The full address of a scene in a state. */
  address(sceneId: string, params: URLSearchParams): string;
  spawnWorker(): Promise<Worker>;
  runner: ProgramRunner;
  copies: Copies;
  /** The language of the code pane. Reactive, and shared by the host's stages. */
  readonly language: LanguageId;
  setLanguage(language: LanguageId): void;
  /** Whether the page is someone else's, which a link must not navigate away from. */
  isGuest?: boolean;
  /** `score` comes with an answer in a practice set. */
  onanswer?(sceneId: string, report: AnswerReport, score?: number): void;
  /** For a platform's own report of each answer. `name` tells the question from all others. */
  onpractice?(name: string, exercise: Exercise, report: AnswerReport): void;
  /** Where work on the stage's questions is kept. */
  progress: Progress;
  /** What an unfinished practice set means for the student's grade, where there is one. */
  unfinishedNote?: string;
}
