import { loadQuestionBank } from '$lib/features/homework/assignment/question-bank';
import { loadParts } from '../../lessons';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ parent }) => ({
  bank: await loadQuestionBank({ lessons: (await parent()).lessons, loadParts }),
});
