import type { GrundyEvent, GrundyFrame } from '../../../engines/game/tracer';
import { reachedFrom, type GameTrace, type ProgramGameFrame } from '../../../program';
import { choiceQuestion, type PredictQuestion } from '../../../quiz/question';
import { questionsAbout } from '../questions';
import { nameOf, partsOf } from './words';

/** `asked` is the position that a question is about. */
export type AskedFrame = ProgramGameFrame & { asked?: number };

const PLAYERS = ['The first player', 'The second player'];

/** A step as the game engine's own scene has it. */
function graphFrameOf({ trace, valued, asked }: AskedFrame): GrundyFrame {
  const positions = trace.positions.map((one, index) => ({
    ...one,
    name: nameOf(trace, index, 18),
  }));
  return {
    event: { type: 'graph-built', positions },
    positions,
    values: trace.values.slice(0, valued),
    asked,
  };
}

export function questionsAt(
  frame: ProgramGameFrame,
  next: ProgramGameFrame['moment'],
): PredictQuestion<AskedFrame>[] {
  const { trace } = frame;
  if (next.type === 'winner-found' && frame.moment.type !== next.type) return [whoWins(trace)];
  if (next.type !== 'position-valued') return [];
  const { index } = next;
  const { key } = trace.positions[index];
  const value = trace.values[index];
  const event: GrundyEvent = { ...next, key, value, reached: reachedFrom(trace, index) };
  return questionsAbout(event, graphFrameOf(frame)).map((question) => ({
    ...question,
    frame: { ...frame, asked: index },
  }));
}

function whoWins(trace: GameTrace): PredictQuestion<AskedFrame> {
  const { grundy, start } = trace;
  const wording = {
    id: 'winner',
    prompt: 'Who wins with best play?',
    hint: 'The player to move loses exactly when the value is 0. Parts side by side are worth the xor of their values.',
    worked: `The start has value ${grundy}, so the ${grundy ? 'first' : 'second'} player wins.`,
  };
  const setting = `Every position has its value. The game starts at ${partsOf(trace, start)}.`;
  return { ...choiceQuestion(wording, PLAYERS, PLAYERS[grundy ? 0 : 1]), setting };
}
