import { shortened } from '../../base/text';
import type { SolvedGame } from '../../engines/game/solved-game';

const LONGEST_NAME = 24;
export const MOST_LISTED_PARTS = 8;

/** A position's name, cut short, as a reader's program may give a name of any length. */
export const positionName = ({ positions }: SolvedGame, index: number, longest = LONGEST_NAME) =>
  shortened(positions[index].name, longest);

/** Parts side by side, such as "4 + 7". `longest` is the limit for each part's name. */
export function partsName(game: SolvedGame, parts: number[], longest = LONGEST_NAME): string {
  const names = parts.slice(0, MOST_LISTED_PARTS).map((part) => positionName(game, part, longest));
  if (parts.length > MOST_LISTED_PARTS) names.push('…');
  return names.join(' + ') || 'nothing';
}
