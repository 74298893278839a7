import type { VertexNeeds } from '../../../figures/network/vertex-shape';
import type { VertexNames } from './names';
import type { Outline } from './outline';

/** One of a vertex's values. */
export interface Spot {
  vertex: number;
  slot: number;
}

/** How a table's cells lie on the vertices of a tree or a graph. */
export interface GraphPicture<Frame> {
  outline: Outline;
  needs: VertexNeeds;
  /** What each of a vertex's values is, such as `dp[v][0]`. */
  slotNames: string[];
  names: VertexNames;
  /** A vertex and its edges, for a reader who cannot see them. */
  describe(vertex: number): string;
  spotOf(cell: number): Spot | undefined;
  /** The cell that a spot shows at a step, or `NO_CELL`. */
  cellAt(spot: Spot, frame: Frame): number;
  /** The cell is another table's, which is shown beside this one's. It cannot be picked. */
  isForeign(cell: number): boolean;
}
