<!-- The language of the program in the editor. A scene that takes only one has no switch. -->
<script lang="ts">
  import type { Language } from '../../program';
  import { LANGUAGE_NAMES } from '../../trace/program-run';
  import type { EditorState } from './editor-state.svelte';

  const {
    editorState,
    onchoose,
  }: { editorState: EditorState; onchoose(language: Language): void } = $props();

  const { languages, language } = $derived(editorState);
</script>

{#if languages.length > 1}
  <select
    aria-label="Language"
    bind:value={
      () => language.id, (chosen) => onchoose(languages.find(({ id }) => id === chosen) ?? language)
    }
  >
    {#each languages as { id } (id)}<option value={id}>{LANGUAGE_NAMES[id]}</option>{/each}
  </select>
{/if}

<style>
  select {
    flex: none;
    height: 26px;
    min-height: 0;
    font-size: 13px;
  }
</style>
