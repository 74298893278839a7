/** What the reader has written. Each draft has a key of its own, so two tabs never overwrite each other. */
import * as v from 'valibot';
import { shortened } from '../trace/text';

const PREFIX = 'chalktrace:draft:';
export const MOST_DRAFTS = 50;

const DraftSchema = v.object({
  version: v.literal(1),
  scene: v.string(),
  program: v.string(),
  input: v.string(),
  call: v.string(),
  /** The length of an input that there was no room for, and which is stored as empty. */
  lostInput: v.optional(v.number()),
  /** The fingerprint of the program that was on stage when it was last changed or run. */
  over: v.string(),
  /** Whether it has been changed since it was last run. */
  isAhead: v.optional(v.boolean()),
  at: v.number(),
});
export type Draft = Omit<v.InferOutput<typeof DraftSchema>, 'version'> & { id: string };
export type Writing = Pick<Draft, 'program' | 'input' | 'call'>;

/** Why a draft was not stored whole. */
export type Shortfall = 'long input' | 'no room' | 'too many' | 'no storage';

const Stored = v.pipe(v.string(), v.parseJson(), DraftSchema);

export class Drafts {
  /** Those that this page has written, which it has even where the browser keeps nothing. */
  readonly #own = new Map<string, Draft>();
  /** The last input that there was no room for. Trying it at every keystroke would be slow. */
  #longInput?: string;

  /** `storage` may throw. */
  constructor(
    private readonly scene: string,
    private readonly storage: () => Storage | undefined,
  ) {}

  #stored(): Draft[] {
    try {
      return Object.entries(this.storage() ?? {}).flatMap(([key, text]) => {
        const { success, output } = key.startsWith(PREFIX)
          ? v.safeParse(Stored, text)
          : { success: false as const, output: undefined };
        return success && output.scene === this.scene
          ? { ...output, id: key.slice(PREFIX.length) }
          : [];
      });
    } catch {
      return [];
    }
  }

  /** The latest first. */
  all(): Draft[] {
    const stored = this.#stored();
    const newer = [...this.#own.values()].filter(
      ({ id, at }) => !stored.some((one) => one.id === id && one.at > at),
    );
    const others = stored.filter(({ id }) => !newer.some((one) => one.id === id));
    return [...newer, ...others].sort((one, other) => other.at - one.at);
  }

  /** `from` is the draft that was changed. If another tab has changed it too, both are kept. */
  save(writing: Writing & Pick<Draft, 'isAhead'>, over: string, from?: Draft) {
    const all = this.all();
    const isCurrent = all.some(({ id, at }) => id === from?.id && at === from.at);
    const at = Math.max(Date.now(), (all[0]?.at ?? 0) + 1);
    const id =
      from && isCurrent ? from.id : `${at.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
    const draft: Draft = { ...writing, scene: this.scene, over, at, id };
    this.#own.set(id, draft);
    const shortfall = all.length < MOST_DRAFTS || isCurrent ? this.#store(draft) : 'too many';
    return { draft, isKept: !shortfall, shortfall };
  }

  /** Where the input does not fit, stores the rest. */
  #store({ id, ...fields }: Draft): Shortfall | undefined {
    let storage: Storage | undefined;
    try {
      storage = this.storage();
    } catch {
      return 'no storage';
    }
    if (!storage) return 'no storage';
    const fits = (stored: typeof fields) => {
      try {
        storage.setItem(PREFIX + id, JSON.stringify({ version: 1, ...stored }));
        return true;
      } catch {
        return false;
      }
    };
    const { input } = fields;
    if (input !== this.#longInput && fits(fields)) return undefined;
    if (!input || !fits({ ...fields, input: '', lostInput: input.length })) return 'no room';
    this.#longInput = input;
    return 'long input';
  }

  remove({ id }: Draft): void {
    this.#own.delete(id);
    this.#longInput = undefined;
    try {
      this.storage()?.removeItem(PREFIX + id);
    } catch {
      // It was never stored.
    }
  }
}

/** A draft is known by its first line that says something of it. */
export function titleOf({ program }: Writing): string {
  const lines = program.split('\n').map((line) => line.trim());
  const line = lines.find((one) => /\w/.test(one) && !/^(import|from|#!|class Solution)/.test(one));
  const title = line?.replace(/^#\s*/, '') ?? 'Empty';
  return shortened(title, 32);
}
