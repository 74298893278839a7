<!-- The single file as one stage, as an iframe shows it. -->
<script lang="ts">
  import { followAddressBar } from '$lib/course/address-bar.svelte';
  import type { Course } from '$lib/course/course.svelte';
  import { sceneKeys } from '$lib/share/snippets';
  import type { Scene } from '$lib/stage/scene';
  import { Session } from '$lib/stage/session.svelte';
  import { onMount, untrack } from 'svelte';
  import { pages } from '../lessons/pages';
  import Guest from './Guest.svelte';
  import { GuestHost, tellParent } from './guest-host.svelte';

  interface Props {
    scene: Scene;
    /** Why this is not the scene that was asked for. */
    problem?: string;
    course: Course;
    params: () => URLSearchParams;
    /** Whether an empty fragment already means this stage. */
    hasStart: boolean;
  }
  const props: Props = $props();

  const { scene, problem, course, params, hasStart } = untrack(() => props);
  const { singleFile, router } = course;
  const session = new Session(scene, new GuestHost(singleFile));
  const title = pages.get(scene.id)?.title;

  function write(fragment: string) {
    const keys = fragment || !hasStart ? sceneKeys(scene.id, new URLSearchParams(fragment)) : '';
    router.replace(`${singleFile.address()}#${keys}`);
  }
  followAddressBar(session, write, params);
  onMount(() => {
    if (problem) session.source.refuse({ message: problem, fixes: [] });
  });
</script>

<svelte:head><title>{title} · Chalktrace</title></svelte:head>

<main class="framed chalk" data-theme={session.setup.theme}>
  <h1 class="visually-hidden">{title}</h1>
  <Guest {session} onheight={(height) => tellParent({ subject: 'lti.frameResize', height })} />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    background: var(--surface);
  }
</style>
