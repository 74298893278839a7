import { untrack } from 'svelte';
import type { ProgramRunner } from '../../languages';
import type { Scene } from '../../stage/scene';
import type { Activity } from '../../trace/program-run';
import { sceneOfDraft } from '../editorial/draft';
import { proofread, type Proof } from '../editorial/proofread/proofread';
import { Runs } from '../editorial/proofread/runs';
import { sceneAfterEdit } from '../editorial/stage/after-edit';
import type { Editorial } from '../editorial/text/editorial';

const TYPING_PAUSE_MS = 400;

/** Proofreads the editorial that is being written: first for its pictures, and then in full. */
export class Proofreader {
  readonly #runs: Runs;
  #proof = $state.raw<Proof>();
  #scene = $state.raw<Scene>();
  #activity = $state.raw<Activity>();
  /** The editorial that has been read in full. */
  #finished = $state.raw<Editorial>();

  constructor(runner: ProgramRunner) {
    this.#runs = new Runs(runner.run);
  }

  /** The latest, which may be of the text before the last few keys. */
  get proof(): Proof | undefined {
    return this.#proof;
  }

  get scene(): Scene | undefined {
    return this.#scene;
  }

  get activity(): Activity | undefined {
    return this.#activity;
  }

  isDoneWith(editorial: Editorial): boolean {
    return this.#finished === editorial;
  }

  /** Starts after a pause in the typing. Returns a function that stops the reading. */
  start(editorial: Editorial): () => void {
    const control = new AbortController();
    const read = () =>
      this.#read(editorial, control.signal).catch((error: unknown) => {
        if (!control.signal.aborted) throw error;
      });
    const timer = setTimeout(read, untrack(() => this.#proof) ? TYPING_PAUSE_MS : 0);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }

  /** For another document, of which the last one's proof says nothing. */
  forget(): void {
    this.#proof = undefined;
    this.#scene = undefined;
  }

  /** The proof of this very text, for a file to carry. */
  proofOf(editorial: Editorial): Promise<Proof> {
    return proofread(editorial, this.#runs);
  }

  async #read(editorial: Editorial, signal: AbortSignal): Promise<void> {
    const onactivity = (activity: Activity) => {
      if (!signal.aborted) this.#activity = activity;
    };
    for (const isQuick of [true, false]) {
      const proof = await proofread(editorial, this.#runs, {
        isQuick,
        monitor: { signal, onactivity },
      });
      signal.throwIfAborted();
      this.#proof = proof;
      this.#scene = sceneAfterEdit(this.#scene, sceneOfDraft(editorial, proof));
    }
    this.#activity = undefined;
    this.#finished = editorial;
  }
}
