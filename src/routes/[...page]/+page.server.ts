import { error } from '@sveltejs/kit';
import { checkPage } from '../../lessons/check-page';
import { pages } from '../../lessons/pages';
import type { EntryGenerator, PageServerLoad } from './$types';

export const entries: EntryGenerator = () => [...pages.keys()].map((page) => ({ page }));

export const load: PageServerLoad = async ({ params }) => {
  const page = pages.get(params.page.replace(/\/$/, '')) ?? error(404, 'There is no such page.');
  await checkPage(page);
  return { page: { ...page } };
};
