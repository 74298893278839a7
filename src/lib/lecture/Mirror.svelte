<!-- A slide in one of the speaker's frames. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { getCourse } from '../course/course.svelte';
  import { WALL } from '../course/zoom';
  import { keysOf, PANELS } from '../stage/link';
  import { Session } from '../stage/session.svelte';
  import { slidesOf } from './format';
  import SlideView from './SlideView.svelte';
  import { joinDeck, type Shown } from './speaker';

  const course = getCourse();
  let shown = $state.raw<Shown>();
  let session = $state.raw<Session>();
  const [slide] = $derived(slidesOf(shown?.source ?? ''));
  const scale = $derived(
    Math.min((innerWidth.current ?? 1) / WALL.width, (innerHeight.current ?? 1) / WALL.height),
  );

  async function show(latest: Shown) {
    shown = latest;
    const { scene } = await course.loadParts(slide?.stage?.scene ?? '');
    if (shown !== latest) return;
    if (scene?.id !== session?.scene.id) session = scene && new Session(scene, course);
    session?.quizzing.address('room');
    session?.open(keysOf(latest.keys ?? ''));
  }
  onMount(() => joinDeck(show));
</script>

<div class="mirror" data-deck inert>
  {#if slide && shown}
    <div style:width="{WALL.width}px" style:height="{WALL.height}px" style:scale>
      <SlideView
        {slide}
        {session}
        panels={PANELS.filter((panel) => shown?.panels.includes(panel))}
        isTitled
      />
    </div>
  {/if}
</div>

<style>
  .mirror {
    position: fixed;
    inset: 0;
    z-index: 40;
    display: grid;
    place-content: unsafe center;
    overflow: clip;
    background: var(--surface);
  }
</style>
