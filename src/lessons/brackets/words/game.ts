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
    ? `${describe(winningMoves[0])}. That move wins.`
    : 'No move wins against best play.';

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
  /** What the game calls a position's value. Without it, the captions do not speak of values. */
  measure?: string;
}

function judgeByValue({ before, value }: Turn<unknown>): string {
  if (value === 0) return 'Whoever must move from 0 loses against best play.';
  return before === 0
    ? 'There was no way to stay at 0: every move changes the value.'
    : 'A move to 0 was missed, so now the other player can win.';
}

function judgeInWords({ before, value }: Turn<unknown>): string {
  if (value === 0) return 'That is a winning move: the other player now loses against best play.';
  return before === 0
    ? 'There was no winning move to choose.'
    : 'A different move would have won. Now the other player can win.';
}

const judge = (turn: Turn<unknown>, measure?: string) =>
  measure
    ? `The ${measure} went from ${turn.before} to ${turn.value}. ${judgeByValue(turn)}`
    : judgeInWords(turn);

function review({ blunder, turns }: AnyFrame, measure?: string): string {
  if (blunder === undefined)
    return measure
      ? 'The loser always had to move from 0, and so never had a winning move.'
      : 'The loser never had a winning move.';
  return measure
    ? `Move ${blunder + 1} threw the win away: it went from ${turns[blunder].before} to ${turns[blunder].value}, when another move would have left 0.`
    : `Move ${blunder + 1} threw the win away: a different move there would have won.`;
}

export function narrateGame<Position>(
  frame: GameFrame<Position>,
  { opening, did, measure }: GameWords<Position>,
): Narration {
  const { event } = frame;
  if (event.type === 'game-started') return { caption: opening };
  const name = nameOf(frame, event.seat);
  if (event.type === 'move-made') {
    return {
      caption: `${name} ${did(event)}. ${judge(event, measure)}`,
      cue: `${name === 'You' ? 'What was your move' : `What will ${name} play`}, and why?`,
    };
  }
  const loser = nameOf(frame, frame.toMove);
  return {
    caption: `${loser} had no move left, so ${name === 'You' ? 'you' : name} won. ${review(frame, measure)}`,
    cue: 'Who has won, and at which move was that decided?',
  };
}
