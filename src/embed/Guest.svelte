<!-- One stage in someone else's page. It fits the height it is given, and says what it would like. -->
<script lang="ts">
  import { EMBED_HEIGHT } from '$lib/share/snippets';
  import type { Session } from '$lib/stage/session.svelte';
  import Stage from '$lib/stage/Stage.svelte';
  import { pages } from '../lessons/pages';

  interface Props {
    session: Session;
    onheight?: (height: number) => void;
    onstep?: (step: number) => void;
  }
  const { session, onheight, onstep }: Props = $props();

  const BORDERS = 2;
  let height = $state(EMBED_HEIGHT);

  /** A narrow stage is taller than `--stage-height`, by the panels that follow its controls. */
  function measure(ruler: HTMLElement) {
    const stage = ruler.parentElement?.querySelector<HTMLElement>('.stage') ?? ruler;
    let frame = 0;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => {
        height = EMBED_HEIGHT + Math.max(0, stage.offsetHeight - BORDERS - ruler.offsetHeight);
      });
    });
    observer.observe(stage);
    observer.observe(ruler);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }

  function onmessage({ source, data }: MessageEvent<unknown>) {
    if (source !== parent || parent === window) return;
    if (data === 'slide:stop') session.player.pause();
    if (data === 'slide:start' && session.setup.autoplay) session.player.play();
  }

  $effect(() => onheight?.(height));
  const step = $derived(session.player.step);
  $effect(() => onstep?.(step));
</script>

<svelte:window {onmessage} />

<div
  class="room chalk"
  lang="en"
  dir="ltr"
  data-theme={session.setup.theme}
  style:height="{height}px"
  style:--most="{EMBED_HEIGHT - BORDERS}px"
>
  <div class="fitted">
    <Stage {session} label="Chalktrace: {pages.get(session.scene.id)?.title}" />
    <div class="ruler" {@attach measure}></div>
  </div>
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
    --question-room: initial;
  }
  /* Percentages hold only where the host has fixed a height. */
  .room {
    min-height: 100%;
    max-height: 100%;
    overflow: hidden auto;
    container: room / size;
    scrollbar-width: thin;
  }
  .fitted {
    position: relative;
    --stage-height: calc(100cqh - 2px);
  }
  @container room (width < 622px) {
    .fitted {
      --stage-height: min(100cqh - 2px, var(--most));
    }
  }
  .ruler {
    position: absolute;
    top: 0;
    height: var(--stage-height);
  }
</style>
