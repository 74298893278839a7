import { TEACHER_PAGES } from '$lib/features/course/course.svelte';
import type { Page } from '$lib/features/course/page';
import { readLink } from '$lib/stage/link';
import { runJob } from '$lib/trace/recording';
import { resolveStep } from '$lib/trace/timeline';
import tasks from 'catalogue:tasks';
import tracers from 'catalogue:tracers';
import { loadParts } from '.';
import { pages } from './pages';

async function faultOf({ page, fragment }: Page['links'][number]): Promise<string | undefined> {
  if (TEACHER_PAGES.some(({ id }) => id === page)) return undefined;
  if (!pages.has(page)) return 'There is no such page.';
  const { scene } = await loadParts(page);
  if (!scene) return undefined;
  const { job, step = 'start', problems } = readLink(scene, new URLSearchParams(fragment));
  if (problems.length > 0) return problems[0];
  if (/^\d+$/.test(step)) return 'Prose points at named moments, not step numbers.';
  const outcome = runJob(scene.tracer, job);
  if ('refusal' in outcome) return outcome.refusal.message;
  const timeline = scene.tracer.timeline(outcome.recording.trace);
  return resolveStep(timeline, step) === undefined ? `No moment is called "${step}".` : undefined;
}

/** Checks a page's scene, and opens every link of its prose. Throwing here fails the build. */
export async function checkPage({ id, links }: Pick<Page, 'id' | 'links'>): Promise<void> {
  // The worker and the command find these by their files' names, without the scene.
  const { scene } = await loadParts(id);
  const [file, used, found] = tasks.has(id)
    ? ['tasks.ts', scene?.practice?.drawTasks, tasks.get(id)]
    : ['tracer.ts', scene?.tracer, tracers.get(id)];
  if (used !== found)
    throw new Error(`${id}/scene.ts must use the default export of ${id}/${file}.`);
  for (const link of links) {
    const fault = await faultOf(link);
    if (fault) throw new Error(`${id} links to ${link.page}#${link.fragment}. ${fault}`);
  }
}
