<!-- The program's input in the editor. One that is too long to show cannot be typed over. -->
<script lang="ts">
  import { isLong, summaryOf, takeLongPaste } from '../../stage/long-text';
  import type { Desk } from './desk.svelte';

  const { desk, label }: { desk: Desk; label: string } = $props();

  const id = $props.id();
  const { input } = $derived(desk.writing);
  const isHeldAside = $derived(isLong(input));
  let textarea: HTMLTextAreaElement;

  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = isHeldAside ? event.clipboardData?.getData('text') : takeLongPaste(event);
    if (!text) return;
    event.preventDefault();
    desk.replaceInput(text);
  }
  function clear() {
    desk.replaceInput('');
    textarea.focus();
  }
  function undo() {
    desk.restoreInput();
    textarea.focus();
  }
</script>

<div class="box">
  <div class="head">
    <label for={id}>{label}</label>
    {#if desk.earlierInput}
      <button class="button small" title="Bring back the earlier input" onclick={undo}>Undo</button>
    {/if}
    {#if isHeldAside}<button class="button small" onclick={clear}>Clear</button>{/if}
  </div>
  <textarea
    {id}
    class={{ summary: isHeldAside }}
    wrap={isHeldAside ? 'soft' : 'off'}
    spellcheck="false"
    autocapitalize="off"
    readonly={isHeldAside}
    bind:value={() => (isHeldAside ? summaryOf(input) : input), (text) => desk.typeInput(text)}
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
