<!-- The program's input in the editor. An input too long to show is summarised, and is read-only. -->
<script lang="ts">
  import { isLong, summaryOf, takeLongPaste } from '../../stage/input/long-text';
  import type { EditorState } from './editor-state.svelte';

  const { editorState, label }: { editorState: EditorState; label: string } = $props();

  const id = $props.id();
  const { input } = $derived(editorState.content);
  const isSummarised = $derived(isLong(input));
  let textarea: HTMLTextAreaElement;

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = isSummarised ? event.clipboardData?.getData('text') : takeLongPaste(event);
    if (!text) return;
    event.preventDefault();
    editorState.replaceInput(text);
  }
  function clear() {
    editorState.replaceInput('');
    textarea.focus();
  }
  function undo() {
    editorState.restoreInput();
    textarea.focus();
  }
</script>

<div class="box">
  <div class="head">
    <label for={id}>{label}</label>
    {#if editorState.earlierInput}
      <button class="button small" title="Bring back the earlier input" onclick={undo}>Undo</button>
    {/if}
    {#if isSummarised}<button class="button small" onclick={clear}>Clear</button>{/if}
  </div>
  <textarea
    {id}
    class={{ summary: isSummarised }}
    wrap={isSummarised ? 'soft' : 'off'}
    spellcheck="false"
    autocapitalize="off"
    readonly={isSummarised}
    bind:value={
      () => (isSummarised ? summaryOf(input) : input), (text) => editorState.typeInput(text)
    }
    bind:this={textarea}
    {onpaste}></textarea>
</div>

<style>
  .box {
    display: grid;
    flex: 1;
    grid-template-rows: auto 1fr;
    gap: 2px;
  }
  .head {
    display: flex;
    gap: 6px;
    align-items: end;
  }
  label {
    flex: 1;
    font-weight: 600;
  }
  textarea {
    height: auto;
    min-height: 84px;
    padding-block: 6px;
    font-family: var(--mono);
    resize: none;
  }
  .summary {
    background: var(--wash);
    font-family: var(--sans);
  }
</style>
