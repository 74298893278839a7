import { TEACHER_PAGES } from '$lib/features/course/course.svelte';
import type { Page } from '$lib/features/course/page';
import { isPhraseFor, phrasesIn } from '$lib/features/site/phrases/links';
import type { Scene } from '$lib/stage/scene';
import { readLink } from '$lib/stage/link';
import { runJob } from '$lib/trace/recording';
import { resolveStep } from '$lib/trace/timeline';
import tasks from 'catalogue:tasks';
import tracers from 'catalogue:tracers';
import { loadParts } from '.';
import { pages } from './pages';

const readable = (keys: URLSearchParams) => [...keys].map((entry) => entry.join('=')).join('&');

/** Why a link with the key `text` would not open its page at one certain phrase, with all its keys. */
function paragraphFaultOf(scene: Scene, link: URLSearchParams, html: string): string | undefined {
  const phrases = phrasesIn(html);
  const found = phrases.filter(({ keys, words }) => isPhraseFor(scene, link, keys, words));
  if (found.length === 1) return undefined;
  const listed = (some: typeof phrases) =>
    some.map(({ keys, words }) => `\n    [${words}](#${readable(keys)})`).join('');
  return found.length === 0
    ? `No phrase of that page shows this moment with these options and words. Its phrases are:${listed(phrases)}`
    : `Several phrases show this moment. Add some words of the right one, as in text=two words:${listed(found)}`;
}

async function faultOf({ page, fragment }: Page['links'][number]): Promise<string | undefined> {
  if (TEACHER_PAGES.some(({ id }) => id === page)) return undefined;
  const target = pages.get(page);
  if (!target) return 'There is no such page.';
  const { scene } = await loadParts(page);
  if (!scene) return undefined;
  const link = new URLSearchParams(fragment);
  const { job, step = 'start', problems } = readLink(scene, link);
  if (problems.length > 0) return problems[0];
  if (/^\d+$/.test(step)) return 'Prose points at named moments, not step numbers.';
  const outcome = runJob(scene.tracer, job);
  if ('refusal' in outcome) return outcome.refusal.message;
  const timeline = scene.tracer.timeline(outcome.recording.trace);
  if (resolveStep(timeline, step) === undefined) return `No moment is called "${step}".`;
  return link.has('text') ? paragraphFaultOf(scene, link, target.html) : undefined;
}

/** Opens every link of a page's prose, and says what is wrong with each that fails. */
export async function linkFaultsOf({ id, links }: Pick<Page, 'id' | 'links'>): Promise<string[]> {
  const faults: string[] = [];
  for (const link of links) {
    const fault = await faultOf(link);
    const keys = readable(new URLSearchParams(link.fragment));
    if (fault) faults.push(`${id} links to ${link.page}#${keys}. ${fault}`);
  }
  return faults;
}

/** Checks a page's scene, and opens every link of its prose. Throwing here fails the build. */
export async function checkPage({ id, links }: Pick<Page, 'id' | 'links'>): Promise<void> {
  // The worker and the command find these by their files' names, without the scene.
  const { scene, source } = await loadParts(id);
  const [file, used, found] = tasks.has(id)
    ? ['tasks.ts', scene?.practice?.drawTasks, tasks.get(id)]
    : ['tracer.ts', scene?.tracer, tracers.get(id)];
  if (!source && used !== found)
    throw new Error(`${id}/scene.ts must use the default export of ${id}/${file}.`);
  const faults = await linkFaultsOf({ id, links });
  if (faults.length > 0) throw new Error(faults.join('\n'));
}
