import { fragmentParams } from '$lib/features/course/address-bar.svelte';
import { createCourse, TEACHER_PAGES, type Router } from '$lib/features/course/course.svelte';
import { loadQuestionBank } from '$lib/features/homework/assignment/question-bank';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore } from '$lib/progress/store';
import { runnerBeside, withCarriedRuns } from '$lib/languages';
import { mount } from 'svelte';
import { loadParts } from '../lessons';
import { lessons } from '../lessons/pages';
import HomeworkAlone from './HomeworkAlone.svelte';
import { isFramed } from './parent';
import { joinPlatform } from './scorm';
import { homeworkPlatform } from './scorm/homework';
import { singleFile, thisFile } from './self';
import SingleFile from './SingleFile.svelte';
import { adoptStyles } from './styles';
import { spawnWorker } from './workers';

const setting = (name: string) =>
  document.querySelector(`meta[name="chalktrace-${name}"]`)?.getAttribute('content') ?? '';

/** Runs `chalktrace.html`: the whole course, a lesson or an assignment in a SCORM package, or one stage. */
export async function openSingleFile(): Promise<void> {
  adoptStyles(document);
  const isPackage = setting('scorm') === 'homework';
  if (isPackage || (isFramed() && fragmentParams().get('page') === 'homework')) {
    const own = isPackage ? { keys: setting('start'), platform: homeworkPlatform() } : {};
    return void mount(HomeworkAlone, {
      target: document.body,
      props: { bank: await loadQuestionBank({ lessons, loadParts }), ...own },
    });
  }
  const router: Router = {
    // Whole addresses: in a `srcdoc` frame a bare fragment would point at the host page.
    href: (id, fragment) => `${thisFile()}#page=${id}${fragment ? `&${fragment}` : ''}`,
    go: (id, fragment) => location.assign(router.href(id, fragment)),
    replace: (href) => history.replaceState(null, '', href),
    remember: () => history.pushState(null, ''),
  };

  const packaged = lessons.find(({ id }) => id === setting('scorm'));
  const platform = packaged && joinPlatform(packaged.id);
  const progress = platform?.progress ?? new Progress([browserStore()]);
  if (packaged && !location.hash) {
    const { page, fragment } = progress.placeIn(packaged.id) ?? { page: packaged.id };
    router.replace(router.href(page, fragment));
  }
  // A package's address works only inside its platform's player, and a `srcdoc` frame has none.
  const hasAddress = !packaged && /^(https?|file):$/.test(location.protocol);
  const course = createCourse({
    // A student's package leaves out the teacher's pages, and lessons that are graded elsewhere.
    lessons: packaged
      ? [{ ...packaged, extras: [] }, ...lessons.filter(({ isGraded }) => !isGraded)]
      : lessons,
    router,
    progress,
    ...platform,
    loadParts,
    spawnWorker,
    runner: withCarriedRuns(
      setting('run'),
      runnerBeside(() => (hasAddress ? thisFile() : undefined)),
    ),
    copies: { page: hasAddress ? thisFile : undefined, singleFile },
    footer: [{ id: 'progress', title: 'Your progress' }, ...(packaged ? [] : TEACHER_PAGES)],
  });

  const markdown = setting('lecture');
  const lecture = markdown ? { markdown, pictures: JSON.parse(setting('pictures')) } : undefined;
  mount(SingleFile, {
    target: document.body,
    props: { course, start: setting('start'), lecture },
  });
}
