import { MOST_SEED } from '../trace/random';
import { Refusal } from '../trace/refusal';
import { emptyRecord, FORMAT, LONGEST_FRAGMENT, MARKS, VERSION } from './record';
import type { ProgressRecord } from './record';

/** A record that a later release wrote, and can still read. */
export class TooNew extends Refusal {}

export function checkRecordSize(bytes: number): void {
  if (bytes > 2 ** 20) throw new Refusal('It is over the limit of 1 MiB for a progress file.');
}

function refuse(place: string, rule: string): never {
  throw new Refusal(`Its “${place}” must be ${rule}.`);
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const object = (value: unknown, place: string) =>
  isObject(value) ? value : refuse(place, 'an object');

const list = <Item>(value: unknown, place: string, read: (item: unknown, at: string) => Item) =>
  Array.isArray(value)
    ? value.map((item, index) => read(item, `${place}[${index}]`))
    : refuse(place, 'a list');

const number = (value: unknown, place: string, most = Number.MAX_SAFE_INTEGER) =>
  typeof value === 'number' && value >= 0 && value <= most
    ? value
    : refuse(place, `a number from 0 to ${most}`);

const text = (value: unknown, place: string, pattern: RegExp, rule: string) =>
  typeof value === 'string' && pattern.test(value) ? value : refuse(place, rule);

const pageId = (value: unknown, place: string) =>
  text(value, place, /^[a-z][\w-]{0,60}(\/[\w-]{1,60})?$/, 'a page, such as memory/table');

const FRAGMENT = new RegExp(`^[\\w%&=+*.-]{0,${LONGEST_FRAGMENT}}$`);
const MARK_ROW = new RegExp(`^[${MARKS}]{0,100}$`);

function parse(json: string): unknown {
  try {
    return JSON.parse(json.trim());
  } catch {
    throw new Refusal('It is not JSON, or it is cut short.');
  }
}

/** Checks every part of a stored or imported record. Throws a `Refusal` that names the part. */
export function readRecord(json: string): ProgressRecord {
  checkRecordSize(json.length);
  const data = parse(json);
  if (!isObject(data) || data.format !== FORMAT) {
    throw new Refusal('It is not a Chalktrace progress file.');
  }
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new TooNew(`It is of version ${data.version}, from a newer Chalktrace than this one.`);
  }
  if (data.version !== VERSION) refuse('version', String(VERSION));
  const scores = Object.entries(object(data.best, 'best'));
  return {
    ...emptyRecord(number(data.resetAt, 'resetAt')),
    read: list(data.read, 'read', pageId),
    places: list(data.places, 'places', (item, place) => {
      const { page, fragment, at } = object(item, place);
      return {
        page: pageId(page, `${place}.page`),
        fragment: text(fragment, `${place}.fragment`, FRAGMENT, 'the keys of a link'),
        at: number(at, `${place}.at`),
      };
    }),
    best: Object.fromEntries(
      scores.map(([scene, score]) => [pageId(scene, 'best'), number(score, `best.${scene}`, 1)]),
    ),
    sets: list(data.sets, 'sets', (item, place) => {
      const { scene, seed, startedAt, marks } = object(item, place);
      return {
        scene: pageId(scene, `${place}.scene`),
        seed: number(seed, `${place}.seed`, MOST_SEED),
        startedAt: number(startedAt, `${place}.startedAt`),
        marks: text(marks, `${place}.marks`, MARK_ROW, `made of the marks ${MARKS}`),
      };
    }),
  };
}
