<script lang="ts">
  import { browser } from '$app/environment';
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { createCourse, type Router } from '$lib/course/course.svelte';
  import Shell from '$lib/course/Shell.svelte';
  import { Progress } from '$lib/progress/progress.svelte';
  import { browserShelf } from '$lib/progress/shelf';
  import { singleFileAt } from '$lib/stage/host';
  import '$lib/style';
  import { untrack } from 'svelte';
  import { spawnWorker } from '../lessons';

  const { data, children } = $props();

  const router: Router = {
    href: (id, fragment) => `${resolve('/')}${id && `${id}/`}${fragment ? `#${fragment}` : ''}`,
    go: (id, fragment) => goto(router.href(id, fragment)),
    replace: (href) => replaceState(href, {}),
  };
  const course = createCourse({
    lessons: untrack(() => data.lessons),
    router,
    spawnWorker,
    progress: new Progress(browser ? [browserShelf()] : []),
    singleFile: singleFileAt(() => new URL(`${resolve('/')}chalktrace.html`, location.href).href),
    footer: [
      { id: 'progress', title: 'Your progress' },
      { id: 'downloads', title: 'Downloads' },
    ],
  });
</script>

<Shell {course} pageId={page.data.page?.id ?? ''}>{@render children()}</Shell>
