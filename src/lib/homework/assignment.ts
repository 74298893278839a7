/** An assignment, and its link. `docs/progress.md` describes the format. */
import { keysOf } from '../stage/link';
import { sum } from '../trace/numbers';
import { quote, Refusal } from '../trace/refusal';
import { hashOf } from '../trace/text';

export interface Assignment {
  title: string;
  /** In order: a kind such as `memory.p4`, and how many of it. */
  kinds: [kind: string, count: number][];
  hasHints: boolean;
  isPersonal: boolean;
  /** Made from the teacher's key, which cannot be read back from it. */
  id: string;
}

export const LIMITS = { questions: 24, ofOneKind: 4, title: 80, name: 80, answer: 60, tries: 3 };

/** Seven letters and digits that depend on all of a text. */
export const checkOf = (text: string) => hashOf(text).toString(36).padStart(7, '0');

export const freshKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
export const idOf = (key: string) => checkOf(`id ${key}`) + checkOf([...key].reverse().join(''));

/** All that decides the questions. So a link that is changed, say to allow hints, asks other ones. */
export const essenceOf = ({ kinds, hasHints, isPersonal, id }: Assignment) =>
  `kinds=${kinds.map(([kind, count]) => `${kind}.${count}`).join('_')}&hints=${Number(hasHints)}&own=${Number(isPersonal)}&id=${id}`;

export const keysFor = (assignment: Assignment) =>
  `v=1&${new URLSearchParams({ title: assignment.title })}&${essenceOf(assignment)}`;

export const countOf = ({ kinds }: Assignment) => sum(kinds.map(([, count]) => count));

/** Throws a `Refusal`. */
export function readAssignment(fragment: string): Assignment {
  const keys = keysOf(fragment.trim());
  const [version, id] = [keys.get('v'), keys.get('id') ?? ''];
  if (version === null && !id)
    throw new Refusal(
      'This page needs an assignment’s link. Open the one that your teacher gave you.',
    );
  if (Number(version) > 1)
    throw new Refusal(
      `This assignment is of version ${quote(version ?? '')}, from a newer Chalktrace. Open it on the site that it came from.`,
    );
  const kinds = (keys.get('kinds') ?? '').split('_').map((part): [string, number] => {
    const [, kind = '', count] = part.match(/^([a-z\d-]+\.[a-z\d]+)\.(\d)$/) ?? [];
    return [kind, Number(count)];
  });
  const title = (keys.get('title') ?? '').slice(0, LIMITS.title);
  const assignment = {
    title,
    kinds,
    hasHints: keys.get('hints') === '1',
    isPersonal: keys.get('own') === '1',
    id,
  };
  const isWhole =
    version === '1' &&
    /^[a-z\d]{14}$/.test(id) &&
    kinds.every(([, count]) => count >= 1 && count <= LIMITS.ofOneKind) &&
    countOf(assignment) <= LIMITS.questions;
  if (!isWhole)
    throw new Refusal('This assignment’s link is cut short or damaged. Ask for it again, whole.');
  return assignment;
}

export const titleOf = ({ title }: Assignment) => title.trim() || 'Homework';

/** One student, however they space or case their name. */
export const personOf = (name: string) =>
  name.normalize('NFKC').toLowerCase().split(/\s+/).filter(Boolean).join(' ');
