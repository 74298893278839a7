/** A SPLICE host, as a store for the work on one practice chapter. */
import { Version1Set, readRecord } from '$lib/progress/read-record';
import { emptyRecord, type ProgressRecord } from '$lib/progress/record';
import type { ProgressStore } from '$lib/progress/store';
import { InputError } from '$lib/base/input-error';
import * as v from 'valibot';
import { onParentMessage, postToParent } from './parent';

/**
 * The state that the host keeps: the set worked on last, with the whole record beside it. The
 * record may be missing.
 */
const StateSchema = v.intersect([
  Version1Set,
  v.object({ seed: v.pipe(v.number(), v.integer()), record: v.optional(v.unknown()) }),
]);
const ResponseSchema = v.object({
  subject: v.literal('SPLICE.getState.response'),
  message_id: v.optional(v.string()),
  state: v.union([StateSchema, v.pipe(v.string(), v.parseJson(), StateSchema)]),
});

const newId = () => `chalktrace-${Math.random().toString(36).slice(2)}`;

function workIn({ record, ...set }: v.InferOutput<typeof StateSchema>): ProgressRecord {
  try {
    if (record) return readRecord(JSON.stringify(record));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { ...emptyRecord(), sets: [set] };
}

export class SpliceStore implements ProgressStore {
  #scene?: string;
  #lastReported?: string;
  /**
   * True while the host's own state is being merged in. That is not reported back, as merely
   * opening a page is not an attempt.
   */
  #isLoadingHostState = false;

  /**
   * Asks the host for earlier work on a chapter, and reports on that chapter from now on. `onwork`
   * is given the work, and the seed of the set that was worked on last. Returns a function that
   * stops listening.
   */
  connect(scene: string, onwork: (work: ProgressRecord, seed: number) => void): () => void {
    this.#scene = scene;
    this.#lastReported = undefined;
    const id = newId();
    const stop = onParentMessage(ResponseSchema, ({ message_id = id, state }) => {
      if (message_id !== id || state.scene !== scene) return;
      this.#isLoadingHostState = this.#lastReported === undefined;
      onwork(workIn(state), state.seed);
      this.#isLoadingHostState = false;
    });
    postToParent({ subject: 'SPLICE.getState', message_id: id });
    return stop;
  }

  load(): ProgressRecord {
    return emptyRecord();
  }

  save({ sets: allSets, best }: ProgressRecord): void {
    const sets = allSets.filter(({ scene }) => scene === this.#scene);
    if (sets.length === 0 || !(sets[0].scene in best)) return;
    const [{ scene, seed, startedAt, marks }] = sets;
    const record = { ...emptyRecord(), sets, best: { [scene]: best[scene] } };
    if (this.#lastReported === JSON.stringify(record)) return;
    this.#lastReported = JSON.stringify(record);
    if (this.#isLoadingHostState) return;
    postToParent({
      subject: 'SPLICE.reportScoreAndState',
      message_id: newId(),
      score: best[scene],
      state: { scene, seed, startedAt, marks, record },
    });
  }
}
