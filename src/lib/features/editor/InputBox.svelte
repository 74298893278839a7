<!-- The program's input in the editor. An input too long to show is summarised, and is read-only. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { isLong, summaryOf, takeLongPaste } from '../../stage/input/long-text';
  import type { EditorState } from './editor-state.svelte';

  interface Props {
    editorState: EditorState;
    label: string;
    /** Given for an input of one line, where Enter runs the program. */
    onenter?: () => void;
  }
  const { editorState, label, onenter }: Props = $props();

  const id = $props.id();
  const { input } = $derived(editorState.content);
  const isSummarised = $derived(isLong(input));
  let textarea: HTMLTextAreaElement;
  /** Text that was typed before the page's script came would be lost when the link is read. */
  let isMounted = $state(false);
  onMount(() => (isMounted = true));

  function onkeydown(event: KeyboardEvent) {
    if (!onenter || event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    onenter();
  }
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
    translate="no"
    enterkeyhint={onenter ? 'go' : 'enter'}
    readonly={isSummarised || !isMounted}
    bind:value={
      () => (isSummarised ? summaryOf(input) : input), (text) => editorState.typeInput(text)
    }
    bind:this={textarea}
    {onkeydown}
    {onpaste}></textarea>
</div>

<style>
  .box {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 2px;
  }
  .head {
    display: flex;
    gap: 6px;
    align-items: end;
  }
  label {
    flex: 1;
  }
  textarea {
    height: auto;
    padding-block: 6px;
    font: 13px/1.4 var(--mono);
    scrollbar-width: thin;
    resize: none;
  }
  .summary {
    background: var(--wash);
    font-family: var(--sans);
  }
</style>
