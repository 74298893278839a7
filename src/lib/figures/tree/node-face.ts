/** The shapes and words of one node of a tree, centred on the origin. */
import { grouped } from '../../base/numbers';
import { counted } from '../../trace/numbers';
import type { TreeItem } from './item';

/** What all the nodes of a tree share. */
export interface NodeStyle {
  radius: number;
  /** What a node is called in a fold's count, and what is written on one that has no badge. */
  noun: string;
  glyph?: string;
}

/** A rounded box. A bar is the plain mark of a root that has nothing to say. */
interface NodeBox {
  width: number;
  height: number;
  corner: number;
  isBar?: boolean;
}

interface NodeWords {
  text: string;
  classes: string;
  fontSize?: number;
  y?: number;
}

export interface NodeFace {
  box?: NodeBox;
  /** The path of a folded run's triangle. */
  triangle?: string;
  words?: NodeWords;
  /** How far the node reaches to each side, where its tags stand. */
  halfWidth: number;
}

function foldFace({ kind, count }: NonNullable<TreeItem['fold']>, { radius, noun }: NodeStyle) {
  if (kind === 'outside')
    return { words: { text: `⋯ ${counted(count, `more ${noun}`)} ⋯`, classes: 'label halo' } };
  const reach = Math.max(radius, 9);
  const text = grouped(count);
  if (kind === 'run') {
    return {
      triangle: `M0 ${-reach}L${reach + 7} ${reach}H${-reach - 7}z`,
      words: { text, classes: 'halo small', y: reach * 0.4 },
    };
  }
  return {
    box: { width: Math.max(34, text.length * 6.2 + 8), height: 2 * reach, corner: 4 },
    words: { text, classes: 'small on' },
  };
}

/** `isCovered` says that a tag lies on the node, so that nothing is written under it. */
export function faceOf(item: TreeItem, style: NodeStyle, isCovered: boolean): NodeFace {
  const { radius, glyph } = style;
  const badge = item.badge ?? (radius >= 8 ? item.vertex?.toString() : undefined);
  const fontSize = Math.max(12, radius * (badge && badge.length > 2 ? 0.7 : 1));
  const halfWidth = Math.max(radius, (badge?.length ?? 0) * fontSize * 0.27 + 3);
  if (item.fold) return { ...foldFace(item.fold, style), halfWidth };
  if (item.id === undefined && !badge)
    return { box: { width: 2 * radius + 8, height: 5, corner: 2.5, isBar: true }, halfWidth };

  const corner = item.id === undefined ? 4 : radius;
  const face: NodeFace = { box: { width: 2 * halfWidth, height: 2 * radius, corner }, halfWidth };
  if (isCovered) return face;
  if (badge) face.words = { text: badge, classes: 'strong on', fontSize };
  else if (badge === undefined && glyph && radius >= 10)
    face.words = { text: glyph, classes: 'glyph on', fontSize, y: -1 };
  return face;
}
