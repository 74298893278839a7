<!-- Any page of a lesson. -->
<script lang="ts">
  import { fragmentParams } from '../course/address-bar.svelte';
  import Chapter from './Chapter.svelte';
  import Contents from './Contents.svelte';
  import EditorialChapter from './EditorialChapter.svelte';
  import { getCourse } from '../course/course.svelte';
  import NextLink from './NextLink.svelte';
  import { placeOf, type Page, type PageParts } from '../course/page';
  import Prose from './Prose.svelte';

  const { page, parts }: { page: Page; parts: PageParts } = $props();

  const { lessons, progress, presenter } = getCourse();
  const id = $derived(page.id);
  const { lesson, number } = $derived(placeOf(lessons, id));

  $effect(() => {
    if (number >= 0) progress.visit(id, currentFragment());
  });

  function currentFragment(): string {
    const params = fragmentParams();
    params.delete('page');
    return String(params);
  }
</script>

<svelte:head>
  <title>{page.title} · Chalktrace</title>
  <meta name="description" content={page.summary} />
</svelte:head>

{#key page.id}
  {#if parts.scene && parts.source}
    <EditorialChapter {page} scene={parts.scene} source={parts.source} />
  {:else if parts.scene}
    <Chapter {page} scene={parts.scene} />
  {:else}
    <article class="column">
      <h1 class="page-title" lang={page.lang}>{page.title}</h1>
      {#if parts.Insert && number === 0}<parts.Insert />{/if}
      <Prose html={page.html} lang={page.lang} />
      {#if parts.Insert && number !== 0}<parts.Insert />{/if}
      {#if number >= 0 && !presenter.isOn}
        <NextLink pageId={page.id} />
        {#if lesson && number === 0}<Contents {lesson} />{/if}
      {/if}
    </article>
  {/if}
{/key}
