import { numberQuestion } from '$lib/quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '$lib/quiz/question';
import { equals } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import type { SmallTrace } from '$lib/trace/small-tracer';
import { MEMORIES, type DieEvent, type DieFrame } from './tracer';
import { MEMORY_NAMES, plainly } from './words';

const WHY_NOT = {
  rolls: 'Five rolls may show five faces, or one face five times. That is too little.',
  last: 'The last face does not say what else has shown. That is too little.',
  set: 'That is enough, but more than we need. Does it matter which faces they are?',
};

function stateQuestion(): PredictQuestion<DieFrame> {
  const wording = {
    id: 'state',
    prompt: 'What is the least that the state must remember?',
    hint: 'What decides the probability that the next roll is a new face?',
    worked:
      'Only how many faces are missing. The faces are all alike, so it does not matter which.',
  };
  const question = choiceQuestion(
    wording,
    MEMORIES.map((memory) => MEMORY_NAMES[memory]),
    MEMORY_NAMES.count,
  );
  return {
    ...question,
    setting: 'A table needs a state: all that affects the rolls still to come, and nothing else.',
    judge(answer) {
      const memory = MEMORIES.find((one) => MEMORY_NAMES[one] === answer);
      return memory && memory !== 'count'
        ? { outcome: 'wrong', mistake: memory, message: WHY_NOT[memory] }
        : question.judge(answer);
    },
  };
}

export function dieQuestions(
  { events, input: faces }: SmallTrace<number, DieEvent>,
  step: number,
): PredictQuestion<DieFrame>[] {
  const now = events[step];
  const next = events.at(step + 1);
  if (now.type === 'state-asked') return [stateQuestion()];
  if (next?.type === 'new-weighed') {
    const { missing, fresh, repeats } = next;
    const wording = {
      id: `new-${missing}`,
      prompt: 'What is the probability that the next roll is a new face?',
      hint: 'Count the faces that would be new, out of all the faces.',
      worked: `${missing} of the ${faces} faces would be new: ${missing}/${faces}.`,
    };
    const mistakes = () => [
      { id: 'repeat', gives: repeats.value, message: 'That is the probability of a repeat.' },
    ];
    return [
      {
        ...numberQuestion(wording, fresh.value, 'probability', mistakes),
        setting: `We are still missing ${missing} of the ${counted(faces, 'face')}.`,
      },
    ];
  }
  if (next?.type === 'repeat-weighed') {
    const { missing } = next;
    const wording = {
      id: `repeat-${missing}`,
      prompt: 'How many faces are missing after that?',
      hint: 'Has any new face shown?',
      worked: `Still ${missing}, so this branch leads back to the same state.`,
    };
    return [
      {
        ...numberQuestion(wording, missing, 'whole'),
        setting: 'Now suppose that the roll is a face already seen.',
      },
    ];
  }
  if (next?.type !== 'cell-solved' || !next.equation) return [];
  const { missing, fresh, repeats, before, fixed } = next.equation;
  const wording = {
    id: `cell-${missing}`,
    prompt: `What is E[${missing}]?`,
    hint: 'Write one term for a new face and one for a repeat. Subtract the repeat’s term from both sides, and then divide.',
    worked: `The next new face takes ${faces}/${missing} rolls on average, and E[${missing - 1}] more follow. So E[${missing}] ${equals({ value: next.value })}.`,
  };
  const mistakes = () => [
    {
      id: 'no-repeat',
      gives: fixed.value,
      message: `That leaves out the repeat’s E[${missing}]. After a repeat, we need as many rolls as before it.`,
    },
    {
      id: 'wait-alone',
      gives: 1 / fresh.value,
      message:
        'That counts only the rolls until the next new face. The other missing faces are still to come.',
    },
    {
      id: 'swapped',
      gives: repeats.value ? 1 / repeats.value + before.value : 0,
      message:
        'That divides by the probability of a repeat. Divide by the probability of a new face instead.',
    },
  ];
  const setting = `${missing} of the ${counted(faces, 'face')} would be new, and E[${missing - 1}] is ${plainly(before)}.`;
  return [{ ...numberQuestion(wording, next.value, 'hundredths', mistakes), setting }];
}
