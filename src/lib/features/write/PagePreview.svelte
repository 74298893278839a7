<!-- An editorial as its readers get it: the stage, and under it the text that moves it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Scene } from '../../stage/scene';
  import { Session } from '../../stage/session/session.svelte';
  import Stage from '../../stage/Stage.svelte';
  import { spellStep } from '../../trace/timeline';
  import type { Activity } from '../../trace/program-run';
  import ActivityBar from '../../ui/ActivityBar.svelte';
  import { getCourse } from '../course/course.svelte';
  import type { Page } from '../course/page';
  import { linkAfterEdit } from '../editorial/stage/after-edit';
  import { stagedProgramsOf } from '../editorial/stage/view-data';
  import { shortPhrase } from '../editorial/text/phrase';
  import { writeLink } from '../../stage/link';
  import { linkOf } from '../site/phrases/follower.svelte';
  import Prose from '../site/Prose.svelte';

  interface Props {
    page: Page;
    scene?: Scene;
    /** What the proofreader is waiting for. */
    activity?: Activity;
    /** Called with the keys of the moment on stage. */
    onphrase(keys: string): void;
  }
  const { page, scene, activity, onphrase }: Props = $props();

  const course = getCourse();
  let session = $state.raw<Session>();
  const linkOn = ({ scene, state }: Session) =>
    writeLink(scene, state, Infinity) ?? new URLSearchParams();

  $effect.pre(() => {
    const edited = scene;
    return untrack(() => {
      const before = session;
      const opened = edited && new Session(edited, course);
      const link = before && edited ? linkAfterEdit(before.scene, edited, linkOn(before)) : '';
      opened?.open(new URLSearchParams(link));
      session = opened;
      return () => opened?.close();
    });
  });

  function makePhrase(shown: Session) {
    const { scene, source, track, player } = shown;
    const link = linkOn(shown);
    link.set('step', player.step === 0 ? 'start' : spellStep(track.timeline, player.step));
    onphrase(shortPhrase(stagedProgramsOf(scene), link, source.job.options.show));
  }
</script>

<section class="preview" aria-label="Preview of the page">
  {#if session}
    {const shown = $derived(session)}
    {#key session}
      <Stage {session} label="{page.title}: stage">
        {#snippet tools()}
          <button class="button" onclick={() => makePhrase(shown)}>Make a phrase</button>
        {/snippet}
      </Stage>
    {/key}
  {:else if activity}
    <div class="waiting"><ActivityBar {activity} /></div>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <div class="text" tabindex="0">
    <h2 class="page-title" lang={page.lang}>{page.title}</h2>
    <Prose
      html={page.html}
      lang={page.lang}
      onmoment={(phrase) => session?.showPhrase(linkOf(phrase))}
    />
  </div>
</section>

<style>
  .preview {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-height: 0;
    --stage-height: clamp(380px, 60svh, 560px);
  }
  .waiting {
    display: grid;
    flex: none;
    place-content: center;
    height: var(--stage-height);
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  .text {
    min-height: 120px;
    padding-inline: 4px 10px;
    overflow: hidden auto;
    --prose-size: 1rem;
  }
  .page-title {
    margin: 0 0 0.4em;
    font-size: 1.3rem;
  }
  @media (width < 760px) {
    .text {
      max-height: 36svh;
    }
  }
</style>
