import { MEX_HINT, mexMistakes } from '$lib/quiz/mex-mistakes';
import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '$lib/quiz/question';
import { positionQuestion } from '$lib/scenes/game/questions';
import { valuesReached } from '$lib/scenes/game/sentences';
import { listed } from '$lib/base/numbers';
import type { SmallTrace } from '$lib/trace/small-tracer';
import { heightOf, ROOT, solveForest } from '../model/forest';
import type { Brackets } from '../model/read-strings';
import { mistake, winnerQuestion } from '../words/questions';
import { isOfProof, type ProofEvent, type ProofFrame } from '../model/xor-proof';
import { proofQuestions } from '../words/xor-proof-questions';
import mexTracer, { type MexEvent, type MexFrame } from './tracer';

/** Chains and forks, which the usual message speaks of, come in the next chapter. */
const DEPTH_MISTAKE =
  'That is how deeply the pairs are nested. The value is the first number that no move reaches.';

export function mexQuestions(
  trace: SmallTrace<Brackets, MexEvent | ProofEvent>,
  step: number,
): PredictQuestion<MexFrame | ProofFrame>[] {
  const now = mexTracer.frameAt(trace, step);
  const next = trace.events.at(step + 1);
  if ('games' in now) return proofQuestions(now, next && isOfProof(next) ? next : undefined);
  const { positions, values } = now;
  if (next?.type === 'position-valued' && next.text) {
    const { index, text, reached } = next;
    const question = positionQuestion({
      key: text,
      name: text,
      reached,
      mistakes: () => [
        { ...mistake('height', heightOf(solveForest(text), ROOT)), message: DEPTH_MISTAKE },
        ...mexMistakes(reached),
      ],
    });
    const setting =
      'The bold arrows are the moves from the yellow position. Each leads to a position whose value we know.';
    return [{ ...question, setting, frame: { ...now, asked: index } }];
  }
  // The grid is symmetric, so of two mirrored cells only the first is a question.
  if (next?.type === 'sum-valued' && next.row <= next.column) {
    const { row, column, reached, value } = next;
    const wording = {
      id: `sum-${row}-${column}`,
      prompt: `What goes in row ${row}, column ${column}?`,
      hint: MEX_HINT,
      worked: `The cells above it and to its left hold ${valuesReached(reached)}, so the mex is ${value}.`,
    };
    const question = numberQuestion(wording, value, 'whole', () => [
      mistake('sum', row + column),
      ...mexMistakes(reached),
    ]);
    const setting = `Piles of ${row} and ${column}. A move shrinks one pile, so it leads to a cell above this one or to its left.`;
    return [{ ...question, setting, frame: { ...now, asked: { row, column } } }];
  }
  if (next?.type !== 'winner-found') return [];
  const start = positions.length - 1;
  const posed = {
    setting: 'Every position has its value. The game starts at the top.',
    frame: { ...now, asked: start },
  };
  if (next.move === undefined) return [{ ...winnerQuestion(next.value), ...posed }];
  const nameOf = (position: number) => positions[position].text || 'empty';
  const { moves } = positions[start];
  const winning = moves.filter((move) => values[move] === 0).map(nameOf);
  const wording = {
    id: 'winning-move',
    prompt: 'Which position should ATM move to?',
    hint: 'Leave the other player a position from which they lose.',
    worked: `${listed(winning, 'or')} has value 0, so Bob loses from there.`,
  };
  return [winnerQuestion(next.value), choiceQuestion(wording, moves.map(nameOf), ...winning)].map(
    (question) => ({ ...question, ...posed }),
  );
}
