<!-- A slide's stage as it ends, with no question in the way. Its trace is held only while it is mounted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { keysOf, type Panel } from '../../../stage/link';
  import { Session } from '../../../stage/session/session.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { Scenes } from '../scenes.svelte';
  import NoStage from './NoStage.svelte';

  const { slide, scenes }: { slide: RenderedSlide; scenes: Scenes } = $props();

  const course = getCourse();
  const scene = $derived(scenes.of(slide));
  const link = $derived(slide.stage?.keys ?? '');
  let session = $state.raw<Session>();

  $effect.pre(() => {
    const keys = keysOf(link);
    // A range's own end wins over the step at which it starts.
    if (!keys.has('step') || keys.has('from') || keys.has('to')) keys.set('step', 'end');
    for (const key of ['predict', 'autoplay']) keys.delete(key);
    const shown = scene;
    return untrack(() => {
      const opened = shown && new Session(shown, course);
      opened?.quizzing.address('room');
      opened?.open(keys);
      session = opened;
      return () => opened?.close();
    });
  });
  const asked = $derived(keysOf(link).has('panels') ? (session?.setup.panels ?? []) : []);
  const panels: Panel[] = $derived([
    'caption',
    ...asked.filter((panel) => panel === 'formula' || panel === 'code'),
  ]);
</script>

{#if session}
  {#key session}<Stage {session} label="{slide.plainTitle || 'Slide'}: stage" wall={panels} />{/key}
{:else}
  <NoStage {slide} {scenes} />
{/if}
