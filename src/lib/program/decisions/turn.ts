/** The statements around a write that belong to its cell: those in one turn of the cell's loop. */
import { memoize } from '../../base/memoize';
import { isInside, type Site } from '../log/site';
import { isSameCell, Tag, tagAt } from '../replay/data/dataflow';
import { visitAfter, visitBefore } from '../replay/data/stretches';
import type { Run } from '../replay/run';
import { siteOf } from './statement';

/** The statements on one side of a write, in the order in which they ran. */
export interface TurnSide {
  statements: number[];
  /** All of them ran while the write's indices named the same cell. */
  isOfCell: boolean;
}

const MOST_STATEMENTS = 5000;

/** Whether a site stands for a loop, and logs where each of its turns begins. */
export const isLoopSite = ({ role }: Site) => role === 'turn' || role === 'iteration';

export const isTurnStart = (run: Run, entry: number) => isLoopSite(siteOf(run, entry));

const appendDepths = memoize(({ sites }: Run) => {
  const loops = sites.filter(isLoopSite);
  return memoize(({ span }: Site) =>
    Math.max(
      1,
      ...loops.filter((loop) => isInside(span, loop.span)).map(({ loopDepth }) => loopDepth),
    ),
  );
});

/** How many loops deep a write's cell changes. A cell that is appended is a new one in every loop. */
export function cellDepthOf(run: Run, write: number): number {
  const site = siteOf(run, write);
  return site.isAppend ? appendDepths(run)(site) : site.loopDepth;
}

/** A side ends with the turn, with the write's call, or at the next write to the same table. */
function sideOf(run: Run, write: number, isBefore: boolean): TurnSide {
  const { dataflow, tableOf } = run;
  const loopDepth = cellDepthOf(run, write);
  const table = tableOf[dataflow.containers[write]];
  // A cell that no loop moves stays the same only in a recursion, where a call is about one cell.
  const side: TurnSide = { statements: [], isOfCell: loopDepth > 0 || run.calls.length > 0 };
  if (write >= run.detailsEnd) return side;
  (isBefore ? visitBefore : visitAfter)(run, write, (entry) => {
    const tag = tagAt(dataflow, entry);
    if (tag < Tag.end) return true;
    if (tag === Tag.write && tableOf[dataflow.containers[entry]] === table) {
      side.isOfCell &&= loopDepth > 0 || isSameCell(dataflow, entry, write);
      return false;
    }
    const isEdge = isTurnStart(run, entry) && siteOf(run, entry).loopDepth <= loopDepth;
    if (isBefore || !isEdge) side.statements.push(entry);
    return !isEdge && entry < run.detailsEnd && side.statements.length < MOST_STATEMENTS;
  });
  if (isBefore) side.statements.reverse();
  return side;
}

export const turnBefore = (run: Run, write: number) => sideOf(run, write, true);
export const turnAfter = (run: Run, write: number) => sideOf(run, write, false);
