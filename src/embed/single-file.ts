import { fragmentParams } from '$lib/features/course/address-bar.svelte';
import {
  createCourse,
  TEACHER_PAGES,
  type CourseParts,
  type Router,
} from '$lib/features/course/course.svelte';
import { searchIndexOf } from '$lib/features/course/search-index';
import { loadQuestionBank } from '$lib/features/homework/assignment/question-bank';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore } from '$lib/progress/store';
import { runnerBeside, withCarriedRuns } from '$lib/languages';
import { mount } from 'svelte';
import { loadParts } from '../lessons';
import { lessons, pages, pagesWithoutMaths } from '../lessons/pages';
import StandaloneHomework from './StandaloneHomework.svelte';
import { CarriedPages } from './carried-pages.svelte';
import { runtimeAddressOf, sitePartsOf } from './editorial-site';
import { isFramed } from './parent';
import { joinPlatform } from './scorm';
import { homeworkPlatform } from './scorm/homework';
import { singleFile, thisFileAddress } from './running-script';
import SingleFile from './SingleFile.svelte';
import { adoptStyles } from './styles';
import { spawnWorker } from './workers';

const setting = (name: string) =>
  document.querySelector(`meta[name="chalktrace-${name}"]`)?.getAttribute('content') ?? '';

/** Runs `chalktrace.html`: the whole course, a lesson or an assignment in a SCORM package, one stage, or editorials. */
export async function openSingleFile(): Promise<void> {
  adoptStyles(document);
  for (const prerendered of document.querySelectorAll('[data-prerendered]')) prerendered.remove();
  const carried = setting('site') ? new CarriedPages(JSON.parse(setting('site'))) : undefined;
  /** `address` gives this file's own, if it has one. A built site keeps its languages elsewhere. */
  const runnerAt = (address: () => string | undefined) =>
    withCarriedRuns(
      setting('run'),
      runnerBeside(() => (carried && runtimeAddressOf(carried)) ?? address()),
    );
  const isPackage = setting('scorm') === 'homework';
  if (isPackage || (isFramed() && fragmentParams().get('page') === 'homework')) {
    const packageProps = isPackage ? { keys: setting('start'), platform: homeworkPlatform() } : {};
    const bank = await loadQuestionBank({ lessons, loadParts });
    const runner = runnerAt(thisFileAddress);
    mount(StandaloneHomework, { target: document.body, props: { bank, runner, ...packageProps } });
    return;
  }
  const router: Router = {
    // Addresses are written in full, as in a `srcdoc` frame a bare fragment would point at the host
    // page.
    href: (id, fragment) => `${thisFileAddress()}#page=${id}${fragment ? `&${fragment}` : ''}`,
    go: (id, fragment) => location.assign(router.href(id, fragment)),
    replace: (href, readersKeys) => history.replaceState({ readersKeys }, '', href),
    readersKeys: () => history.state?.readersKeys,
    remember: () => history.pushState(null, ''),
  };

  const packagedLesson = lessons.find(({ id }) => id === setting('scorm'));
  const platform = packagedLesson && joinPlatform(packagedLesson.id);
  const progress = platform?.progress ?? new Progress([browserStore()]);
  if (packagedLesson && !location.hash) {
    const { page, fragment } = progress.placeIn(packagedLesson.id) ?? { page: packagedLesson.id };
    router.replace(router.href(page, fragment));
  }
  // A package's address works only inside its platform's player, and a `srcdoc` frame has none.
  const hasAddress = !packagedLesson && /^(https?|file):$/.test(location.protocol);
  // A student's package leaves out the teacher's pages, and lessons that are graded elsewhere.
  const offeredLessons = packagedLesson
    ? [{ ...packagedLesson, extras: [] }, ...lessons.filter(({ isGraded }) => !isGraded)]
    : lessons;
  const parts: CourseParts = {
    lessons: offeredLessons,
    loadSearchIndex: async () =>
      searchIndexOf(offeredLessons, pagesWithoutMaths(), (page) => pages.get(page.id) ?? page),
    router,
    progress,
    ...platform,
    loadParts,
    spawnWorker,
    runner: runnerAt(() => (hasAddress ? thisFileAddress() : undefined)),
    copies: { page: hasAddress ? thisFileAddress : undefined, singleFile },
    footer: [{ id: 'progress', title: 'Your progress' }, ...(packagedLesson ? [] : TEACHER_PAGES)],
    offersWriting: !packagedLesson,
  };
  const course = createCourse(carried ? sitePartsOf(carried, parts) : parts);

  const markdown = setting('lecture');
  const lecture = markdown ? { markdown, pictures: JSON.parse(setting('pictures')) } : undefined;
  mount(SingleFile, {
    target: document.body,
    props: { course, start: setting('start'), lecture, carried },
  });
}
