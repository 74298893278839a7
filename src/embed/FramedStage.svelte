<!-- The single file as one stage, as an iframe shows it, or alone in its window. -->
<script lang="ts">
  import { followAddressBar } from '$lib/features/course/address-bar.svelte';
  import type { Course } from '$lib/features/course/course.svelte';
  import PresentMode from '$lib/features/present/PresentMode.svelte';
  import { handlePageKey } from '$lib/stage/player/keys';
  import { sceneKeys } from '$lib/features/export/embed/snippets';
  import type { Scene } from '$lib/stage/scene';
  import { Session } from '$lib/stage/session/session.svelte';
  import { onMount, untrack } from 'svelte';
  import { pages } from '../lessons/pages';
  import GuestStage from './GuestStage.svelte';
  import { GuestHost } from './guest-host.svelte';
  import { isFramed, postToParent } from './parent';
  import { thisFileAddress } from './running-script';

  interface Props {
    scene: Scene;
    /** The message to show if this is not the scene that was asked for. */
    problem?: string;
    course: Course;
    params: () => URLSearchParams;
  }
  const props: Props = $props();

  const { scene, problem, course, params } = untrack(() => props);
  const { router, presenter } = course;
  const host = new GuestHost(thisFileAddress, course);
  const session = new Session(scene, host);
  const title = pages.get(scene.id)?.title ?? scene.title;

  const writeFragment = (fragment: string) =>
    router.replace(`${thisFileAddress()}#${sceneKeys(scene.id, new URLSearchParams(fragment))}`);
  const fragment = followAddressBar(session, writeFragment, params);
  presenter.follow(() => ({ session, fragment }));
  onMount(() => {
    if (problem) session.source.refuse({ message: problem, fixes: [] });
  });

  /**
   * A frame keeps the focus once it is clicked, so a click past either end is passed on to the
   * slide deck around it.
   */
  function onadvance(direction: 1 | -1): boolean {
    postToParent(JSON.stringify({ method: direction > 0 ? 'next' : 'prev' }));
    return !isFramed();
  }
</script>

<svelte:head><title>{title} · Chalktrace</title></svelte:head>
<svelte:window onkeydown={(event) => handlePageKey(session.player, event)} />

<div class="framed chalk" data-theme={session.setup.theme}>
  <PresentMode {presenter} {title} isStageOnly {onadvance}>
    <main>
      <h1 class="visually-hidden">{title}</h1>
      <GuestStage
        {session}
        {host}
        wall={presenter.wall}
        onpresent={isFramed() ? undefined : () => presenter.start()}
        onheight={(height) => postToParent({ subject: 'lti.frameResize', height })}
      />
    </main>
  </PresentMode>
</div>

<style>
  .framed {
    position: fixed;
    inset: 0;
    background: var(--surface);
  }
  main {
    height: var(--slide-height, 100dvh);
  }
</style>
