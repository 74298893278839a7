import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '$lib/quiz/question';
import type { SmallTrace } from '$lib/trace/small-tracer';
import { letterOf } from '../model/ranks';
import type { Dealt } from '../model/read-deals';
import { freshIn } from '../model/recurrence';
import { BRANCH_NAMES } from '../words/branch-words';
import { chanceQuestion, describe, mistake } from '../words/questions';
import type { DealEvent, DealFrame } from './tracer';

const SECOND_CARDS = ['A known card', 'An unknown card'];

export function dealQuestions(
  { events, input }: SmallTrace<Dealt, DealEvent>,
  step: number,
): PredictQuestion<DealFrame>[] {
  const event = events[step];
  const next = events.at(step + 1);
  const rankOf = (card: number) => letterOf(input.deal[card]);
  if (next?.type === 'first-turned') {
    const setting = `Move ${next.move} is about to start, with ${describe(next.from)}`;
    const isUncertain = next.from.known > 0 && freshIn(next.from) > 0;
    return isUncertain ? [{ ...chanceQuestion(next.from, 1), setting }] : [];
  }
  if (event.type === 'first-turned' && event.from.known > 0) {
    const wording = {
      id: `second-${event.move}`,
      prompt: 'What does the strategy turn second?',
      hint: 'Compare the card just turned with the letters on the known cards.',
      worked:
        event.branch === 1
          ? 'Its partner is known, so the Match rule takes the pair.'
          : 'Its partner is not known, so the Gamble rule turns another unknown card.',
    };
    const question = choiceQuestion(
      wording,
      SECOND_CARDS,
      SECOND_CARDS[event.branch === 1 ? 0 : 1],
    );
    return [
      { ...question, setting: `Move ${event.move}. The first card is ${rankOf(event.first)}.` },
    ];
  }
  if (event.type !== 'second-turned') return [];
  const { move, branch, from, to } = event;
  const moves = branch === 3 ? 2 : 1;
  const cost = {
    id: `moves-${move}`,
    prompt: 'How many moves does this cost in all, with any pair that it finds?',
    hint: 'Count this move. Do we now know where both cards of some pair are?',
    worked:
      moves === 2
        ? 'This miss, and one more move to take the pair that it found: 2.'
        : 'No pair is left waiting, so just this move: 1.',
  };
  const known = {
    id: `known-${move}`,
    prompt: 'What will K be, once any pair that we found is taken?',
    hint: 'Count the cards that will be face down and seen. A pair that is taken no longer counts.',
    worked: `This is P${branch}: ${BRANCH_NAMES[branch]}. K goes from ${from.known} to ${to.known}.`,
  };
  const costQuestion = numberQuestion(cost, moves, 'whole', () => [mistake('p3-one-move', 1)]);
  return [
    ...(branch > 2 && from.known > 0 ? [costQuestion] : []),
    numberQuestion(known, to.known, 'whole'),
  ].map((question) => ({
    ...question,
    setting: `Move ${move} began with K = ${from.known}, and has turned ${rankOf(event.first)} and then ${rankOf(event.second)}.`,
  }));
}
