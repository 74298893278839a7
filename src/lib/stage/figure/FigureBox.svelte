<!-- Measures the room for a scene's figure, and draws the figure in it. -->
<script lang="ts">
  import { getFilming } from '../../figures/motion.svelte';
  import { setLeaping } from '../../figures/recycled.svelte';
  import Results from '../questions/Results.svelte';
  import type { Session } from '../session/session.svelte';
  import NoRun from './NoRun.svelte';

  interface Props {
    session: Session;
    onmeasured?: () => void;
  }
  const { session, onmeasured }: Props = $props();

  const { View } = $derived(session.scene);
  let size = $state.raw<{ width: number; height: number }>();

  const { question, practice, showsResults, isPredicting, isHiding } = $derived(session.quizzing);
  const answer = $derived(
    question && (question.form.kind === 'figure' || practice)
      ? session.quizzing.quiz.answerTo(question)
      : undefined,
  );

  /** Over more steps than this nothing keeps its identity, so motion would only be noise. */
  const LEAP = 40;
  /** Nor can the eye follow steps that come closer together than this, as in a drag. */
  const RUSH_MS = 100;
  const filming = getFilming();
  let before = { step: 0, at: -Infinity };
  const isLeap = $derived.by(() => {
    const now = { step: session.player.step, at: performance.now() };
    const isFar = Math.abs(now.step - before.step) > LEAP;
    const isRushed = !filming && now.step !== before.step && now.at - before.at < RUSH_MS;
    before = now;
    return isFar || isRushed;
  });
  setLeaping(() => isLeap);

  function measure(box: HTMLElement) {
    const read = () => {
      // A hidden stage has no size, and a squeezed one is clipped rather than drawn inside out.
      const width = Math.max(box.clientWidth, 280);
      const height = Math.max(box.clientHeight, 180);
      if (width !== size?.width || height !== size.height) size = { width, height };
      onmeasured?.();
    };
    const observer = new ResizeObserver(read);
    observer.observe(box);
    // An observer is silent about a box that starts hidden.
    queueMicrotask(read);
    return () => observer.disconnect();
  }
</script>

{#snippet drawing(width: number, height: number, guess?: string)}
  <div class={['drawing', guess]} style:--width="{width}px" style:--height="{height}px">
    <View
      trace={session.trace}
      frame={session.frame}
      options={session.source.job.options}
      actions={session}
      isPredicting={isPredicting || isHiding}
      {answer}
      {width}
      {height}
    />
  </div>
{/snippet}

<div class={['box', { leap: isLeap }]} data-figure {@attach measure}>
  {#if session.source.isUnrun}
    <NoRun {session} />
  {:else if practice && showsResults}
    <Results {session} {practice} />
  {:else if size}
    {@render drawing(size.width, size.height)}
  {:else if import.meta.env.SSR}
    <!-- The prerendered frame: drawn at two usual sizes, and scaled to fit until the script runs. -->
    {@render drawing(840, 360, 'guess wide')}
    {@render drawing(350, 320, 'guess narrow')}
  {/if}
</div>

<style>
  .box {
    position: relative;
    height: 100%;
    overflow: clip;
    container: figure / size;
    contain: strict;
  }
  .leap {
    --motion: 0s;
  }
  .drawing {
    position: absolute;
    width: var(--width);
    height: var(--height);
  }
  .guess {
    top: calc(50% - var(--height) / 2);
    left: calc(50% - var(--width) / 2);
    /* tan(atan2(a, b)) divides one length by another. */
    scale: min(tan(atan2(100cqw, var(--width))), tan(atan2(100cqh, var(--height))));
  }
  @container figure (width < 560px) {
    .wide {
      display: none;
    }
  }
  @container figure (width >= 560px) {
    .narrow {
      display: none;
    }
  }
</style>
