import type { GrundyEvent, GrundyFrame } from '../../engines/game/tracer';
import { MEX_HINT, mexMistakes } from '../../quiz/mex-mistakes';
import { numberQuestion } from '../../quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '../../quiz/question';
import { listed } from '../../base/numbers';
import { counted } from '../../trace/numbers';
import { partsIn, valuesReached } from './words';

const PLAYERS = ['The first player', 'The second player'];
const MOST_LISTED = 6;

/** What to ask at a frame about the event that comes next. */
export function questionsAbout(
  next: GrundyEvent | undefined,
  now: GrundyFrame,
): PredictQuestion<GrundyFrame>[] {
  if (next?.type === 'winner-found') {
    const wording = {
      id: 'winner',
      prompt: 'Who wins with best play?',
      hint: 'The player to move loses exactly when the value is 0.',
      worked: `The start has value ${next.value}, so the ${next.value ? 'first' : 'second'} player wins.`,
    };
    const question = choiceQuestion(wording, PLAYERS, PLAYERS[next.value ? 0 : 1]);
    const frame = { ...now, asked: now.positions.length - 1 };
    return [
      {
        ...question,
        setting: 'Every position has its value. The game starts at the lit one.',
        frame,
      },
    ];
  }
  if (next?.type !== 'position-valued' || next.reached.length === 0) return [];
  const { index, key, reached, value } = next;
  const { name, moves } = now.positions[index];
  const wording = {
    id: `value-${key}`,
    prompt: `What is the value of ${name}?`,
    hint: `${MEX_HINT} Parts side by side are worth the xor of their values.`,
    worked: `Its moves reach ${valuesReached(reached)}, so the mex is ${value}.`,
  };
  const setting =
    moves.length > MOST_LISTED
      ? `From ${name} there are ${counted(moves.length, 'move')}.`
      : `From ${name}, a move leaves ${listed(
          moves.map((parts) => partsIn(now, parts).replace(' and ', ' + ')),
          'or',
        )}.`;
  const question = numberQuestion(wording, value, 'whole', () => mexMistakes(reached));
  return [{ ...question, setting, frame: { ...now, asked: index } }];
}
