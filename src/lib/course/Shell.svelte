<!-- What stands around every page of the course. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import { setCourse, type Course } from './course.svelte';
  import Header from './Header.svelte';
  import Presenting from './Presenting.svelte';
  import './prose.css';
  import SaveTrouble from './SaveTrouble.svelte';

  interface Props {
    course: Course;
    pageId: string;
    children: Snippet;
  }
  const { course, pageId, children }: Props = $props();

  const { presenter, progress, router, footer } = setCourse(untrack(() => course));
  let main = $state<HTMLElement>();

  /** Presenting lays the page out about this small, and magnifies it for the back of the room. */
  const SLIDE = { width: 820, height: 640 };
  const zoom = $derived(
    Math.max(
      1,
      Math.min((innerWidth.current ?? 0) / SLIDE.width, (innerHeight.current ?? 0) / SLIDE.height),
    ),
  );
</script>

<svelte:window onstorage={() => progress.sync()} onpagehide={() => progress.savePlace()} />

<div
  class={['shell', { presenting: presenter.isOn }]}
  style:--zoom={presenter.isOn ? zoom : undefined}
>
  {#if !presenter.isOn}<Header {pageId} />{/if}
  <Presenting {pageId} page={main} />
  <main bind:this={main}>{@render children()}</main>
  {#if !presenter.isOn}
    <footer>
      {#each footer as { id, title } (id)}<a href={router.href(id)}>{title}</a>{/each}
      <span>Chalktrace is free under the MIT licence, and tracks no one.</span>
    </footer>
    <SaveTrouble />
  {/if}
</div>

<style>
  .shell {
    --header-height: 46px;
    --page-width: 1680px;
    --gutter: 20px;
  }
  main {
    max-width: var(--page-width);
    min-height: calc(100svh - var(--header-height));
    margin: auto;
    padding: 0 var(--gutter);
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 20px;
    justify-content: center;
    margin-top: 32px;
    padding: 20px var(--gutter);
    border-top: 1px solid var(--line);
    color: var(--muted);
    line-height: 24px;
    text-align: center;
  }
  @media (width < 560px) {
    .shell {
      --header-height: 42px;
      --gutter: 12px;
    }
  }
  .shell.presenting {
    position: fixed;
    top: 0;
    left: 0;
    width: calc(100vw / var(--zoom));
    height: calc(100dvh / var(--zoom));
    transform: scale(var(--zoom));
    transform-origin: 0 0;
    --header-height: 38px;
    --gutter: 4px;
    --slide-height: calc(100dvh / var(--zoom) - var(--header-height));
  }
  .presenting main {
    height: var(--slide-height);
    min-height: 0;
    overflow: auto;
  }
  @media print {
    main {
      min-height: 0;
      padding: 0;
    }
    footer {
      display: none;
    }
  }
</style>
