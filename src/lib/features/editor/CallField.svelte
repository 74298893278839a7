<!-- The field for the call that runs a program's function. A pasted example may have several lines. -->
<script lang="ts">
  import { quote } from '../../base/input-error';
  import type { EditorState } from './editor-state.svelte';

  interface Props {
    editorState: EditorState;
    /** Whether the program in the editor has been run, and has printed something. */
    hasPrinted: boolean;
    onrun: () => void;
  }
  const { editorState, hasPrinted, onrun }: Props = $props();

  const MOST_ROWS = 4;
  const id = $props.id();
  const { program, call } = $derived(editorState.content);
  const { language } = $derived(editorState);
  /** A program that calls its own functions, as an example does, is offered no Call until it is changed. */
  const suggestion = $derived(
    (hasPrinted && !call) || editorState.exampleWith(program)
      ? undefined
      : language.suggestCall(language.tidy(program)),
  );
  /** The field stays while it has the focus, so that it does not vanish when the reader empties it. */
  let hasFocus = $state(false);

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    onrun();
  }
</script>

{#if call || suggestion || hasFocus}
  <div class="call">
    <label for={id}>Call</label>
    <textarea
      {id}
      rows={Math.min(MOST_ROWS, call.split('\n').length)}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      enterkeyhint="go"
      aria-describedby="{id}-hint"
      placeholder={suggestion}
      bind:value={() => call, (text) => editorState.typeCall(text)}
      bind:focused={hasFocus}
      {onkeydown}></textarea>
    <small id="{id}-hint">
      Such as <code>ways(4)</code>, or an example as LeetCode prints it:
      <code>nums = [2,7,9], k = 2</code>
    </small>
    {#if editorState.earlierCall}
      <button
        class="button small"
        onclick={() => editorState.typeCall(editorState.earlierCall?.call ?? '')}
      >
        <span>Bring back {quote(editorState.earlierCall.call.replace(/\s+/g, ' '))}</span>
      </button>
    {/if}
  </div>
{/if}

<style>
  .call {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 2px 8px;
    align-items: center;
  }
  small,
  button {
    grid-column: 2;
  }
  small {
    color: var(--muted);
    font-size: 13px;
    line-height: 1.2;
  }
  code {
    font-size: 12px;
    white-space: nowrap;
  }
  textarea {
    height: auto;
    padding-block: 6px;
    font: 13px/1.4 var(--mono);
    resize: none;
    scrollbar-width: none;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
</style>
