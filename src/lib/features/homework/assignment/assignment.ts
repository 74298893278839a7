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
  /** In order: a kind such as `memory.p4`, and how many of it. */
  kinds: [kind: string, count: number][];
  hasHints: boolean;
  isPersonal: boolean;
  /** Made from the teacher's key, which cannot be read back from it. */
  id: string;
}

export const LIMITS = { questions: 24, ofOneKind: 4, title: 80, name: 255, tries: 3 };
const ID_LENGTHS = { 1: 14, 2: 24 };

/** Seven letters and digits that depend on all of a text. */
export const checkOf = (text: string) => hashOf(text).toString(36).padStart(7, '0');

/** 128 random bits. */
export const freshKey = () => bytesToHex(crypto.getRandomValues(new Uint8Array(16)));

/** SHA-256 comes from a library, as a page on plain http has no `crypto.subtle`. */
export const idOf = (key: string, version: Version) =>
  version === 1
    ? checkOf(`id ${key}`) + checkOf([...key].reverse().join(''))
    : bytesToHex(sha256(utf8ToBytes(key))).slice(0, ID_LENGTHS[2]);

/** All that decides the questions. So a link that is changed, say to allow hints, asks other ones. */
export const essenceOf = ({ kinds, hasHints, isPersonal, id }: Assignment) =>
  `kinds=${kinds.map(([kind, count]) => `${kind}.${count}`).join('_')}&hints=${Number(hasHints)}&own=${Number(isPersonal)}&id=${id}`;

export const keysFor = (assignment: Assignment) =>
  `v=${assignment.version}&${new URLSearchParams({ title: assignment.title })}&${essenceOf(assignment)}`;

/** What tells one assignment from another, for stored work and in results. */
export const identityOf = (assignment: Assignment) =>
  assignment.version === 1
    ? essenceOf(assignment)
    : keysFor({ ...assignment, title: assignment.title.trim() });

/** The same, as a short part of a storage key. */
export const storageIdOf = (assignment: Assignment) =>
  assignment.id + checkOf(identityOf(assignment));

export const countOf = ({ kinds }: Assignment) => sum(kinds.map(([, count]) => count));

/** Throws an `InputError`. */
export function readAssignment(fragment: string): Assignment {
  const keys = keysOf(fragment.trim());
  const version = keys.get('v');
  const id = keys.get('id') ?? '';
  if (version === null && !id)
    throw new InputError(
      'This page needs an assignment’s link. Open the one that your teacher gave you.',
    );
  if (Number(version) > NEWEST_VERSION)
    throw new InputError(
      `This assignment is of version ${quote(version ?? '')}, from a newer Chalktrace. Open it on the site that it came from.`,
    );
  const kinds = (keys.get('kinds') ?? '').split('_').map((part): [string, number] => {
    const [, kind = '', count] = part.match(/^([a-z\d-]+\.[a-z\d]+)\.(\d)$/) ?? [];
    return [kind, Number(count)];
  });
  const title = keys.get('title') ?? '';
  const assignment: Assignment = {
    version: version === '1' ? 1 : 2,
    // In version 1 a title is only a label, and a link with one that is too long still opens.
    title: version === '1' ? shortened(title, LIMITS.title) : title,
    kinds,
    hasHints: keys.get('hints') === '1',
    isPersonal: keys.get('own') === '1',
    id,
  };
  const isWhole =
    version === String(assignment.version) &&
    assignment.title.length <= LIMITS.title &&
    /^[a-z\d]+$/.test(id) &&
    id.length === ID_LENGTHS[assignment.version] &&
    kinds.every(([, count]) => count >= 1 && count <= LIMITS.ofOneKind) &&
    countOf(assignment) <= LIMITS.questions;
  if (!isWhole)
    throw new InputError(
      'This assignment’s link is cut short or damaged. Ask for it again, whole.',
    );
  return assignment;
}

export const titleOf = ({ title }: Assignment) => title.trim() || 'Homework';

/** Why a student cannot begin under this name, if they cannot. */
export function refusalOfName(name: string): string | undefined {
  if (!name) return 'Type your name first.';
  if (name.length > LIMITS.name)
    return `That name is over the limit of ${LIMITS.name} characters. Type a shorter one.`;
}

/** One student, however they space or case their name. */
export const personOf = (name: string) =>
  name.normalize('NFKC').toLowerCase().split(/\s+/).filter(Boolean).join(' ');
