import type { IndexPart } from '../log/contract';

export interface Edge {
  from: IndexPart;
  to: IndexPart;
  /** What the program keeps with the edge, which is usually its weight. */
  label?: IndexPart;
  /** For an only child, whether its parent holds it on the left (-1) or on the right (1). */
  side?: number;
}

/** One way to read something that the program holds as edges. It counts only if a table follows it. */
export interface Structure {
  /** The edges of `parents` lead from parent to child. */
  kind: 'adjacency' | 'nodes' | 'edge-list' | 'parents';
  /** The container that holds it, or `NONE` for nodes. */
  root: number;
  /** The containers inside that one. */
  rows?: number[];
  /** Where each item is a pair in a list: which of the two is the neighbour. */
  part?: number;
  edges: Edge[];
  /** Ordinary input often looks like it, so its items must be seen to go into the table's indices. */
  isDoubtful: boolean;
}

/** Programs often number the vertices from 1 in one place and from 0 in another. */
export const shifted = (index: IndexPart, by: number) =>
  typeof index === 'number' ? index + by : index;
