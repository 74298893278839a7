import type { Recurrence } from '$lib/engines/table/recurrence';

/** E[m]: the rolls still to come on average, with m faces missing. */
export const recurrenceOf = (faces: number): Recurrence<'missing'> => ({
  name: 'E',
  meaning: 'the rolls still to come on average',
  rule: 'sum',
  axes: [{ key: 'missing', symbol: 'm', label: 'faces missing', last: faces }],
  define(cell, missing) {
    if (missing === 0) return cell.is(0);
    cell.term('new', true, 1, cell.at(missing - 1), missing, faces);
    cell.term('repeat', missing < faces, 1, cell.at(missing), faces - missing, faces);
  },
});
