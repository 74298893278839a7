import * as v from 'valibot';
import { MOST_SEED } from '../base/random';
import { InputError } from '../base/input-error';
import {
  FORMAT,
  LONGEST_DRAFT,
  LONGEST_FRAGMENT,
  MARKS,
  VERSION,
  type ProgressRecord,
} from './record';

/** The record was written by a later release. It is not damaged, so it must be left as it is. */
export class NewerVersionError extends InputError {}

export const MOST_RECORD_BYTES = 2 ** 20;
export const bytesIn = (text: string) => new TextEncoder().encode(text).length;

function checkRecordSize(bytes: number): void {
  if (bytes > MOST_RECORD_BYTES) {
    throw new InputError('It is over the limit of 1 MiB for a progress file.');
  }
}

/** Each message completes "… must be". */
const number = (most = Number.MAX_SAFE_INTEGER) =>
  v.message(v.pipe(v.number(), v.minValue(0), v.maxValue(most)), `a number from 0 to ${most}`);
const text = (pattern: RegExp, rule: string) =>
  v.message(v.pipe(v.string(), v.regex(pattern)), rule);
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'a list');
const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, ({ input }) => (input === undefined ? 'present' : 'an object'));

const PageId = text(/^[a-z][\w-]{0,60}(\/[\w-]{1,60})?$/, 'a page, such as memory/table');
const Name = text(/^.{1,100}$/, 'a short name');

const VERSION_1_SET_FIELDS = {
  scene: PageId,
  seed: number(MOST_SEED),
  startedAt: number(),
  marks: text(new RegExp(`^[${MARKS}]{0,100}$`), `made of the marks ${MARKS}`),
};

/** A set as version 1 held it: only its latest run, with nothing typed. */
export const Version1Set = v.pipe(
  object(VERSION_1_SET_FIELDS),
  v.transform((set) => ({ ...set, run: 0, workedAt: set.startedAt, drafts: [] })),
);

const Draft = object({
  question: number(),
  text: text(new RegExp(`^.{0,${LONGEST_DRAFT}}$`, 's'), `at most ${LONGEST_DRAFT} characters`),
  at: number(),
});

const RECORD_FIELDS = {
  format: v.literal(FORMAT),
  resetAt: number(),
  read: list(PageId),
  places: list(
    object({
      page: PageId,
      fragment: text(new RegExp(`^[\\w%&=+*.-]{0,${LONGEST_FRAGMENT}}$`), 'the keys of a link'),
      at: number(),
    }),
  ),
  best: v.record(PageId, number(1), 'an object'),
};

const StoredRecord = v.variant(
  'version',
  [
    object({ ...RECORD_FIELDS, version: v.literal(1), sets: list(Version1Set) }),
    object({
      ...RECORD_FIELDS,
      version: v.literal(VERSION),
      sets: list(
        object({ ...VERSION_1_SET_FIELDS, run: number(), workedAt: number(), drafts: list(Draft) }),
      ),
      predictions: list(
        object({
          scene: PageId,
          input: Name,
          run: number(),
          asked: list(Name),
          right: list(Name),
          seen: list(v.tuple([number(), number()], 'two steps')),
        }),
      ),
    }),
  ],
  `from 1 to ${VERSION}`,
);

function parse(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new InputError('It is not JSON, or it is cut short.');
  }
}

/** Checks every part of a record of any version. Throws an `InputError` that names the part. */
export function readRecord(json: string): ProgressRecord {
  checkRecordSize(json.length);
  const data = parse(json);
  if (!v.is(v.object({ format: v.literal(FORMAT), version: v.optional(v.unknown()) }), data)) {
    throw new InputError('It is not a Chalktrace progress file.');
  }
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new NewerVersionError(
      `It is of version ${data.version}, from a newer Chalktrace than this one.`,
    );
  }
  const { success, output, issues } = v.safeParse(StoredRecord, data, { abortEarly: true });
  if (!success)
    throw new InputError(`Its “${v.getDotPath(issues[0])}” must be ${issues[0].message}.`);
  return { predictions: [], ...output, version: VERSION };
}
