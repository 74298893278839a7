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
  'A move deletes one matched pair with everything inside it. Whoever cannot move loses. Point at a bracket or a node to see what would go, and press it to move.';

/** What a move deletes, if the game was given as edges. An edge keeps its name all through. */
function edgeCut({ input }: PlayFrame, { text, pairs }: Board, move: string) {
  return (
    'ends' in input && pairName(forestOf(input), pairs[solveForest(text).pairAt[Number(move) - 1]])
  );
}

export const orderDeleting = (frame: PlayFrame, move: string) =>
  `Delete ${edgeCut(frame, frame.position, move) || `the pair at ${move}`}`;

export function narratePlay(frame: PlayFrame): Narration {
  function did({ move, from, position }: Turn<Board>): string {
    const inside = from.pairs.length - position.pairs.length - 1;
    const edge = edgeCut(frame, from, move);
    const along = edge ? `${counted(inside, 'edge')} below` : `${counted(inside, 'pair')} inside`;
    return `deleted ${edge || `the pair that was at ${move}`}${inside ? `, with ${along}` : ''}`;
  }
  return narrateGame(frame, { opening: OPENING, did, measure: 'position’s value' });
}
