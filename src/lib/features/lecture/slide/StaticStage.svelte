<!--
  A slide's stage at its last step, with no question asked. Its trace is held only while it is
  mounted.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { keysOf, type Panel } from '../../../stage/link';
  import { Session } from '../../../stage/session/session.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import NoStage from './NoStage.svelte';

  const { slide, scenes }: { slide: RenderedSlide; scenes: LectureScenes } = $props();

  const course = getCourse();
  const scene = $derived(scenes.of(slide));
  const link = $derived(slide.stage?.keys ?? '');
  let session = $state.raw<Session>();

  $effect.pre(() => {
    const keys = keysOf(link);
    // A range is shown at its end, even if the link names a step to start at.
    if (!keys.has('step') || keys.has('from') || keys.has('to')) keys.set('step', 'end');
    for (const key of ['predict', 'autoplay']) keys.delete(key);
    const currentScene = scene;
    return untrack(() => {
      const newSession = currentScene && new Session(currentScene, course);
      newSession?.questions.setAudience('room');
      newSession?.open(keys);
      session = newSession;
      return () => newSession?.close();
    });
  });
  const linkPanels = $derived(keysOf(link).has('panels') ? (session?.setup.panels ?? []) : []);
  const panels: Panel[] = $derived([
    'caption',
    ...linkPanels.filter((panel) => panel === 'formula' || panel === 'code'),
  ]);
</script>

{#if session}
  {#key session}<Stage {session} label="{slide.plainTitle || 'Slide'}: stage" wall={panels} />{/key}
{:else}
  <NoStage {slide} {scenes} />
{/if}
