import { QuestionBank } from '$lib/features/homework/assignment/question-bank';
import type { PracticeSet } from '$lib/quiz/practice-set';
import brackets from './brackets/practice/scene';
import memory from './memory/practice/scene';

export const bank = new QuestionBank(
  Object.entries({ memory, brackets }).map(([id, { practice }]) => ({
    lesson: { id, title: id },
    set: practice as PracticeSet,
  })),
);
