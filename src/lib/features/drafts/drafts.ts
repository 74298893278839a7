/**
 * The programs and lectures that the reader has written. Each draft has its own storage key, so two
 * tabs never overwrite each other.
 */
import * as v from 'valibot';
import { parseStored, type StorageFailure, type WorkStorage } from '../../base/storage';
import { shortened } from '../../base/text';

const PREFIX = 'chalktrace:draft:';
/** A long input and pictures have keys of their own, so that a keystroke does not store them again. */
const PART_PREFIX = 'chalktrace:draft-part:';
const LONGEST_INLINE_INPUT = 10_000;
const LONGEST_TITLE = 32;

const FIELDS = {
  scene: v.string(),
  program: v.string(),
  input: v.string(),
  call: v.string(),
  /** A comparison's texts beside `program`, by their link keys, or an editorial's files, by name. */
  others: v.optional(v.record(v.string(), v.string())),
  /**
   * The length of an input too long for `input`. In storage it marks an input that has its own key.
   * In a `Draft` it is set only if that input could not be read back.
   */
  lostInput: v.optional(v.number()),
  /** The fingerprint of the program that was on stage when the draft was last changed or run. */
  over: v.string(),
  /** Whether the draft has been changed since it was last run. */
  isAhead: v.optional(v.boolean()),
  /** When the draft was last saved, in milliseconds since 1970. */
  at: v.number(),
};
const StoredDraftSchema = v.object({ version: v.literal(1), ...FIELDS });
export const PicturesSchema = v.record(v.string(), v.string());

/** A draft with all its parts, as an export holds it. */
export const DraftSchema = v.object({
  ...FIELDS,
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,60}$/)),
  /** A lecture's pictures, as `data:` addresses by name. */
  pictures: v.optional(PicturesSchema),
});
export type Draft = v.InferOutput<typeof DraftSchema>;
export type DraftContent = Pick<Draft, 'program' | 'input' | 'call' | 'others'>;

const storageKeysOf = (id: string) => ({
  draft: PREFIX + id,
  input: `${PART_PREFIX}${id}:input`,
  pictures: `${PART_PREFIX}${id}:pictures`,
});
const newId = (at: number) => `${at.toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export const hasSameContent = (a: DraftContent, b: DraftContent) =>
  a.program === b.program &&
  a.input === b.input &&
  a.call === b.call &&
  JSON.stringify(a.others) === JSON.stringify(b.others);

export class Drafts {
  /** A cache of the text that was last read at each key, with the value that it parsed to. */
  readonly #parsed = new Map<string, { text?: string; value: unknown }>();

  /** With no `scene`, these are the drafts of every scene. */
  constructor(
    private readonly storage: WorkStorage,
    private readonly scene?: string,
  ) {}

  /** Long drafts are missing from `all` until this has resolved. */
  async load(): Promise<void> {
    await Promise.all([this.storage.load(PREFIX), this.storage.load(PART_PREFIX)]);
  }

  #read<Value>(key: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    const text = this.storage.read(key);
    const cached = this.#parsed.get(key);
    if (cached && cached.text === text) return cached.value as Value | undefined;
    const value = parseStored(schema, text);
    this.#parsed.set(key, { text, value });
    return value;
  }

  #readDraft(id: string): Draft | undefined {
    const keys = storageKeysOf(id);
    const stored = this.#read(keys.draft, StoredDraftSchema);
    if (!stored || (this.scene && stored.scene !== this.scene)) return undefined;
    const { scene, program, input, call, others, lostInput, over, isAhead, at } = stored;
    const longInput = lostInput ? this.storage.read(keys.input) : undefined;
    const hasInput = longInput?.length === lostInput;
    return {
      id,
      scene,
      program,
      input: hasInput && longInput ? longInput : input,
      call,
      ...(others && { others }),
      lostInput: hasInput ? undefined : lostInput,
      over,
      isAhead,
      at,
      pictures: this.#read(keys.pictures, PicturesSchema),
    };
  }

  /** Returns the drafts, the latest first. The result is reactive. */
  all(): Draft[] {
    return this.storage
      .keys(PREFIX)
      .flatMap((key) => this.#readDraft(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.at - a.at);
  }

  /** `previous` is the draft that was changed. If another tab has changed it too, both are kept. */
  save(
    content: DraftContent & Pick<Draft, 'pictures' | 'isAhead'>,
    over: string,
    previous?: Draft,
  ): Draft {
    const all = this.all();
    const current = all.find(({ id, at }) => id === previous?.id && at === previous.at);
    const at = Math.max(Date.now(), (all[0]?.at ?? 0) + 1);
    const id = current?.id ?? newId(at);
    const draft = { ...content, scene: this.scene ?? '', over, at, id };
    this.#store(draft, current);
    return draft;
  }

  /** Adds a draft from another browser. If its id is taken by a different draft, it gets a new id. */
  add(draft: Draft): void {
    const all = this.all();
    const duplicate = all.find(
      (stored) => stored.scene === draft.scene && hasSameContent(stored, draft),
    );
    if (duplicate && draft.pictures) {
      this.#store(
        { ...duplicate, pictures: { ...draft.pictures, ...duplicate.pictures } },
        duplicate,
      );
    }
    if (duplicate) return;
    const isTaken = all.some(({ id }) => id === draft.id);
    this.#store(isTaken ? { ...draft, id: newId(draft.at) } : draft);
  }

  /** Writes only those parts that differ from `before`. */
  #store({ id, pictures, ...fields }: Draft, before?: Draft): void {
    const keys = storageKeysOf(id);
    const { input } = fields;
    const isLong = input.length > LONGEST_INLINE_INPUT;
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

  /** Returns the reason why a part of the draft could not be stored, if any. The result is reactive. */
  failureOf({ id }: Draft): StorageFailure | undefined {
    return Object.values(storageKeysOf(id))
      .map((key) => this.storage.failureAt(key))
      .find(Boolean);
  }

  remove({ id }: Draft): void {
    for (const key of Object.values(storageKeysOf(id))) {
      this.#parsed.delete(key);
      this.storage.remove(key);
    }
  }
}

/** A draft's title is the first line of its program that is not blank or boilerplate. */
export function titleOf({ program }: DraftContent): string {
  const lines = program.split('\n').map((line) => line.trim());
  const boilerplate =
    /^(import|from|#!|class Solution|public:|using |typedef |#\s*(include|define|pragma|ifn?def|endif))/;
  const firstLine = lines.find((line) => /\w/.test(line) && !boilerplate.test(line));
  const title = firstLine?.replace(/^(#|\/[/*]+)\s*/, '') ?? 'Empty';
  return shortened(title, LONGEST_TITLE);
}
