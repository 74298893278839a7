import { loadParts } from '../../lessons';
import type { PageLoad } from './$types';

export const load: PageLoad = async ({ data }) => ({
  ...data,
  parts: await loadParts(data.page.id),
});
