<!--
  One stage in someone else's page. It fits the height that it is given, and reports the height that
  it wants.
-->
<script lang="ts">
  import { EMBED_HEIGHT } from '$lib/features/export/embed/snippets';
  import type { Panel } from '$lib/stage/link';
  import { creditSets } from '$lib/stage/session/practice.svelte';
  import type { Session } from '$lib/stage/session/session.svelte';
  import ShareToolbar from '$lib/features/toolbar/ShareToolbar.svelte';
  import Stage from '$lib/stage/Stage.svelte';
  import { surviveTranslation } from '$lib/ui/translation';
  import { onMount, untrack } from 'svelte';
  import { pages } from '../lessons/pages';
  import type { GuestHost } from './guest-host.svelte';
  import { SlideVisibility } from './slide-visibility.svelte';

  interface Props {
    session: Session;
    host: GuestHost;
    wall?: readonly Panel[];
    onpresent?: () => void;
    onheight?: (height: number) => void;
    onstep?: (step: number) => void;
  }
  const { session, host, wall, onpresent, onheight, onstep }: Props = $props();

  /** With less height than this, even a wide stage has no room for all its panels at once. */
  const LEAST_UNCRAMPED_HEIGHT = 530;
  /** The stage's top and bottom borders together, in px. */
  const BORDERS = 2;
  const slide = new SlideVisibility();
  let container: HTMLElement;
  let givenHeight = $state(EMBED_HEIGHT);
  let extraHeight = $state(0);
  const wantedHeight = $derived(EMBED_HEIGHT + extraHeight);
  const isCramped = $derived(
    !wall && givenHeight < (extraHeight ? wantedHeight : LEAST_UNCRAMPED_HEIGHT),
  );

  const heightOutsideGrid = $derived.by(() => {
    if (wall) return 0;
    return isCramped ? BORDERS : BORDERS + extraHeight;
  });

  /** A narrow stage wants extra height below its controls, and says how much in `--below`. */
  function measure() {
    const grid = container.querySelector('.stage-grid') ?? container;
    extraHeight = parseFloat(getComputedStyle(grid).getPropertyValue('--below')) || 0;
    givenHeight = container.offsetHeight || givenHeight;
  }
  $effect(() => {
    // Either of these can change `--below`, so the stage is measured again.
    void [session.setup, session.questions.isAsking];
    let frame = 0;
    // Measuring changes sizes, which a ResizeObserver must not do inside its callback.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    observer.observe(container);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });

  onMount(() =>
    slide.watch(container, () => {
      if (session.setup.autoplay) session.reopen();
    }),
  );
  onMount(() => {
    if (!session.scene.practice) return;
    return host.splice.connect(session.scene.id, (work, seed) => {
      const { scene, link } = session;
      const hadNoWork = !host.progress.record.sets.some((set) => set.scene === scene.id);
      host.progress.addSoon(work);
      creditSets(host.progress, scene);
      if (!hadNoWork || !link) return;
      // The student may have gone on from the set that the embed names to one of their own.
      link.set('seed', String(seed));
      link.delete('step');
      session.open(link);
    });
  });

  $effect(() => onheight?.(wantedHeight));
  const step = $derived(session.source.isRunMissing ? undefined : session.player.step);
  $effect(() => {
    if (step !== undefined) untrack(() => onstep?.(step));
  });
</script>

<svelte:window onpagehide={() => host.progress.sync()} />

<div
  class="room chalk"
  lang="en"
  dir="ltr"
  data-theme={session.setup.theme}
  style:height="{wantedHeight}px"
  style:--stage-height="calc(100cqh - {heightOutsideGrid}px)"
  bind:this={container}
  {@attach surviveTranslation}
>
  <Stage
    {session}
    label="Chalktrace: {pages.get(session.scene.id)?.title ?? session.scene.title}"
    isVisible={slide.isShown}
    {isCramped}
    {wall}
  >
    {#snippet tools(showFigure)}<ShareToolbar {session} {showFigure} {onpresent} />{/snippet}
  </Stage>
</div>

<style>
  :global(:host) {
    display: block;
    width: 100%;
  }
  :global(:host([hidden])) {
    display: none;
  }
  /* Nothing inherited from the host page gets past the element's first box. */
  :global(.threshold) {
    all: initial;
    display: contents;
    visibility: inherit;
    pointer-events: inherit;
    --tone: initial;
  }
  /* Percentages hold only where the host has fixed a height. */
  .room {
    min-height: 100%;
    max-height: 100%;
    overflow: hidden auto;
    container: room / size;
    scrollbar-width: thin;
  }
</style>
