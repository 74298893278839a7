import { createCourse, type Router } from '$lib/course/course.svelte';
import { Progress } from '$lib/progress/progress.svelte';
import { browserShelf } from '$lib/progress/shelf';
import { mount } from 'svelte';
import { spawnWorker } from '../lessons';
import { lessons } from '../lessons/pages';
import { scormProgress } from './scorm';
import SingleFile from './SingleFile.svelte';
import { adoptStyles } from './styles';

const setting = (name: string) =>
  document.querySelector(`meta[name="chalktrace-${name}"]`)?.getAttribute('content') ?? '';

/** Runs `chalktrace.html`: the whole course, one lesson in a SCORM package, or one stage. */
export function openSingleFile(): void {
  // Taken before anything is drawn, because a file cannot fetch itself.
  const html = `<!doctype html>\n${document.documentElement.outerHTML}`;
  const here = () => location.href.split('#')[0];
  const router: Router = {
    // Whole addresses: in a `srcdoc` frame a bare fragment would point at the host page.
    href: (id, fragment) => `${here()}#page=${id}${fragment ? `&${fragment}` : ''}`,
    go: (id, fragment) => location.assign(router.href(id, fragment)),
    replace: (href) => history.replaceState(null, '', href),
  };

  const packaged = lessons.find(({ id }) => id === setting('scorm'));
  const progress = packaged ? scormProgress(packaged) : new Progress([browserShelf()]);
  if (packaged && !location.hash) {
    const { page, fragment } = progress.placeIn(packaged.id) ?? { page: packaged.id };
    router.replace(router.href(page, fragment));
  }
  const course = createCourse({
    // A student's package leaves out the teacher's pages.
    lessons: packaged ? [{ ...packaged, extras: [] }] : lessons,
    router,
    progress,
    spawnWorker,
    singleFile: { address: here, read: async () => html },
    footer: [{ id: 'progress', title: 'Your progress' }],
  });

  adoptStyles(document);
  mount(SingleFile, { target: document.body, props: { course, start: setting('start') } });
}
