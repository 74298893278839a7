<!-- The text field. It reads as the reader types, and at once on Enter. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { counted } from '../trace/numbers';
  import IconButton from '../ui/IconButton.svelte';
  import type { InputField } from './scene';
  import type { Session } from './session.svelte';

  const { session, field }: { session: Session; field: InputField } = $props();

  /** A browser takes too long to lay out more than this in a field, so it is held aside. */
  const LONGEST_SHOWN = 20_000;
  const TYPING_PAUSE_MS = 500;

  const id = $props.id();
  const { source } = $derived(session);
  const isHeldAside = $derived(source.text.length > LONGEST_SHOWN);
  const lineCount = $derived(isHeldAside ? 1 : source.text.split('\n').length);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function commit(text: string) {
    clearTimeout(timer);
    session.setInput(text);
  }
  function type(text: string) {
    source.text = text;
    clearTimeout(timer);
    if (text.length > LONGEST_SHOWN) commit(text);
    // A preset or a link may replace the text during the pause.
    else timer = setTimeout(() => source.text === text && commit(text), TYPING_PAUSE_MS);
  }
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    commit(source.text);
  }
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    commit(value.slice(0, selectionStart) + pasted + value.slice(selectionEnd));
  }
  onDestroy(() => clearTimeout(timer));
</script>

<label for={id}>{field.label}</label>
<div class="slot" style:--lines={Math.min(lineCount, 6)}>
  <textarea
    {id}
    rows="1"
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    enterkeyhint="go"
    placeholder={isHeldAside
      ? `${counted(source.text.length, 'character')}: ${source.text.slice(0, 40).replace(/\s+/g, ' ')}…`
      : field.placeholder}
    aria-invalid={!!source.complaint}
    bind:value={() => (isHeldAside ? '' : source.text), type}
    {onkeydown}
    {onpaste}
    onblur={() =>
      source.text !== source.job.text && !source.complaint && !isHeldAside && commit(source.text)}
  ></textarea>
</div>
{#if isHeldAside}
  <IconButton icon="close" label="Drop this long input" onclick={() => commit(field.initial)} />
{/if}

<style>
  label {
    margin-right: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  .slot {
    position: relative;
    flex: 1;
    min-width: 60px;
    height: 36px;
  }
  textarea {
    position: absolute;
    width: 100%;
    padding-block: 6px;
    font-family: var(--mono);
    line-height: 22px;
    resize: none;
    scrollbar-width: none;
  }
  textarea:focus {
    z-index: 11;
    height: calc(14px + 22px * var(--lines));
  }
  textarea::placeholder {
    color: var(--muted);
    font-family: var(--sans);
  }
  [aria-invalid='true'] {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
