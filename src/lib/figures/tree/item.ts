/** One node of a drawn tree. */
export interface TreeItem {
  key: string;
  /**
   * Identifies what the node stands for, also in the figures beside the tree. A node without an id
   * cannot be pointed at.
   */
  id?: number;
  children: this[];
  /** Stands for `count` nodes: neighbouring branches, all that is outside its child, or a stalk. */
  fold?: { kind: 'run' | 'outside' | 'stalk'; count: number };
  look?: 'unseen' | 'faint' | 'hollow' | 'gold' | 'won' | 'doomed' | 'gone';
  isFocus?: boolean;
  /** Text to show on the node. */
  badge?: string;
  /** The node's number, such as that of a vertex in a tree that was given as edges. */
  vertex?: number;
  /** Text to show on a tag beside the node. */
  note?: string;
  /** What removing the node leads to, on a square tag that cannot be taken for a `note`. */
  outcome?: number;
}

/** Lists a node and its descendants, each before its children. */
export const flatten = <Item extends TreeItem>(item: Item): Item[] => [
  item,
  ...item.children.flatMap(flatten),
];
