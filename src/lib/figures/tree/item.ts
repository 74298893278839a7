/** One node of a drawn tree. */
export interface TreeItem {
  key: string;
  /** What it stands for, shared with the figures beside the tree. A node without one is not pointed at. */
  id?: number;
  children: this[];
  /** Stands for `count` nodes: neighbouring branches, all that is outside its child, or a stalk. */
  fold?: { kind: 'run' | 'outside' | 'stalk'; count: number };
  look?: 'unseen' | 'faint' | 'hollow' | 'gold' | 'won' | 'doomed' | 'gone';
  isFocus?: boolean;
  /** Written on the node. */
  badge?: string;
  /** Its own number, such as a vertex's in a tree that was given as edges. */
  vertex?: number;
  /** Written on a tag beside it. */
  note?: string;
}

/** A node and all under it, each before its children. */
export const flatten = <Item extends TreeItem>(item: Item): Item[] => [
  item,
  ...item.children.flatMap(flatten),
];
