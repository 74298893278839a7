/** The captions and cues of the game scene. */
import { grouped } from '../../base/numbers';
import { shortened } from '../../base/text';
import type { Seat } from '../../engines/game/match';
import type { GrundyFrame, GrundyTrace } from '../../engines/game/steps';
import type { Narration } from '../../stage/scene';
import { counted } from '../../trace/numbers';
import { partsName, positionName } from './names';
import {
  ASK_WINNER,
  askValue,
  explainValue,
  explainWinner,
  tellStartValue,
  XOR_OF_A_MOVE,
} from './sentences';

/** These limits on the names of parts side by side keep a caption within its room. */
const LONGEST_START = 40;
const LONGEST_MOVE = 50;

export function playerName({ match }: GrundyTrace, seat: Seat): string {
  if (match.machine === undefined) return `Player ${seat + 1}`;
  return seat === match.machine ? 'The computer' : 'You';
}

const moveName = (trace: GrundyTrace, parts: number[]) =>
  shortened(partsName(trace, parts), LONGEST_MOVE);

function openingCaption(trace: GrundyTrace): string {
  const start = shortened(partsName(trace, trace.start), LONGEST_START);
  return `From ${start}, play can reach ${counted(trace.positions.length, 'position')}. Each gets a value: the least number that none of its moves reaches, its mex. We start at the end of the game.`;
}

function positionNarration(trace: GrundyTrace, index: number, reached: number[]): Narration {
  const name = positionName(trace, index);
  const hasSplit = trace.positions[index].moves.some((parts) => parts.length > 1);
  const reason = explainValue(name, reached);
  return { cue: askValue(name), caption: hasSplit ? `${XOR_OF_A_MOVE} ${reason}` : reason };
}

function rowCaption({ row = [], period }: GrundyTrace): string {
  const finding = period
    ? `From ${grouped(period.start)} on they repeat every ${period.length}. That period is only apparent: it holds as far as we looked, and is not proved.`
    : 'No period shows in them. One may still begin further on.';
  return `The same rule gives the values of 0 to ${grouped(row.length - 1)}. ${finding}`;
}

function winnerCaption(trace: GrundyTrace): string {
  const { grundy, match } = trace;
  const sentences = [tellStartValue(grundy), explainWinner(grundy)];
  if (grundy !== 0) {
    sentences.push('Try it, and always leave a 0. Hint shows how.');
  } else if (match.event.type !== 'game-won') {
    sentences.push('Try it.');
  }
  return sentences.join(' ');
}

/** Tells the last move of each player, and who has won. */
function matchCaption(trace: GrundyTrace): string {
  const { turns, event } = trace.match;
  const sentences = turns.slice(-2).map(({ seat, position, value }) => {
    return `${playerName(trace, seat)} left ${moveName(trace, position)}, worth ${value}.`;
  });
  if (event.type === 'game-won')
    sentences.push(`No move is left. ${playerName(trace, event.seat)} won.`);
  return sentences.join(' ');
}

export function narrate({ trace, event }: GrundyFrame): Narration {
  switch (event.type) {
    case 'graph-built':
      return { caption: openingCaption(trace) };
    case 'position-valued':
      return positionNarration(trace, event.index, event.reached);
    case 'row-extended':
      return { cue: 'Do the values repeat?', caption: rowCaption(trace) };
    case 'winner-found': {
      const hasBegun = trace.match.turns.length > 0;
      return { cue: ASK_WINNER, caption: hasBegun ? matchCaption(trace) : winnerCaption(trace) };
    }
  }
}
