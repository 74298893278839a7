import { loadKatex } from '$lib/stage/panels/typeset.svelte';
import { lessons } from '../lessons/pages';

export const prerender = true;
export const trailingSlash = 'always';

export async function load() {
  // KaTeX is loaded first, so that a prerendered stage includes its formula.
  await loadKatex();
  return { lessons };
}
