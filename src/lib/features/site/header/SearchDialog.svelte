<!-- Searches the chapters and the glossaries as the reader types. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { quote } from '../../../base/input-error';
  import { counted } from '../../../trace/numbers';
  import Dialog from '../../../ui/Dialog.svelte';
  import Html from '../../../ui/Html.svelte';
  import { getCourse } from '../../course/course.svelte';
  import { pagesOf } from '../../course/page';
  import type { SearchEntry } from '../../course/search-index';
  import { search } from './search';
  import { stayOnPage } from './stay-on-page';

  interface Props {
    openPageId: string;
    loadSearchIndex(): Promise<SearchEntry[]>;
    onclose(): void;
  }
  const { openPageId, loadSearchIndex, onclose }: Props = $props();

  const { lessons, router, footer } = getCourse();
  const places = new Map(
    lessons.flatMap((lesson) => pagesOf(lesson).map((page) => [page.id, { lesson, page }])),
  );
  const toolEntries = footer.map(({ id, title }): SearchEntry => ({
    kind: 'page',
    pageId: id,
    title,
    names: [title],
    outline: '',
    words: '',
  }));

  let query = $state('');
  let index = $state.raw<SearchEntry[]>();
  let hasFailed = $state(false);
  let root: HTMLElement;

  const { found, mentions } = $derived(search(index ? [...index, ...toolEntries] : [], query));
  const status = $derived.by(() => {
    if (hasFailed)
      return 'The search could not be loaded. Check your connection, and open it again.';
    if (!query.trim()) return 'Type a word from a chapter, a term, or the name of a problem.';
    if (!index) return 'The search is loading.';
    const count = found.length + mentions.length;
    return count > 0
      ? counted(count, 'result')
      : `Nothing matches ${quote(query.trim())}. Try another word, or fewer words.`;
  });

  onMount(() => {
    loadSearchIndex().then(
      (loaded) => (index = loaded),
      () => (hasFailed = true),
    );
  });

  /** The arrow keys go through the field and the results. Enter in the field opens the first result. */
  function onkeydown(event: KeyboardEvent) {
    if (event.isComposing) return;
    const stops = [...root.querySelectorAll<HTMLElement>('input, a')];
    const at = stops.findIndex((stop) => stop === event.target);
    const actions: Record<string, (() => void) | undefined> = {
      ArrowDown: () => stops[at + 1]?.focus(),
      ArrowUp: () => stops[at - 1]?.focus(),
      Enter: at === 0 ? () => stops[1]?.click() : undefined,
      // A search field would take the first Escape to empty itself.
      Escape: onclose,
    };
    const action = actions[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
  function onclick({ ctrlKey, metaKey, shiftKey }: MouseEvent) {
    // The link must stay in the page until the router has seen the press.
    if (!ctrlKey && !metaKey && !shiftKey) setTimeout(onclose);
  }
</script>

{#snippet result({ kind, pageId, title, html }: SearchEntry, isBrief: boolean)}
  {const place = $derived(places.get(pageId))}
  <li>
    <a
      href={router.href(pageId)}
      onclickcapture={pageId === openPageId ? stayOnPage : undefined}
      {onclick}
    >
      <strong class={kind}>{title}</strong>
      {#if html}
        <span class="about"><Html {html} /></span>
        <small>Taught in “{place?.page.title}”, in the lesson “{place?.lesson.title}”</small>
      {:else if place}
        {#if !isBrief}<span class="about">{place.page.summary}</span>{/if}
        <small>{place.page === place.lesson ? place.lesson.problem : place.lesson.title}</small>
      {/if}
    </a>
  </li>
{/snippet}

<div class="search">
  <Dialog title="Search" width={620} {onclose}>
    <!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears the field and the links) -->
    <div role="search" bind:this={root} {onkeydown}>
      <!-- svelte-ignore a11y_autofocus (the dialog was opened to type here) -->
      <input
        type="search"
        aria-label="Search the chapters and terms"
        placeholder="Chapters and terms"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        maxlength="100"
        autofocus
        bind:value={query}
      />
      <p role="status">{status}</p>
      {#key query}
        <div class="results">
          {#if found.length > 0}
            <ul aria-label="Best matches">
              {#each found as entry (entry)}{@render result(entry, false)}{/each}
            </ul>
          {/if}
          {#if mentions.length > 0}
            <h3>Mentioned in the text</h3>
            <ul aria-label="Mentioned in the text">
              {#each mentions as entry (entry)}{@render result(entry, true)}{/each}
            </ul>
          {/if}
        </div>
      {/key}
    </div>
  </Dialog>
</div>

<style>
  /* The dialog hangs from the top, so that the field stays still while the results change. */
  .search {
    --top: clamp(8px, 20vh - 80px, 8vw);
  }
  .search :global(dialog) {
    margin-top: var(--top);
  }
  input {
    width: 100%;
    height: 42px;
    padding-inline: 12px;
    font-size: 17px;
  }
  p {
    margin-top: 8px;
    color: var(--muted);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .results {
    position: relative;
    max-height: max(120px, 100dvh - 2 * var(--top) - 140px);
    margin: 4px -8px 0;
    overflow: auto;
  }
  h3 {
    margin: 10px 8px 2px;
    color: var(--muted);
    font-size: 14px;
    font-weight: 600;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  a {
    display: grid;
    padding: 7px 8px;
    border-radius: 8px;
    outline-offset: -2px;
    color: inherit;
    text-decoration: none;
  }
  a:is(:hover, :focus) {
    background: var(--wash);
  }
  strong {
    justify-self: start;
    color: var(--accent);
    font: 600 17px/1.35 var(--serif);
  }
  .term {
    color: inherit;
    text-decoration: underline dotted 1.5px var(--edge);
    text-underline-offset: 3px;
  }
  small {
    color: var(--muted);
    font-size: 13px;
  }
</style>
