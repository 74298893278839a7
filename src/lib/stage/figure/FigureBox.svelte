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

  const { View, viewData } = $derived(session.scene);
  let size = $state.raw<{ width: number; height: number }>();

  const { question, practice, showsResults, isPredicting, hidesNextSteps } = $derived(
    session.questions,
  );
  const answer = $derived(
    question && (question.form.kind === 'figure' || practice)
      ? session.questions.quiz.answerTo(question)
      : undefined,
  );

  /**
   * A move of more steps than this is not animated: nothing keeps its identity, so motion would be
   * noise.
   */
  const MOST_ANIMATED_STEPS = 40;
  /** Steps that come closer together than this, as in a drag, are not animated either. */
  const LEAST_STEP_GAP_MS = 100;
  /** A hidden stage has no size, and a squeezed one is clipped, so a figure is never drawn smaller. */
  const LEAST_SIZE = { width: 280, height: 180 };
  const filming = getFilming();
  let previous = { step: 0, at: -Infinity };
  const isLeap = $derived.by(() => {
    const now = { step: session.player.step, at: performance.now() };
    const isFar = Math.abs(now.step - previous.step) > MOST_ANIMATED_STEPS;
    const isTooSoon =
      !filming && now.step !== previous.step && now.at - previous.at < LEAST_STEP_GAP_MS;
    previous = now;
    return isFar || isTooSoon;
  });
  setLeaping(() => isLeap);

  function measure(box: HTMLElement) {
    const read = () => {
      const width = Math.max(box.clientWidth, LEAST_SIZE.width);
      const height = Math.max(box.clientHeight, LEAST_SIZE.height);
      if (width !== size?.width || height !== size.height) size = { width, height };
      onmeasured?.();
    };
    const observer = new ResizeObserver(read);
    observer.observe(box);
    // A ResizeObserver does not report a box that starts hidden.
    queueMicrotask(read);
    return () => observer.disconnect();
  }
</script>

{#snippet drawing(width: number, height: number, sizeClass?: string)}
  <div class={['drawing', sizeClass]} style:--width="{width}px" style:--height="{height}px">
    <View
      trace={session.trace}
      frame={session.frame}
      options={session.source.job.options}
      actions={session}
      data={viewData}
      isPredicting={isPredicting || hidesNextSteps}
      {answer}
      {width}
      {height}
    />
  </div>
{/snippet}

<div class={['box', { leap: isLeap }]} data-figure {@attach measure}>
  {#if session.source.isRunMissing}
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
