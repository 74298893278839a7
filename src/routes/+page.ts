import { firstLessonOf } from '$lib/features/course/page';
import { loadParts } from '../lessons';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ parent }) => {
  const { lessons } = await parent();
  return { showcase: await loadParts(firstLessonOf(lessons).showcase.id) };
};
