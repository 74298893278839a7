<!-- Any page of a lesson. -->
<script lang="ts">
  import Chapter from './Chapter.svelte';
  import Contents from './Contents.svelte';
  import { getCourse } from './course.svelte';
  import Onward from './Onward.svelte';
  import { placeOf, type Page, type PageParts } from './page';
  import Prose from './Prose.svelte';

  const { page, parts }: { page: Page; parts: PageParts } = $props();

  const { lessons } = getCourse();
  const { lesson, number } = $derived(placeOf(lessons, page.id));
</script>

<svelte:head>
  <title>{page.title} · Chalktrace</title>
  <meta name="description" content={page.summary} />
</svelte:head>

{#key page.id}
  {#if parts.scene}
    <Chapter {page} scene={parts.scene} />
  {:else}
    <article class="column">
      <h1 class="page-title">{page.title}</h1>
      <Prose html={page.html} />
      {#if parts.Insert}<parts.Insert />{/if}
      {#if number >= 0}<Onward pageId={page.id} />{/if}
      {#if lesson && number === 0}<Contents {lesson} />{/if}
    </article>
  {/if}
{/key}
