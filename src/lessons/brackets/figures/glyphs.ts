import { grouped } from '$lib/base/numbers';
import type { PairNode } from './pair-tree';

/** One character of a drawn string, or a mark for many. */
export interface Glyph extends Pick<PairNode, 'key' | 'vertex' | 'look' | 'isFocus'> {
  text: string;
  pair?: number;
  /** On an opening bracket: its partner's key, and how many levels its arc must clear. */
  arc?: { to: string; height: number };
}

export function glyphsOf(item: PairNode): Glyph[] {
  const { key, id: pair, vertex, fold, look, isFocus } = item;
  const glyph = (end: string, text: string): Glyph => ({
    key: `${key}-${end}`,
    text,
    pair,
    vertex,
    look,
    isFocus,
  });
  const inside = item.children.flatMap(glyphsOf);
  if (fold?.kind === 'run') return [glyph('run', '⋯')];
  if (fold?.kind === 'outside') return [glyph('before', '⋯'), ...inside, glyph('after', '⋯')];
  if (pair === undefined && !fold) return inside;
  const height = 1 + Math.max(0, ...inside.map(({ arc }) => arc?.height ?? 0));
  return [
    { ...glyph('open', '('), arc: { to: `${key}-close`, height } },
    ...(fold ? [glyph('count', `×${grouped(fold.count)}`)] : inside),
    glyph('close', ')'),
  ];
}
