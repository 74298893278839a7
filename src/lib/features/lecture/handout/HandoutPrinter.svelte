<!-- Prints the handout: when asked to, on Ctrl-P, and from the browser's own menu. -->
<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import { loadKatex } from '../../../stage/panels/typeset.svelte';
  import ActivityBar from '../../../ui/ActivityBar.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import Handout from './Handout.svelte';

  const { slides, scenes }: { slides: RenderedSlide[]; scenes: LectureScenes } = $props();

  /** The slides that the handout is laid out with. The handout is kept until they change. */
  let handoutSlides = $state.raw<RenderedSlide[]>();
  /** The slides for which the handout has been fully drawn. */
  let drawnSlides = $state.raw<RenderedSlide[]>();
  let isWaitingToPrint = $state(false);
  let fraction = $state(0);
  let handout = $state<Handout>();

  // KaTeX is loaded early, as printing from the browser's menu leaves no time to fetch it.
  onMount(loadKatex);

  /** A page cannot be drawn while its own call to `print` is under way, so it is drawn first. */
  export function printHandout() {
    handoutSlides = slides;
    isWaitingToPrint = true;
    if (drawnSlides === slides) onready();
  }
  function onready() {
    drawnSlides = handoutSlides;
    if (!isWaitingToPrint) return;
    flushSync(() => (isWaitingToPrint = false));
    print();
  }
  function cancel() {
    handoutSlides = undefined;
    drawnSlides = undefined;
    isWaitingToPrint = false;
  }
  $effect(() => {
    if (handoutSlides && handoutSlides !== slides) cancel();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printHandout();
  }
  function onbeforeprint() {
    if (!handoutSlides) flushSync(() => (handoutSlides = slides));
    handout?.prepareForPrint();
  }
</script>

<svelte:window {onkeydown} {onbeforeprint} />

{#if handoutSlides}
  <Handout
    slides={handoutSlides}
    {scenes}
    onprogress={(done) => (fraction = done)}
    {onready}
    bind:this={handout}
  />
{/if}
{#if isWaitingToPrint}
  <div class="work">
    <ActivityBar activity={{ label: 'Drawing the handout', fraction }} onstop={cancel} />
  </div>
{/if}

<style>
  .work {
    position: fixed;
    inset: auto 12px 12px;
    z-index: 50;
    width: fit-content;
    margin: auto;
    padding: 8px 14px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  @media print {
    .work {
      display: none;
    }
  }
</style>
