/** A SPLICE host, as a store for the work on one practice chapter. */
import { Version1Set, readRecord } from '$lib/progress/read-record';
import { emptyRecord, type ProgressRecord } from '$lib/progress/record';
import type { ProgressStore } from '$lib/progress/store';
import { InputError } from '$lib/base/input-error';
import * as v from 'valibot';
import { hearParent, tellParent } from './parent';

/** The set worked on last, with the whole record beside it. A set alone is read too. */
const State = v.intersect([
  Version1Set,
  v.object({ seed: v.pipe(v.number(), v.integer()), record: v.optional(v.unknown()) }),
]);
const Response = v.object({
  subject: v.literal('SPLICE.getState.response'),
  message_id: v.optional(v.string()),
  state: v.union([State, v.pipe(v.string(), v.parseJson(), State)]),
});

const newId = () => `chalktrace-${Math.random().toString(36).slice(2)}`;

function workIn({ record, ...set }: v.InferOutput<typeof State>): ProgressRecord {
  try {
    if (record) return readRecord(JSON.stringify(record));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return { ...emptyRecord(), sets: [set] };
}

export class SpliceStore implements ProgressStore {
  #scene?: string;
  #sent?: string;
  /** While the host's own state is taken in. Merely opening a page is no attempt to report. */
  #isEcho = false;

  /**
   * Reports on a chapter from now on, and asks for earlier work, until the result is called.
   * `onwork` is given that work, and the seed of the set that was worked on last.
   */
  connect(scene: string, onwork: (work: ProgressRecord, seed: number) => void): () => void {
    [this.#scene, this.#sent] = [scene, undefined];
    const id = newId();
    const stop = hearParent(Response, ({ message_id = id, state }) => {
      if (message_id !== id || state.scene !== scene) return;
      this.#isEcho = this.#sent === undefined;
      onwork(workIn(state), state.seed);
      this.#isEcho = false;
    });
    tellParent({ subject: 'SPLICE.getState', message_id: id });
    return stop;
  }

  load(): ProgressRecord {
    return emptyRecord();
  }

  save({ sets: all, best }: ProgressRecord): void {
    const sets = all.filter(({ scene }) => scene === this.#scene);
    if (sets.length === 0 || !(sets[0].scene in best)) return;
    const [{ scene, seed, startedAt, marks }] = sets;
    const record = { ...emptyRecord(), sets, best: { [scene]: best[scene] } };
    if (this.#sent === JSON.stringify(record)) return;
    this.#sent = JSON.stringify(record);
    if (this.#isEcho) return;
    tellParent({
      subject: 'SPLICE.reportScoreAndState',
      message_id: newId(),
      score: best[scene],
      state: { scene, seed, startedAt, marks, record },
    });
  }
}
