<!-- Prints the handout: when asked to, on Ctrl-P, and from the browser's own menu. -->
<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import { loadKatex } from '../../../stage/panels/typeset.svelte';
  import ActivityBar from '../../../ui/ActivityBar.svelte';
  import type { RenderedSlide } from '../renderer';
  import type { Scenes } from '../scenes.svelte';
  import Handout from './Handout.svelte';

  const { slides, scenes }: { slides: RenderedSlide[]; scenes: Scenes } = $props();

  /** The slides that the handout shows. It is kept until they change. */
  let laidOut = $state.raw<RenderedSlide[]>();
  let readyWith = $state.raw<RenderedSlide[]>();
  let isWanted = $state(false);
  let fraction = $state(0);
  let handout = $state<Handout>();

  // The browser's menu leaves no time to fetch it.
  onMount(loadKatex);

  /** A page cannot be drawn while its own call to `print` is under way, so it is drawn first. */
  export function printHandout() {
    laidOut = slides;
    isWanted = true;
    if (readyWith === slides) onready();
  }
  function onready() {
    readyWith = laidOut;
    if (!isWanted) return;
    flushSync(() => (isWanted = false));
    print();
  }
  function cancel() {
    laidOut = readyWith = undefined;
    isWanted = false;
  }
  $effect(() => {
    if (laidOut && laidOut !== slides) cancel();
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    printHandout();
  }
  function onbeforeprint() {
    if (!laidOut) flushSync(() => (laidOut = slides));
    handout?.settle();
  }
</script>

<svelte:window {onkeydown} {onbeforeprint} />

{#if laidOut}
  <Handout
    slides={laidOut}
    {scenes}
    onprogress={(done) => (fraction = done)}
    {onready}
    bind:this={handout}
  />
{/if}
{#if isWanted}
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
