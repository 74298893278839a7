<!-- The first lesson's main scene, playing by itself on the home page. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Scene } from '../../stage/scene';
  import { Session } from '../../stage/session/session.svelte';
  import Stage from '../../stage/Stage.svelte';
  import { getCourse } from '../course/course.svelte';
  import type { Lesson } from '../course/page';

  const { lesson, scene }: { lesson: Lesson; scene: Scene } = $props();

  const session = new Session(
    untrack(() => scene),
    getCourse(),
  );
  untrack(() =>
    session.open(new URLSearchParams(`${lesson.showcase.fragment}&panels=caption,controls`)),
  );

  onMount(() => {
    if (!prefersReducedMotion.current) session.player.play();
    return () => session.close();
  });
</script>

<Stage {session} label="{lesson.title}: preview" />
