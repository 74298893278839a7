import { loadParts } from '../lessons';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ parent }) => {
  const { lessons } = await parent();
  return { showcases: await Promise.all(lessons.map(({ showcase }) => loadParts(showcase.id))) };
};
