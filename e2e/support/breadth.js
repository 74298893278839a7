/** Which tests `npm test` leaves out to stay short. CI and `npm run test:full` run them too. */

export const ONLY_IN_FULL = { tag: '@full' };

/** Between them they have a table, a tree, a game, a question and a program. */
const SAMPLE = ['memory/table', 'memory/practice', 'brackets/peel', 'brackets/play', 'lab/table'];

const lessonOf = (id) => id.split('/')[0];

/** The details of a sweep's test of one page. A lesson with no page in the sample is swept whole. */
export function breadthOf(id) {
  const isStoodFor = !SAMPLE.includes(id) && SAMPLE.map(lessonOf).includes(lessonOf(id));
  return isStoodFor ? ONLY_IN_FULL : {};
}

/** The details of a test of shared code that is repeated on a scene of each lesson. */
export const repeatedFor = (id) => (lessonOf(id) === 'memory' ? {} : ONLY_IN_FULL);
