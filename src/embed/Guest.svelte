<!-- One stage in someone else's page. It fits the height it is given, and says what it would like. -->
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
  import { Slide } from './slide.svelte';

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
  const LEAST_ROOMY = 530;
  const slide = new Slide();
  let room: HTMLElement;
  let [given, below] = $state([EMBED_HEIGHT, 0]);
  const wanted = $derived(EMBED_HEIGHT + below);
  const isCramped = $derived(!wall && given < (below ? wanted : LEAST_ROOMY));

  /** A narrow stage would like room below its controls, and says how much in `--below`. */
  function measure() {
    const grid = room.querySelector('.stage-grid') ?? room;
    below = parseFloat(getComputedStyle(grid).getPropertyValue('--below')) || 0;
    given = room.offsetHeight || given;
  }
  $effect(() => {
    void [session.setup, session.quizzing.isAsking];
    let frame = 0;
    // Measuring changes sizes, which an observer must not do in its own turn.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    observer.observe(room);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  });

  onMount(() => slide.watch(room, () => session.setup.autoplay && session.reopen()));
  onMount(() => {
    if (!session.scene.practice) return;
    return host.splice.connect(session.scene.id, (work, seed) => {
      const { scene, link } = session;
      const isUntouched = !host.progress.record.sets.some((set) => set.scene === scene.id);
      host.progress.addSoon(work);
      creditSets(host.progress, scene);
      if (!isUntouched || !link) return;
      // The student may have gone on from the set that the embed names to one of their own.
      link.set('seed', String(seed));
      link.delete('step');
      session.open(link);
    });
  });

  $effect(() => onheight?.(wanted));
  const step = $derived(session.source.isUnrun ? undefined : session.player.step);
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
  style:height="{wanted}px"
  style:--stage-height="calc(100cqh - {wall ? 0 : 2 + (isCramped ? 0 : below)}px)"
  bind:this={room}
  {@attach surviveTranslation}
>
  <Stage
    {session}
    label="Chalktrace: {pages.get(session.scene.id)?.title}"
    isOnShow={slide.isShown}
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
