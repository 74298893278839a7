import { loadKatex } from '$lib/stage/panels/typeset.svelte';
import { lessons } from '../lessons/pages';

export const prerender = true;
export const trailingSlash = 'always';

export async function load() {
  // A prerendered stage has its formula.
  await loadKatex();
  return { lessons };
}
