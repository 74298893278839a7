import { loadBank } from '$lib/homework/bank';
import { loadParts } from '../../lessons';
import type { LayoutLoad } from './$types';

export const load: LayoutLoad = async ({ parent }) => ({
  bank: await loadBank({ lessons: (await parent()).lessons, loadParts }),
});
