import type { GamePosition } from '../../engines/game/tracer';
import { boxOf, cutInTwo } from '../../figures/geometry';

const MOST_POSITIONS = 24;
const LOWEST_ROW = 44;

/** The places of the graph, and of the line that shows the mex. */
export const graphBoxes = (width: number, height: number) =>
  cutInTwo(boxOf(width, height), 0.68, 0.7);

/**
 * By position, its row in the game's whole graph. Nothing if that graph does not fit, or if a move
 * leaves other than one part, which an arrow cannot show.
 */
export function graphRows(
  positions: GamePosition[],
  width: number,
  height: number,
): number[] | undefined {
  if (positions.length > MOST_POSITIONS) return undefined;
  if (positions.some(({ moves }) => moves.some(({ length }) => length !== 1))) return undefined;
  // The longest that the game can last from each position.
  const lengths: number[] = [];
  for (const { moves } of positions)
    lengths.push(1 + Math.max(-1, ...moves.map(([part]) => lengths[part])));
  const longest = Math.max(...lengths);
  const [box] = graphBoxes(width, height);
  const widest = 44 + 6 * Math.max(...positions.map(({ name }) => name.length));
  const fits =
    (longest + 1) * LOWEST_ROW <= box.height &&
    lengths.every(
      (length) => lengths.filter((other) => other === length).length * widest <= box.width,
    );
  return fits ? lengths.map((length) => longest - length) : undefined;
}
