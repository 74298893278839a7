import type { GamePosition } from '../../engines/game/solved-game';
import { cutInTwo, type Box } from '../../figures/geometry';

const MOST_POSITIONS = 24;
/** These sizes are in px. */
const LEAST_ROW_HEIGHT = 44;
const NODE_PADDING = 44;
const LETTER_WIDTH = 6;

/** The boxes of the graph, and of the line that shows the mex. */
export const graphBoxes = (box: Box) => cutInTwo(box, 0.68, 0.7);

/**
 * Each position's row in the game's whole graph. There are no rows if that graph does not fit, or if
 * a move does not leave exactly one part, which an arrow cannot show.
 */
export function graphRows(positions: GamePosition[], box: Box): number[] | undefined {
  if (positions.length > MOST_POSITIONS) return undefined;
  if (positions.some(({ moves }) => moves.some(({ length }) => length !== 1))) return undefined;
  // A position's depth is the most moves that the game can last from it.
  const depths: number[] = [];
  for (const { moves } of positions)
    depths.push(Math.max(0, ...moves.map(([part]) => depths[part] + 1)));
  const deepest = Math.max(...depths);
  const rows = depths.map((depth) => deepest - depth);

  const [{ width, height }] = graphBoxes(box);
  const longestName = Math.max(...positions.map(({ name }) => name.length));
  const nodeWidth = NODE_PADDING + LETTER_WIDTH * longestName;
  const rowWidth = (row: number) => rows.filter((nodeRow) => nodeRow === row).length * nodeWidth;
  const fits =
    (deepest + 1) * LEAST_ROW_HEIGHT <= height && rows.every((row) => rowWidth(row) <= width);
  return fits ? rows : undefined;
}
