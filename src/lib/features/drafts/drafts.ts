/** What the reader has written. Each draft has a key of its own, so two tabs never overwrite each other. */
import * as v from 'valibot';
import { parseStored, type StorageFailure, type WorkStorage } from '../../base/storage';
import { shortened } from '../../base/text';

const PREFIX = 'chalktrace:draft:';
/** A long input and pictures have keys of their own, so that a keystroke does not store them again. */
const PART_PREFIX = 'chalktrace:draft-part:';
const LONGEST_INPUT_WITHIN = 10_000;

const FIELDS = {
  scene: v.string(),
  program: v.string(),
  input: v.string(),
  call: v.string(),
  /** The length of an input that is not in `input`. It is lost, unless it has a key of its own. */
  lostInput: v.optional(v.number()),
  /** The fingerprint of the program that was on stage when it was last changed or run. */
  over: v.string(),
  /** Whether it has been changed since it was last run. */
  isAhead: v.optional(v.boolean()),
  at: v.number(),
};
const StoredDraft = v.object({ version: v.literal(1), ...FIELDS });
export const PicturesSchema = v.record(v.string(), v.string());

/** A draft with all its parts, as an export holds it. */
export const DraftSchema = v.object({
  ...FIELDS,
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  /** A lecture's pictures, as `data:` addresses by name. */
  pictures: v.optional(PicturesSchema),
});
export type Draft = v.InferOutput<typeof DraftSchema>;
export type Writing = Pick<Draft, 'program' | 'input' | 'call'>;
type Content = Writing & Pick<Draft, 'pictures'>;

const keysOf = (id: string) => ({
  draft: PREFIX + id,
  input: `${PART_PREFIX}${id}:input`,
  pictures: `${PART_PREFIX}${id}:pictures`,
});
const freshId = (at: number) => `${at.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const isSameWriting = (one: Writing, other: Writing) =>
  one.program === other.program && one.input === other.input && one.call === other.call;

export class Drafts {
  /** By key: the text that was last read there, and what it parsed to. */
  readonly #parsed = new Map<string, { text?: string; value: unknown }>();

  /** With no `scene`, these are the drafts of every scene. */
  constructor(
    private readonly storage: WorkStorage,
    private readonly scene?: string,
  ) {}

  /** Until this is done, long drafts are missing. */
  async load(): Promise<void> {
    await Promise.all([this.storage.load(PREFIX), this.storage.load(PART_PREFIX)]);
  }

  #read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    const text = this.storage.read(key);
    const known = this.#parsed.get(key);
    if (known && known.text === text) return known.value as Value | undefined;
    const value = parseStored(schema, text);
    this.#parsed.set(key, { text, value });
    return value;
  }

  #draftAt(id: string): Draft | undefined {
    const keys = keysOf(id);
    const stored = this.#read(keys.draft, StoredDraft);
    if (!stored || (this.scene && stored.scene !== this.scene)) return undefined;
    const { scene, program, input, call, lostInput, over, isAhead, at } = stored;
    const longInput = lostInput ? this.storage.read(keys.input) : undefined;
    const hasInput = longInput?.length === lostInput;
    return {
      id,
      scene,
      program,
      input: (hasInput && longInput) || input,
      call,
      lostInput: hasInput ? undefined : lostInput,
      over,
      isAhead,
      at,
      pictures: this.#read(keys.pictures, PicturesSchema),
    };
  }

  /** The latest first. Reactive. */
  all(): Draft[] {
    return this.storage
      .keys(PREFIX)
      .flatMap((key) => this.#draftAt(key.slice(PREFIX.length)) ?? [])
      .sort((one, other) => other.at - one.at);
  }

  /** `from` is the draft that was changed. If another tab has changed it too, both are kept. */
  save(content: Content & Pick<Draft, 'isAhead'>, over: string, from?: Draft): Draft {
    const all = this.all();
    const current = all.find(({ id, at }) => id === from?.id && at === from.at);
    const at = Math.max(Date.now(), (all[0]?.at ?? 0) + 1);
    const id = current?.id ?? freshId(at);
    const draft = { ...content, scene: this.scene ?? '', over, at, id };
    this.#store(draft, current);
    return draft;
  }

  /** Adds a draft from another browser. One that differs from the draft of its id is kept beside that. */
  add(draft: Draft): void {
    const all = this.all();
    const twin = all.find((one) => one.scene === draft.scene && isSameWriting(one, draft));
    if (twin && draft.pictures) {
      this.#store({ ...twin, pictures: { ...draft.pictures, ...twin.pictures } }, twin);
    }
    if (twin) return;
    const isTaken = all.some(({ id }) => id === draft.id);
    this.#store(isTaken ? { ...draft, id: freshId(draft.at) } : draft);
  }

  /** Writes only those parts that differ from `before`. */
  #store({ id, pictures, ...fields }: Draft, before?: Draft): void {
    const keys = keysOf(id);
    const { input } = fields;
    const isLong = input.length > LONGEST_INPUT_WITHIN;
    const storedInput = this.storage.read(keys.input);
    if (isLong && input !== storedInput) this.storage.write(keys.input, input);
    if (!isLong && storedInput !== undefined) this.storage.remove(keys.input);
    if (pictures && pictures !== before?.pictures) {
      const text = JSON.stringify(pictures);
      this.#parsed.set(keys.pictures, { text, value: pictures });
      this.storage.write(keys.pictures, text);
    }
    const stored = isLong ? { ...fields, input: '', lostInput: input.length } : fields;
    this.storage.write(keys.draft, JSON.stringify({ version: 1, ...stored }));
  }

  /** Why some part of a draft is not stored, if one is not. Reactive. */
  failureOf({ id }: Draft): StorageFailure | undefined {
    return Object.values(keysOf(id))
      .map((key) => this.storage.failureAt(key))
      .find(Boolean);
  }

  remove({ id }: Draft): void {
    for (const key of Object.values(keysOf(id))) {
      this.#parsed.delete(key);
      this.storage.remove(key);
    }
  }
}

/** A program's draft is known by its first line that says something of it. */
export function titleOf({ program }: Writing): string {
  const lines = program.split('\n').map((line) => line.trim());
  const line = lines.find((one) => /\w/.test(one) && !/^(import|from|#!|class Solution)/.test(one));
  const title = line?.replace(/^#\s*/, '') ?? 'Empty';
  return shortened(title, 32);
}
