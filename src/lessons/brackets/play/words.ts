import type { Narration } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import { solveForest } from '../model/forest';
import type { GameFrame, Turn } from '$lib/engines/game/match';
import { forestOf, type Brackets } from '../model/read-strings';
import type { Board } from './tracer';
import { narrateGame } from '../words/game';
import { pairName } from '../words/values';

export type PlayFrame = GameFrame<Board> & { input: Brackets };

const OPENING =
  'A move deletes one matched pair with everything inside it. Whoever cannot move loses. Click a pair to delete it. On a touch screen, the first tap shows what would be deleted, and a second tap deletes it.';

/** The pair that a move deletes. It keeps the name that it had at the start. */
function nameOfMove({ input }: PlayFrame, { text, pairs }: Board, move: string): string {
  const start = forestOf(input);
  const pair = pairs[solveForest(text).pairAt[Number(move) - 1]];
  return start.vertices ? pairName(start, pair) : `pair ${start.open[pair] + 1}`;
}

export const orderDeleting = (frame: PlayFrame, move: string) =>
  `Delete ${nameOfMove(frame, frame.position, move)}`;

export function narratePlay(frame: PlayFrame): Narration {
  function did({ move, from, position }: Turn<Board>): string {
    const inside = from.pairs.length - position.pairs.length - 1;
    const along =
      'ends' in frame.input
        ? `${counted(inside, 'edge')} below`
        : `${counted(inside, 'pair')} inside`;
    return `deleted ${nameOfMove(frame, from, move)}${inside ? `, with ${along}` : ''}`;
  }
  return narrateGame(frame, { opening: OPENING, did });
}
