<script lang="ts">
  import { getCourse } from '$lib/features/course/course.svelte';
  import { gallery } from './figures/gallery';
  import Thumbnail from './figures/Thumbnail.svelte';

  const { router } = getCourse();
</script>

{#each Object.entries(gallery()) as [heading, cards] (heading)}
  <h2>{heading}</h2>
  <ul>
    {#each cards as { page, example, title, picture } (example)}
      <li>
        <a href={router.href(page, `example=${example}`)}><Thumbnail {...picture} />{title}</a>
      </li>
    {/each}
    {#if heading === 'Tables'}
      <li><a class="own" href={router.href('lab/table', 'new')}>Paste your own</a></li>
    {/if}
  </ul>
{/each}

<style>
  h2 {
    margin: 14px 0 6px;
    font: 600 18px var(--serif);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(140px, 1fr));
    gap: 10px;
    margin-bottom: 20px;
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    gap: 6px;
    align-content: start;
    height: 100%;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    color: inherit;
    font-weight: 600;
    line-height: 1.15;
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  .own {
    place-content: center;
    min-height: 100px;
    border: 1.5px dashed var(--accent);
    color: var(--accent);
  }
</style>
