/** How each of the two games is drawn at a step of the proof of the xor rule. */
import { range } from '$lib/base/numbers';
import { groupAfter, ROOT, solveForest } from '../model/forest';
import type { ProofEvent, ProofFrame } from '../model/xor-proof';
import { treeOf, type PairNode } from './pair-tree';

export interface ShownGame {
  root: PairNode;
  /** After the moves that the step shows. A game that is still to be valued has none. */
  value?: number;
  /** Its value before the move that the step shows, if it shows one. */
  before?: number;
  isInHand: boolean;
}

/** The game that a step is about, if it is about one. */
function partInHand(event: ProofEvent): number | undefined {
  if (event.type === 'target-picked' || event.type === 'column-found') return undefined;
  if (event.type === 'rise-undone') return event.rise.part;
  return 'part' in event ? event.part : undefined;
}

function isValued({ event, isAsked }: ProofFrame, part: number): boolean {
  if (event.type === 'games-found') return false;
  return event.type !== 'game-valued' || part < event.part || (part === event.part && !isAsked);
}

function shownGame(frame: ProofFrame, part: number): ShownGame {
  const { event } = frame;
  const game = frame.games[part];
  const forest = solveForest(game.text);
  const groupAt = (pair: number) => range(pair, groupAfter(forest, pair) - 1);
  const isInHand = partInHand(event) === part;

  const undoing = isInHand && event.type === 'rise-undone' ? event : undefined;
  const isMoving = event.type === 'target-reached' || event.type === 'value-raised';
  const move = isInHand && isMoving ? event : undoing?.reply;
  const gone = undoing ? groupAt(undoing.rise.pair) : [];
  /** Moves are numbered among these, as a reply counts only the pairs that are left. */
  const pairsLeft = range(0, forest.pairs - 1).filter((pair) => !gone.includes(pair));
  const doomed = move ? groupAt(pairsLeft[move.pair]) : [];
  const hasTags = isInHand || event.type === 'xor-missed' || event.type === 'rise-missing';
  const { reached } = undoing?.raised ?? game;

  function styleOf(pair: number): Partial<PairNode> {
    if (pair === ROOT) return {};
    if (gone.includes(pair)) return { look: 'gone' };
    return {
      look: doomed.includes(pair) ? 'doomed' : undefined,
      isFocus: pair === doomed[0],
      outcome: hasTags ? reached[pairsLeft.indexOf(pair)] : undefined,
    };
  }
  return {
    root: treeOf(game.text, styleOf),
    value: isValued(frame, part) ? (move?.becomes ?? game.value) : undefined,
    before: move && (undoing?.raised ?? game).value,
    isInHand,
  };
}

export const shownGames = (frame: ProofFrame) =>
  frame.games.map((_, part) => shownGame(frame, part));
