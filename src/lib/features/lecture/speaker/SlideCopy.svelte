<!-- A slide in the speaker's window, in the state that the wall has described. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { WALL } from '../../present/zoom';
  import { keysOf } from '../../../stage/link';
  import { Session } from '../../../stage/session/session.svelte';
  import Stage from '../../../stage/Stage.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import NoStage from '../slide/NoStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import Thumbnail from '../slide/Thumbnail.svelte';
  import { setWordsPosition } from '../slide/words-clicker';
  import type { SlideState } from './messages';

  const { slide, view, scenes }: { slide: RenderedSlide; view: SlideState; scenes: LectureScenes } =
    $props();

  const course = getCourse();
  const scene = $derived(scenes.of(slide));
  const keys = $derived(view.keys ?? slide.stage?.keys ?? '');
  let session = $state.raw<Session>();
  let pane = $state<HTMLElement>();

  $effect.pre(() => {
    const currentScene = scene;
    const newSession = untrack(() => currentScene && new Session(currentScene, course));
    session = newSession;
    return () => newSession?.close();
  });
  $effect.pre(() => {
    const link = keysOf(keys);
    const currentSession = session;
    untrack(() => currentSession?.open(link));
  });
  $effect.pre(() => {
    const { asked } = view;
    // A new trace or step resets the question, so it is copied again.
    void [session?.trace, session?.player.step];
    untrack(() => session?.questions.copyRoomQuestion(asked));
  });
  $effect(() => {
    if (pane) setWordsPosition(pane, view.words);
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
