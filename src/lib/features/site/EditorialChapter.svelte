<!-- A chapter that was written as one Markdown file. The key `present` names its slide on the wall. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Scene } from '../../stage/scene';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import type { Page } from '../course/page';
  import type { DocumentSource } from '../markdown/source';
  import Chapter from './Chapter.svelte';

  const { page, scene, source }: { page: Page; scene: Scene; source: DocumentSource } = $props();

  const { router, presenter } = getCourse();
  /** The slide on the wall, from 0. */
  let index = $state<number>();
  /** The stage's fragment before the slides, to come back to. */
  let fragment = '';
  let isResumed = $state(false);

  function keepFragmentOf(address: string) {
    fragment = new URL(address).hash.replace(/^#(page=[^&]*&?)?/, '');
  }
  function readAddress(event?: HashChangeEvent) {
    const number = fragmentParams().get('present');
    isResumed = !event && number !== null;
    if (event && index === undefined) keepFragmentOf(event.oldURL);
    index = number === null ? undefined : Math.max(0, Math.floor(Number(number)) - 1 || 0);
  }
  function present() {
    keepFragmentOf(location.href);
    isResumed = false;
    router.remember();
    turnTo(0);
  }
  onMount(readAddress);
  onMount(() => presenter.startInstead(present));

  function turnTo(turned: number) {
    index = turned;
    router.replace(router.href(page.id, `present=${turned + 1}`));
  }
  function close() {
    router.replace(router.href(page.id, fragment));
    index = undefined;
  }
</script>

<svelte:window onhashchange={readAddress} />

{#if index === undefined}
  {#key scene}<Chapter {page} {scene} />{/key}
{:else}
  {#await import('../lecture/EditorialDeck.svelte') then { default: EditorialDeck }}
    {#key source}
      <EditorialDeck
        {source}
        {scene}
        {isResumed}
        bind:index={() => index ?? 0, turnTo}
        onclose={close}
      />
    {/key}
  {:catch}
    <p role="alert">The slides could not be fetched. Check the connection, and reload the page.</p>
  {/await}
{/if}
