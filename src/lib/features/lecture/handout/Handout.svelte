<!--
  The lecture on paper. It is laid out unseen, and printed once every stage is drawn. A costly stage
  waits its turn and leaves only a copy of its picture, so that one trace is held at a time.
-->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { WALL } from '../../present/zoom';
  import { isCostly } from '../cost';
  import type { RenderedSlide } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import StaticStage from '../slide/StaticStage.svelte';
  import SlideView from '../slide/SlideView.svelte';
  import { copyInto, pinScrolling } from './still-copy';

  interface Props {
    slides: RenderedSlide[];
    scenes: LectureScenes;
    onprogress(fraction: number): void;
    onready(): void;
  }
  const { slides, scenes, onprogress, onready }: Props = $props();

  /** The width of a slide on paper, in px, at which two fit on A4 and on Letter. */
  const WIDTH_ON_PAPER = 680;

  const costlyIndexes = $derived(
    [...slides.keys()].filter((at) => {
      const { stage } = slides[at];
      const scene = scenes.of(slides[at]);
      return scene && stage && isCostly(scene, stage);
    }),
  );
  /** The costly slide whose stage is open. */
  let openIndex = $state(-1);
  let root: HTMLElement;

  const POLL_MS = 20;
  const sleep = () => new Promise((resolve) => setTimeout(resolve, POLL_MS));
  async function untilDrawn(part: Element) {
    await tick();
    do await sleep();
    while (part.isConnected && part.querySelector('[data-status=busy], [aria-busy=true]'));
    await document.fonts.ready;
    await Promise.allSettled(Array.from(part.querySelectorAll('img'), (image) => image.decode()));
    await sleep();
  }

  async function draw(signal: AbortSignal) {
    await scenes.loadFor(slides);
    for (const [done, at] of costlyIndexes.entries()) {
      if (signal.aborted) return;
      onprogress(done / costlyIndexes.length);
      openIndex = at;
      const sheet = root.children[at];
      await untilDrawn(sheet);
      const stageElement = sheet.querySelector<HTMLElement>('.stage');
      const holder = sheet.querySelector<HTMLElement>('.copy');
      if (stageElement && holder) copyInto(stageElement, holder);
    }
    openIndex = slides.length;
    if (!signal.aborted) await untilDrawn(root);
    if (!signal.aborted) onready();
  }
  /** Must be called just before the page is printed. */
  export const prepareForPrint = () => pinScrolling(root);

  onMount(() => {
    const control = new AbortController();
    draw(control.signal);
    return () => control.abort();
  });
</script>

<div
  class="handout chalk"
  data-theme="light"
  inert
  style:width="{WALL.width}px"
  style:zoom={WIDTH_ON_PAPER / WALL.width}
  bind:this={root}
>
  {#each slides as slide, at (at)}
    <div class="sheet">
      <SlideView {slide} isWhole>
        {#if !costlyIndexes.includes(at) || at === openIndex}
          <StaticStage {slide} {scenes} />
        {:else if at > openIndex}
          <p>This stage takes time to work out. To print it, choose Print a handout from Save.</p>
        {/if}
        <div class="copy"></div>
      </SlideView>
    </div>
  {/each}
</div>

<style>
  .handout {
    print-color-adjust: exact;
    --motion: 0s;
    --surface: #fff;
  }
  .sheet {
    position: relative;
    margin-bottom: 40px;
    overflow: clip;
    border-radius: 8px;
    break-inside: avoid;
  }
  .sheet::after {
    position: absolute;
    inset: 0;
    border: 1px solid var(--line);
    border-radius: inherit;
    content: '';
  }
  .copy:not(:empty) {
    height: 100%;
  }
  .sheet:last-child {
    margin-bottom: 0;
  }
  p {
    padding: 15% 7%;
    text-align: center;
  }
  @media screen {
    .handout {
      position: fixed;
      top: 0;
      left: 0;
      visibility: hidden;
    }
  }
</style>
