<script lang="ts">
  import { browser } from '$app/environment';
  import { goto, pushState, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { createCourse, TEACHER_PAGES, type Router } from '$lib/features/course/course.svelte';
  import Shell from '$lib/features/site/Shell.svelte';
  import { Progress } from '$lib/progress/progress.svelte';
  import { browserStore } from '$lib/progress/store';
  import { runnerBeside } from '$lib/languages';
  import '$lib/style';
  import { onMount, untrack } from 'svelte';
  import { loadParts } from '../lessons';
  import './fallback-fonts.css';
  import { preloadFonts } from './preload-fonts';
  import { searchIndexLoader } from './search-index-loader';
  import { spawnWorker } from './spawn-worker';

  const { data, children } = $props();

  const router: Router = {
    href(id, fragment) {
      const path = id ? `${resolve('/')}${id}/` : resolve('/');
      return fragment ? `${path}#${fragment}` : path;
    },
    go: (id, fragment) => goto(router.href(id, fragment)),
    replace: (href, readersKeys) => replaceState(href, { readersKeys }),
    // `page.state` would be the way to read this, but SvelteKit empties it on a reload.
    readersKeys: () => history.state?.['sveltekit:states']?.readersKeys,
    remember: () => pushState(location.href, {}),
  };
  const siteUrlOf = (name: string) => new URL(resolve('/') + name, location.href).href;
  const loadSearchIndex = searchIndexLoader(() => siteUrlOf('search.json'));
  const runner = runnerBeside(() => siteUrlOf(''));
  // A link's program is likely to need Python, which can start while the page is still being set up.
  // The stage reports a failure when it asks for the run.
  if (
    browser &&
    /[#&](program|code)=./.test(location.hash) &&
    !/[#&]language=cpp/.test(location.hash)
  )
    runner.warm('python').catch(() => {});
  const course = createCourse({
    lessons: untrack(() => data.lessons),
    router,
    loadParts,
    loadSearchIndex,
    spawnWorker,
    runner,
    progress: new Progress(browser ? [browserStore()] : []),
    copies: {
      page: () => siteUrlOf('chalktrace.html'),
      script: () => siteUrlOf('chalktrace.js'),
      async singleFile() {
        const response = await fetch(siteUrlOf('chalktrace.html'));
        if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
        return response.text();
      },
    },
    offersWriting: true,
    footer: [
      { id: 'progress', title: 'Your progress' },
      ...TEACHER_PAGES,
      { id: 'downloads', title: 'Downloads' },
    ],
  });

  onMount(preloadFonts);
  // The index is fetched now, so that the search outlasts the network. It reports a failure itself.
  onMount(() => void loadSearchIndex().catch(() => {}));

  /**
   * SvelteKit ignores a link to the fragment that the page was opened with, even after the stage
   * has replaced that fragment. This follows such a link.
   */
  function followInitialFragment(event: MouseEvent) {
    const link = event.target instanceof Element && event.target.closest('a');
    const isPlainPress = !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!link || link.target || !isPlainPress || event.defaultPrevented) return;
    if (!link.hash || link.href !== page.url.href || link.href === location.href) return;
    event.preventDefault();
    location.hash = link.hash;
  }
</script>

<svelte:body onclick={followInitialFragment} />

<Shell {course} pageId={page.data.page?.id ?? ''}>{@render children()}</Shell>
