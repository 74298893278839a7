import type { Narration } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import type { GameFrame, Seat, Turn } from '$lib/engines/game/match';
import { NIM, readPileMove } from '../model/piles';

type AnyFrame = GameFrame<unknown>;

export const nameOf = ({ machine }: AnyFrame, seat: Seat) =>
  machine !== undefined && seat !== machine ? 'You' : seat === 0 ? 'ATM' : 'Bob';

export function statusText(frame: AnyFrame): string {
  if (frame.event.type === 'game-won') return `${nameOf(frame, frame.event.seat)} won.`;
  const name = nameOf(frame, frame.toMove);
  return name === 'You' ? `Your turn, as ${frame.toMove ? 'Bob' : 'ATM'}.` : `${name} to move.`;
}

export const hintText = ({ winningMoves }: AnyFrame, describe: (move: string) => string) =>
  winningMoves.length > 0
    ? `${describe(winningMoves[0])}: that leaves 0.`
    : 'This is worth 0, so no move wins by force.';

export function orderTaking(piles: number[], move: string): string {
  const { pile, left } = readPileMove(move);
  return `Take ${piles[pile] - left}${piles.length > 1 ? ` from pile ${pile + 1}` : ''}`;
}

export function tookCoins({ from, move }: Turn<number[]>): string {
  const { pile, left } = readPileMove(move);
  return `took ${counted(from[pile] - left, 'coin')} from the pile of ${from[pile]}`;
}

export const squareName = ([left, up]: number[]) => `(${left ? '−' : ''}${left}, ${up})`;
export const orderSliding = (square: number[], move: string) =>
  `Slide to ${squareName(NIM.after(square, move))}`;

export interface GameWords<Position> {
  opening: string;
  /** What a turn did, in the past tense and without its subject. */
  did(turn: Turn<Position>): string;
  /** What the game calls a position's value. */
  measure: string;
}

function judge({ before, value }: Turn<unknown>): string {
  if (value === 0) return 'Whoever faces 0 loses against best play.';
  return before === 0
    ? 'There was no way to stay at 0: every move changes the value.'
    : 'There was a move to 0, so the win changes hands.';
}

export function narrateGame<Position>(
  frame: GameFrame<Position>,
  { opening, did, measure }: GameWords<Position>,
): Narration {
  const { event, blunder } = frame;
  if (event.type === 'game-started') return { caption: opening };
  const name = nameOf(frame, event.seat);
  if (event.type === 'move-made') {
    return {
      caption: `${name} ${did(event)}. The ${measure} went from ${event.before} to ${event.value}. ${judge(event)}`,
      cue: `${name === 'You' ? 'What was your move' : `What will ${name} play`}, and why?`,
    };
  }
  const loser = nameOf(frame, frame.toMove);
  const review =
    blunder === undefined
      ? 'The loser faced 0 at every turn, and never had a winning move.'
      : `Move ${blunder + 1} threw the win away: it went from ${frame.turns[blunder].before} to ${frame.turns[blunder].value}, where 0 was in reach.`;
  return {
    caption: `${loser} had no move left, so ${name === 'You' ? 'you' : name} won. ${review}`,
    cue: 'Who has won, and at which move was that decided?',
  };
}
