import type { Progress } from '../progress/progress.svelte';
import type { ProgramRunner } from '../languages';
import type { Exercise } from '../quiz/practice-set';
import type { AnswerReport } from '../quiz/quiz.svelte';
import type { LanguageId } from '../trace/program-run';

/**
 * The copies of the course that another page can embed. An address is given only if it is known to
 * exist.
 */
export interface CourseCopies {
  /** The address of a single file, for an iframe. */
  page?(): string;
  /** The address of `chalktrace.js`, for the element. */
  script?(): string;
  /** The text of `chalktrace.html`. */
  singleFile(): Promise<string>;
}

/** What a stage needs from the page that it is in: the site, the single file or the element. */
export interface Host {
  /** The full address of a scene in a state. */
  address(sceneId: string, params: URLSearchParams): string;
  spawnWorker(): Promise<Worker>;
  runner: ProgramRunner;
  copies: CourseCopies;
  /** The language of the code pane. It is reactive, and all of the host's stages share it. */
  readonly language: LanguageId;
  setLanguage(language: LanguageId): void;
  /** Whether the page is someone else's, which a link must not navigate away from. */
  isGuest?: boolean;
  /** Whether the course has the page `write/`. */
  offersWriting?: boolean;
  /** Whether it is a site of someone's own editorials, whose scenes no lecture can name. */
  isEditorialSite?: boolean;
  /** `score` comes with an answer in a practice set. */
  onanswer?(sceneId: string, report: AnswerReport, score?: number): void;
  /** Reports each practice answer to a course platform. `name` is unique to the question. */
  onpractice?(name: string, exercise: Exercise, report: AnswerReport): void;
  /** Where work on the stage's questions is kept. */
  progress: Progress;
  /** What an unfinished practice set means for the student's grade, where there is one. */
  unfinishedNote?: string;
}
