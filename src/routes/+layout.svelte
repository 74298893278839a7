<script lang="ts">
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { Course, type Router } from '$lib/course/course.svelte';
  import Shell from '$lib/course/Shell.svelte';
  import '$lib/style';
  import { untrack } from 'svelte';
  import { spawnWorker } from '../lessons';

  const { data, children } = $props();

  const router: Router = {
    href: (id, fragment) => `${resolve('/')}${id && `${id}/`}${fragment ? `#${fragment}` : ''}`,
    go: (id, fragment) => goto(router.href(id, fragment)),
    replace: (href) => replaceState(href, {}),
  };
  const course = new Course(
    untrack(() => data.lessons),
    router,
    spawnWorker,
  );
</script>

<Shell {course} pageId={page.data.page?.id ?? ''}>{@render children()}</Shell>
