/** An assignment, and its link. `docs/progress.md` describes the format. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { keysOf } from '../../../stage/link';
import { sum } from '../../../base/numbers';
import { quote, InputError } from '../../../base/input-error';
import { hashOf, shortened } from '../../../base/text';

/** A released link keeps its questions and its marks, so a change to either is a new version. */
export type Version = 1 | 2;
export const NEWEST_VERSION = 2;

export interface Assignment {
  version: Version;
  title: string;
  /** An author's program and its inputs, packed. The questions are then on that, and on no lesson. */
  problem?: string;
  /** Each kind of question, such as `memory.p4`, with its count, in the order they are asked. */
  kinds: [kind: string, count: number][];
  hasHints: boolean;
  isPersonal: boolean;
  /** A hash of the teacher's key, from which the key cannot be recovered. */
  id: string;
}

export const LIMITS = {
  questions: 24,
  ofOneKind: 4,
  title: 80,
  name: 255,
  tries: 3,
  problem: 8000,
};
const ID_LENGTHS = { 1: 14, 2: 24 };

/** A checksum of seven letters and digits. */
export const checksumOf = (text: string) => hashOf(text).toString(36).padStart(7, '0');

/** Returns 128 random bits, in hexadecimal. */
export const randomKey = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** SHA-256 comes from a library, as a page on plain http has no `crypto.subtle`. */
export const idOf = (key: string, version: Version) =>
  version === 1
    ? checksumOf(`id ${key}`) + checksumOf([...key].reverse().join(''))
    : bytesToHex(sha256(utf8ToBytes(key))).slice(0, ID_LENGTHS[2]);

/**
 * The part of the link that seeds the questions. A student who edits that part, say to allow hints,
 * therefore gets other questions.
 */
export const questionParamsOf = ({ kinds, hasHints, isPersonal, id }: Assignment) =>
  `kinds=${kinds.map(([kind, count]) => `${kind}.${count}`).join('_')}&hints=${Number(hasHints)}&own=${Number(isPersonal)}&id=${id}`;

/** The fragment of the assignment's link, without the `#`. */
export function fragmentOf(assignment: Assignment): string {
  const { version, title, problem } = assignment;
  // The id comes last, so a link that is cut short within its problem has none.
  const keys = new URLSearchParams({ title, ...(problem && { problem }) });
  return `v=${version}&${keys}&${questionParamsOf(assignment)}`;
}

/** A fragment for a place that has no room for its problem. */
export const withoutProblem = (fragment: string) => fragment.replace(/(&problem=)[^&]+/, '$1');

/** The text that tells one assignment from another, in stored attempts and in results. */
export const identityOf = (assignment: Assignment) =>
  assignment.version === 1
    ? questionParamsOf(assignment)
    : fragmentOf({ ...assignment, title: assignment.title.trim() });

/** A short form of the identity, for use in storage keys. */
export const storageIdOf = (assignment: Assignment) =>
  assignment.id + checksumOf(identityOf(assignment));

export const questionCountOf = ({ kinds }: Assignment) => sum(kinds.map(([, count]) => count));

/** Throws an `InputError` if the link is missing, damaged or too new. */
export function readAssignment(fragment: string): Assignment {
  const params = keysOf(fragment.trim());
  const version = params.get('v');
  const id = params.get('id') ?? '';
  if (version === null && !id)
    throw new InputError(
      'This page needs an assignment’s link. Open the one that your teacher gave you.',
    );
  if (Number(version) > NEWEST_VERSION)
    throw new InputError(
      `This assignment is of version ${quote(version ?? '')}, from a newer Chalktrace. Open it on the site that it came from.`,
    );
  const kinds = (params.get('kinds') ?? '').split('_').map((part): [string, number] => {
    const [, kind = '', count] = part.match(/^([a-z\d-]+\.[a-z\d]+)\.(\d)$/) ?? [];
    return [kind, Number(count)];
  });
  const title = params.get('title') ?? '';
  const problem = version === '1' ? null : params.get('problem');
  if (problem === '')
    throw new InputError(
      'This leaves out its assignment’s program. Open that assignment’s results, and add it there.',
    );
  const assignment: Assignment = {
    version: version === '1' ? 1 : 2,
    // In version 1 a title is only a label, and a link with one that is too long still opens.
    title: version === '1' ? shortened(title, LIMITS.title) : title,
    ...(problem && { problem }),
    kinds,
    hasHints: params.get('hints') === '1',
    isPersonal: params.get('own') === '1',
    id,
  };
  const isValid =
    version === String(assignment.version) &&
    assignment.title.length <= LIMITS.title &&
    (!problem || (/^[\w-]+$/.test(problem) && problem.length <= LIMITS.problem)) &&
    /^[a-z\d]+$/.test(id) &&
    id.length === ID_LENGTHS[assignment.version] &&
    kinds.every(([, count]) => count >= 1 && count <= LIMITS.ofOneKind) &&
    questionCountOf(assignment) <= LIMITS.questions;
  if (!isValid)
    throw new InputError(
      'This assignment’s link is cut short or damaged. Ask for it again, whole.',
    );
  return assignment;
}

export const titleOf = ({ title }: Assignment) => title.trim() || 'Homework';

/** Returns the reason why a student cannot begin under this name, if there is one. */
export function refusalOfName(name: string): string | undefined {
  if (!name) return 'Type your name first.';
  if (name.length > LIMITS.name)
    return `That name is over the limit of ${LIMITS.name} characters. Type a shorter one.`;
}

/** Gives one form to a student's name, however they space or capitalise it. */
export const normalisedName = (name: string) =>
  name.normalize('NFKC').toLowerCase().split(/\s+/).filter(Boolean).join(' ');
