import type { AnswerReport } from '../quiz/quiz.svelte';
import type { Language } from './scene';

/** What a stage needs from wherever it stands: the site, the single file or the element. */
export interface Host {
  /** The full address of a scene in a state. */
  address(sceneId: string, params: URLSearchParams): string;
  spawnWorker(): Promise<Worker>;
  /** The language of the code pane. Reactive, and shared by the host's stages. */
  language: Language;
  onanswer?(sceneId: string, report: AnswerReport): void;
}
