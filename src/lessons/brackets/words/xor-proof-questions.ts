/** What predict mode asks during the proof of the xor rule. */
import { mexMistakes } from '$lib/quiz/mex-mistakes';
import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '$lib/quiz/question';
import { positionQuestion } from '$lib/scenes/game/questions';
import { SIDES, type ProofEvent, type ProofFrame } from '../model/xor-proof';
import { mistake } from './questions';
import { columnsOf } from './xor-proof';

type ProofQuestion = PredictQuestion<ProofFrame>;
type TargetEvent = Extract<ProofEvent, { target: number }>;

function askValue(now: ProofFrame, next: ProofEvent & { type: 'game-valued' }): ProofQuestion[] {
  const { reached } = now.games[next.part];
  if (reached.length === 0) return [];
  const side = SIDES[next.part];
  const question = positionQuestion({
    key: side,
    name: `the ${side} game`,
    reached,
    mistakes: () => mexMistakes(reached),
  });
  const setting = `Each tag gives the value of the ${side} game after deleting that pair.`;
  return [{ ...question, setting, frame: { ...now, event: next, isAsked: true } }];
}

function askXor({ games: [left, right], xor }: ProofFrame): ProofQuestion {
  const wording = {
    id: 'claim',
    prompt: 'What does the xor rule say that the two games are worth together?',
    hint: 'Write both values in binary. Keep a 1 in each column that holds exactly one 1.',
    worked: `${left.value} xor ${right.value} = ${xor}.`,
  };
  return {
    ...numberQuestion(wording, xor, 'whole', () => [mistake('sum', left.value + right.value)]),
    setting: `The left game is worth ${left.value}, and the right game is worth ${right.value}.`,
  };
}

const targetSetting = (xor: number, { target, flips }: TargetEvent) =>
  `One move must change the xor from ${xor} to ${target}. In binary, those differ in the ${columnsOf(flips)}.`;

function askGame({ games, xor }: ProofFrame, next: TargetEvent): ProofQuestion {
  const { target, part, leftmost } = next;
  const choices = SIDES.map((side) => `The ${side} game`);
  const wording = {
    id: `game-${target}`,
    prompt: 'Which game can do it by moving to a smaller value?',
    hint: 'A value gets smaller when the leftmost digit that flips is a 1.',
    worked: `The ${SIDES[part]} game, worth ${games[part].value}, has the 1 in the column of ${leftmost}s.`,
  };
  return { ...choiceQuestion(wording, choices, choices[part]), setting: targetSetting(xor, next) };
}

function askNewValue({ games, xor }: ProofFrame, next: TargetEvent): ProofQuestion {
  const { target, part, flips, becomes } = next;
  const { value } = games[part];
  const wording = {
    id: `reach-${target}`,
    prompt: `The ${SIDES[part]} game is worth ${value}. What must its value become?`,
    hint: 'Flip its digit in each column where the xor and the target differ.',
    worked: `Flipping those digits gives ${value} xor ${flips} = ${becomes}.`,
  };
  const message = 'That is what the xor must become. The other game still counts towards it.';
  const mistakes = () => [{ id: 'target', gives: target, message }];
  return {
    ...numberQuestion(wording, becomes, 'whole', mistakes),
    setting: targetSetting(xor, next),
  };
}

function askReply({ games, xor }: ProofFrame, part: number, raisedTo: number): ProofQuestion {
  const { value } = games[part];
  const wording = {
    id: 'undo',
    prompt: `To which value should the other player move the ${SIDES[part]} game, to make the xor ${xor} again?`,
    hint: 'The other game has not changed.',
    worked: `Back to ${value}. That is less than ${raisedTo}, so there is a move to it.`,
  };
  return {
    ...numberQuestion(wording, value, 'whole', () => []),
    setting: `Deleting the marked pair raises the value of the ${SIDES[part]} game to ${raisedTo}.`,
  };
}

export function proofQuestions(now: ProofFrame, next?: ProofEvent): ProofQuestion[] {
  switch (next?.type) {
    case 'game-valued':
      return askValue(now, next);
    case 'claim-made':
      return [askXor(now)];
    case 'game-found':
      return [askGame(now, next)];
    case 'target-reached':
      return [askNewValue(now, next)];
    case 'rise-undone':
      return [askReply(now, next.rise.part, next.rise.becomes)];
    default:
      return [];
  }
}
