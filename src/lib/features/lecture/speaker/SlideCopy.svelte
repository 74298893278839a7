<!-- A slide in the speaker's window, in the state that the wall has described. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { WALL } from '../../present/zoom';
  import { keysOf } from '../../../stage/link';
  import { Session } from '../../../stage/session/session.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { Scenes } from '../scenes.svelte';
  import NoStage from '../slide/NoStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import Thumbnail from '../slide/Thumbnail.svelte';
  import { placeWords } from '../slide/words-clicker';
  import type { View } from './messages';

  const { slide, view, scenes }: { slide: RenderedSlide; view: View; scenes: Scenes } = $props();

  const course = getCourse();
  const scene = $derived(scenes.of(slide));
  const keys = $derived(view.keys ?? slide.stage?.keys ?? '');
  let session = $state.raw<Session>();
  let pane = $state<HTMLElement>();

  $effect.pre(() => {
    const shown = scene;
    const opened = untrack(() => shown && new Session(shown, course));
    session = opened;
    return () => opened?.close();
  });
  $effect.pre(() => {
    const link = keysOf(keys);
    const shown = session;
    untrack(() => shown?.open(link));
  });
  $effect.pre(() => {
    const { asked } = view;
    void [session?.trace, session?.player.step];
    untrack(() => session?.quizzing.imitate(asked));
  });
  $effect(() => {
    if (pane) placeWords(pane, view.words);
  });
</script>

<Thumbnail>
  <div style:height="{WALL.height}px">
    <SlideView {slide} bind:pane>
      {#if session}
        {#key session}<Stage {session} label="Stage" wall={view.panels} />{/key}
      {:else}
        <NoStage {slide} {scenes} />
      {/if}
    </SlideView>
  </div>
</Thumbnail>
