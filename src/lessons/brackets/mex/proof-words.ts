import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '$lib/quiz/question';
import type { Narration } from '$lib/stage/scene';
import { listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { blocksOf } from '../model/nimbers';
import { stringTex } from '../words/values';
import type { ProofEvent, ProofFrame } from './proof';

export const SIDES = ['left', 'right'];
const spelled = (text: string) => text || 'the empty string';

function columnsOf(flips: number): string {
  const blocks = blocksOf(flips);
  return `${plural(blocks.length, 'column')} of ${listed(blocks.map((block) => `${block}s`))}`;
}

export function narrateProof({ event, games, xor }: ProofFrame): Narration {
  const [left, right] = games.map(({ value }) => value);
  const claim = `x = ${left} \\oplus ${right} = ${xor}`;
  switch (event.type) {
    case 'claim-made':
      return {
        caption: `Two games side by side are worth ${left} and ${right}, and those xor to ${xor}. We claim that together they are worth ${xor}. By mex, that needs moves to every smaller number, and none to ${xor}.`,
        formula: [claim],
      };
    case 'smaller-settled':
      return {
        caption: `We prove it for small strings first, and work up. This one has ${counted(event.pairs, 'pair')}, and any move leaves fewer. So whatever a move leaves is already known to be worth the xor of its two games.`,
        formula: [claim],
      };
    case 'target-picked':
      return {
        caption: `Pick a smaller number, t = ${event.target}. We must find one move that takes the xor from ${xor} to ${event.target}.`,
        formula: [`x = ${xor},\\quad t = ${event.target}`],
      };
    case 'column-found':
      return {
        caption: `${xor} and ${event.target} differ in the ${columnsOf(event.flips)}. Look at the leftmost difference, the ${event.leftmost}s. The larger number, x, is the one with the 1 there.`,
        formula: [`x \\oplus t = ${xor} \\oplus ${event.target} = ${event.flips}`],
      };
    case 'game-found':
      return {
        caption: `x has a 1 in the ${event.leftmost}s, so that column is odd, and one of the games has a 1 there. It is the ${SIDES[event.part]} game, worth ${games[event.part].value}. That one will move.`,
        formula: [`x \\oplus t = ${xor} \\oplus ${event.target} = ${event.flips}`],
      };
    case 'target-reached': {
      const { part, becomes, target, leaves } = event;
      const values = [left, right].with(part, becomes);
      return {
        caption: `Flip its digits wherever x and t differ, and ${games[part].value} becomes ${becomes}. That is smaller, so by mex there is such a move: to ${spelled(leaves)}. The same digits flip in the xor, which is now ${target}.`,
        formula: [
          `g(${stringTex(leaves)}) = ${becomes},\\quad ${values.join(' \\oplus ')} = ${target}`,
        ],
      };
    }
    case 'xor-missed':
      return {
        caption: `Can a move keep the xor at ${xor}? It changes one game only. By mex that game never keeps its value, so some digit flips, and the xor flips with it. No move reaches ${xor}.`,
        formula: [claim],
      };
    case 'claim-proved':
      return {
        caption: `Moves reach every number below ${xor}, and never ${xor}. So the mex is ${event.value}, as claimed. Nothing depended on these two values, and this string can now help to prove larger ones.`,
        formula: [
          `g(${stringTex(games[0].text + games[1].text)}) = ${event.value} = ${left} \\oplus ${right}`,
        ],
      };
  }
}

export function proofQuestions(
  { games, xor }: ProofFrame,
  next?: ProofEvent,
): PredictQuestion<ProofFrame>[] {
  if (next?.type !== 'game-found' && next?.type !== 'target-reached') return [];
  const { target, part, leftmost, flips, becomes } = next;
  const { value } = games[part];
  const setting = `One move must take the xor from ${xor} to ${target}. They differ in the ${columnsOf(flips)}.`;
  if (next.type === 'game-found') {
    const choices = SIDES.map((side) => `The ${side} game`);
    const wording = {
      id: `game-${target}`,
      prompt: 'Which game can do it by moving to a smaller value?',
      hint: 'A value gets smaller when the leftmost digit that flips is a 1.',
      worked: `The ${SIDES[part]} game, worth ${value}, has the 1 in the ${leftmost}s.`,
    };
    return [{ ...choiceQuestion(wording, choices, choices[part]), setting }];
  }
  const wording = {
    id: `reach-${target}`,
    prompt: `What must the ${value} become?`,
    hint: 'Flip its digit in each column where x and t differ.',
    worked: `Flipping those digits gives ${value} xor ${flips} = ${becomes}.`,
  };
  const message = 'That is what the xor must become. The other game still counts towards it.';
  const question = numberQuestion(wording, becomes, 'whole', () => [
    { id: 'target', gives: target, message },
  ]);
  return [{ ...question, setting }];
}
