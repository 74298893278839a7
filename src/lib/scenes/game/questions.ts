/** What predict mode asks about Grundy values. */
import { listed } from '../../base/numbers';
import { mex } from '../../engines/game/game';
import { eventAt, type GrundyFrame, type GrundyTrace } from '../../engines/game/steps';
import { MEX_HINT, mexMistakes } from '../../quiz/mex-mistakes';
import { numberQuestion } from '../../quiz/number-question';
import {
  choiceQuestion,
  type Mistake,
  type PredictQuestion,
  type Question,
} from '../../quiz/question';
import { counted } from '../../trace/numbers';
import { partsName, positionName } from './names';
import { ASK_WINNER, askValue, winnerOf, workedValue, XOR_OF_PARTS } from './sentences';

const CHOICES = { first: 'The first player', second: 'The second player' };
const MOST_LISTED_MOVES = 6;
/** A setting lists several moves, so its names are shorter than a caption's. */
const LONGEST_NAME = 18;

interface AskedPosition {
  key: string;
  name: string;
  /** The value of each move. */
  reached: number[];
  hint?: string;
  /** The usual mistakes, for a game that has more than those of any mex. */
  mistakes?(): Mistake<number>[];
}

/** "What is the value of X?" */
export function positionQuestion(position: AskedPosition): Question {
  const { key, name, reached, hint = MEX_HINT, mistakes = () => mexMistakes(reached) } = position;
  const wording = {
    id: `value-${key}`,
    prompt: askValue(name),
    hint,
    worked: workedValue(reached),
  };
  return numberQuestion(wording, mex(reached), 'whole', mistakes);
}

function movesSetting(trace: GrundyTrace, index: number, name: string): string {
  const { moves } = trace.positions[index];
  if (moves.length > MOST_LISTED_MOVES)
    return `From ${name} there are ${counted(moves.length, 'move')}.`;
  const moveNames = moves.map((parts) => partsName(trace, parts, LONGEST_NAME));
  return `From ${name}, a move leaves ${listed(moveNames, 'or')}.`;
}

function winnerQuestion(trace: GrundyTrace): PredictQuestion<GrundyFrame> {
  const { grundy, start } = trace;
  const wording = {
    id: 'winner',
    prompt: ASK_WINNER,
    hint: `The player to move loses exactly when the value is 0. ${XOR_OF_PARTS}`,
    worked: `The start has value ${grundy}, so ${winnerOf(grundy)} wins.`,
  };
  return {
    ...choiceQuestion(wording, Object.values(CHOICES), winnerOf(grundy, CHOICES)),
    setting: `Every position has its value. The game starts at ${partsName(trace, start)}.`,
  };
}

/** What to ask at a step, whose frame is given, about the step after it. */
export function questionsAt(frame: GrundyFrame, step: number): PredictQuestion<GrundyFrame>[] {
  const { trace } = frame;
  if (frame.event.type === 'winner-found') return [];
  const next = eventAt(trace, step + 1);
  if (next.type === 'winner-found') return [winnerQuestion(trace)];
  if (next.type !== 'position-valued' || next.reached.length === 0) return [];
  const { index, key, reached } = next;
  const name = positionName(trace, index, LONGEST_NAME);
  return [
    {
      ...positionQuestion({ key, name, reached, hint: `${MEX_HINT} ${XOR_OF_PARTS}` }),
      setting: movesSetting(trace, index, name),
      frame: { ...frame, askedIndex: index },
    },
  ];
}
