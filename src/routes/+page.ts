import { FIRST_SHOWCASES } from '$lib/features/course/page';
import { loadParts } from '../lessons';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ parent }) => {
  const { lessons } = await parent();
  return {
    showcases: await Promise.all(
      lessons.slice(0, FIRST_SHOWCASES).map(({ showcase }) => loadParts(showcase.id)),
    ),
  };
};
