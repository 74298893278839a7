import type { SetWork } from '../progress/record';
import type { AnswerReport } from '../quiz/quiz.svelte';
import type { SetReport } from './practice.svelte';
import type { Language } from './scene';

/** The build's `chalktrace.html`, which has `chalktrace.js` beside it. */
export interface SingleFile {
  address(): string;
  read(): Promise<string>;
}

/** What a stage needs from wherever it stands: the site, the single file or the element. */
export interface Host {
  /** The full address of a scene in a state. */
  address(sceneId: string, params: URLSearchParams): string;
  spawnWorker(): Promise<Worker>;
  singleFile: SingleFile;
  /** The language of the code pane. Reactive, and shared by the host's stages. */
  language: Language;
  /** Whether the page is someone else's, which a link must not navigate away from. */
  isGuest?: boolean;
  /** `score` comes with an answer in a practice set. */
  onanswer?(sceneId: string, report: AnswerReport, score?: number): void;
  /** Earlier work on a practice set. */
  workOn?(sceneId: string, seed: number): SetWork | undefined;
  onscore?(report: SetReport): void;
}

/** A single file that is fetched when it is wanted. */
export const singleFileAt = (address: () => string): SingleFile => ({
  address,
  async read() {
    const response = await fetch(address());
    if (!response.ok) throw new Error(`${address()} answered ${response.status}.`);
    return response.text();
  },
});
