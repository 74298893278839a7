<!--
  The text field. Its text is read after a pause in typing, or at once on Enter. It can expand to
  take several lines.
-->
<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { isLong, summaryOf, takeLongPaste } from './long-text';
  import { defaultJob } from '../link';
  import type { InputField } from '../scene';
  import type { Session } from '../session/session.svelte';

  const { session, field }: { session: Session; field: InputField } = $props();

  const TYPING_PAUSE_MS = 500;
  const LONGEST_GLIMPSE = 200;

  const id = $props.id();
  const { source, notices } = $derived(session);
  const isTooLongToShow = $derived(isLong(source.text));
  const lineCount = $derived(isTooLongToShow ? 1 : source.text.trimEnd().split('\n').length);
  let isExpanded = $state(false);
  /** What the closed field shows of its other lines, after a gap as wide as its first. */
  const otherLines = $derived.by(() => {
    if (isExpanded || lineCount === 1) return undefined;
    const [first, ...others] = source.text.slice(0, LONGEST_GLIMPSE).trimEnd().split('\n');
    return [' '.repeat(first.length), ...others].join(' ⏎ ');
  });
  /**
   * The field is read-only until it is mounted, as text typed earlier would be lost when the link
   * is read.
   */
  let isMounted = $state(false);
  onMount(() => (isMounted = true));
  /** The text at the last Enter. Typing straight on from there starts a new line. */
  let textAtEnter: string | undefined;
  let textarea: HTMLTextAreaElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /**
   * A long text that an edit replaced, and the text that replaced it. The browser cannot undo this,
   * as the long text was never in the field.
   */
  let replaced = $state.raw<{ long: string; by: string }>();
  const restorableText = $derived(replaced?.by === source.text ? replaced.long : undefined);

  function noteEdit(text: string) {
    const long = isTooLongToShow ? source.text : restorableText;
    replaced = long === undefined ? undefined : { long, by: text };
  }
  function replace(text: string) {
    noteEdit(text);
    commit(text);
  }
  function undo() {
    if (restorableText !== undefined) commit(restorableText);
    replaced = undefined;
  }
  function commit(text: string) {
    clearTimeout(timer);
    session.setInput(text);
  }
  function onedit(text: string) {
    // The field looks empty while its text is too long to show, so a stray Enter or space is
    // ignored.
    if (isTooLongToShow && !text.trim()) return;
    noteEdit(text);
    source.setTypedText(text);
    clearTimeout(timer);
    if (isLong(text)) return commit(text);
    timer = setTimeout(() => {
      // A preset or a link may have replaced the text during the pause.
      if (source.text === text) commit(text);
    }, TYPING_PAUSE_MS);
  }
  function onkeydown(event: KeyboardEvent) {
    const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (isUndo && restorableText !== undefined) {
      event.preventDefault();
      undo();
    }
    if (event.key !== 'Enter' || event.isComposing) return;
    if (event.shiftKey) isExpanded = true;
    if (isExpanded) return;
    event.preventDefault();
    if (isTooLongToShow) return;
    textAtEnter = source.text;
    commit(textAtEnter);
  }
  function onbeforeinput({ inputType }: InputEvent) {
    const { value, selectionStart } = textarea;
    const continuesAfterEnter = value && value === textAtEnter && selectionStart === value.length;
    if (continuesAfterEnter && inputType.startsWith('insert') && inputType !== 'insertLineBreak') {
      textarea.setRangeText('\n', selectionStart, selectionStart, 'end');
      isExpanded = true;
    }
    textAtEnter = undefined;
  }
  function onblur() {
    textAtEnter = undefined;
    if (source.text !== source.targetJob.text && !notices.refusal && !isTooLongToShow)
      commit(source.text);
  }
  function onclick() {
    textAtEnter = undefined;
    if (lineCount > 1) isExpanded = true;
  }
  /** Safari does not focus a pressed button, so this one would be hidden before its click. */
  const keepFieldFocused = (event: MouseEvent) => {
    if (!isExpanded) event.preventDefault();
  };
  function toggle() {
    isExpanded = !isExpanded;
    if (isExpanded) textarea.focus({ preventScroll: true });
  }
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = takeLongPaste(event);
    if (text !== undefined) replace(text);
    else if (event.clipboardData?.getData('text').trim().includes('\n')) isExpanded = true;
  }
  function dropLongText() {
    replace(
      session.scene.tracer.inputFor?.(source.targetJob.options) ?? defaultJob(session.scene).text,
    );
  }
  onDestroy(() => clearTimeout(timer));
</script>

<label for={id}>{field.label}</label>
<div
  class={['slot', { open: isExpanded, 'one-line': lineCount === 1 && !isExpanded }]}
  data-other-lines={otherLines}
>
  <textarea
    {id}
    rows={isExpanded ? 4 : 1}
    translate="no"
    data-input
    readonly={!isMounted}
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    enterkeyhint={isExpanded ? 'enter' : 'go'}
    placeholder={isTooLongToShow ? summaryOf(source.text) : field.placeholder}
    aria-invalid={!!notices.refusal}
    bind:value={() => (isTooLongToShow ? '' : source.text), onedit}
    {onkeydown}
    {onpaste}
    {onbeforeinput}
    {onblur}
    {onclick}
    bind:this={textarea}></textarea>
  <button
    class="button small quiet"
    aria-label="Several lines"
    aria-expanded={isExpanded}
    title={isExpanded ? 'Back to one line' : 'Type several lines, such as a judge file'}
    onmousedown={keepFieldFocused}
    onclick={toggle}
  >
    {#if isExpanded}Done{:else}{lineCount > 1 ? lineCount : ''}<Icon name="lines" />{/if}
  </button>
</div>
{#if isTooLongToShow}
  <IconButton icon="close" label="Drop this long input" onclick={dropLongText} />
{/if}
{#if restorableText !== undefined}
  <IconButton icon="undo" label="Bring back the long input" onclick={undo} />
{/if}

<style>
  label {
    margin-right: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  .slot {
    position: relative;
    display: flex;
    flex: 1 1 0;
    align-items: start;
    min-width: 90px;
    border: 1px solid var(--edge);
    border-radius: 8px;
  }
  .slot:not(:focus-within)::after {
    position: absolute;
    inset: 0 52px 0 8px;
    overflow: hidden;
    color: var(--muted);
    font-family: var(--mono);
    line-height: 34px;
    text-overflow: ellipsis;
    white-space: pre;
    content: attr(data-other-lines) / '';
    pointer-events: none;
  }
  .slot:has(textarea:focus) {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  textarea {
    flex: 1;
    height: 34px;
    padding: 6px 0 6px 8px;
    border: 0;
    outline: 0;
    font-family: var(--mono);
    line-height: 22px;
    resize: none;
    scrollbar-width: none;
  }
  /* The second line must not show under the first. */
  :not(.open) > textarea {
    padding-block: 0;
    line-height: 34px;
  }
  .open textarea {
    height: 100px;
    scrollbar-width: thin;
  }
  .button.small {
    gap: 2px;
    margin: 2px;
    padding-inline: 4px;
    color: var(--muted);
  }
  .one-line:not(:focus-within) > button {
    display: none;
  }
  textarea::placeholder {
    color: var(--muted);
    font-family: var(--sans);
  }
  .slot:has([aria-invalid='true'], [aria-invalid='true']:focus) {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
