/** The signs of a map that has a square for each cell of the table, such as its walls. */
import { memoize } from '../../base/memoize';
import { rowPositionOf } from '../decisions/statement';
import type { ProgramTrace } from '../layout/trace';
import { NONE } from '../replay/data/dataflow';
import { valueAt } from '../replay/values';
import { itemText, MOST_WRITES, sharedNumber, sightingsOf } from './sightings';

/** By place. A dot or a digit would read as part of the cell's value, and is left out. */
export const mapSignsOf = memoize((trace: ProgramTrace): Map<number, string> => {
  const { run, grid, actions } = trace;
  const signs = new Map<number, string>();
  // Of a longer run only some cells are looked at, and a map with walls missing would be false.
  if (grid?.axes.length !== 2 || grid.passes || actions.length > MOST_WRITES) return signs;
  const [rows, columns] = grid.axes.map(({ ticks }) => ticks);
  for (const sightings of sightingsOf(trace)) {
    if (rowPositionOf(run, sightings[0].entry) === NONE) continue;
    const offset = sharedNumber(
      sightings.flatMap(({ entry, positions: [row, column] }) => [
        rowPositionOf(run, entry) - Number(rows[row]),
        run.dataflow.keys[entry] - Number(columns[column]),
      ]),
    );
    // A table may be padded with a first row and column.
    if (offset !== 0 && offset !== -1) continue;
    for (const { entry, positions } of sightings) {
      const sign = itemText(valueAt(run, entry));
      if (/^[^\d.]$/.test(sign)) signs.set(positions[0] * columns.length + positions[1], sign);
    }
    if (signs.size > 0) break;
  }
  return signs;
});
