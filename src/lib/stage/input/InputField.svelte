<!-- The text field. It reads as the reader types, and at once on Enter. It opens to take lines. -->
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

  const id = $props.id();
  const { source, notices } = $derived(session);
  const isHeldAside = $derived(isLong(source.text));
  const lineCount = $derived(isHeldAside ? 1 : source.text.trimEnd().split('\n').length);
  let isOpen = $state(false);
  /** What is typed into the prerendered page would be lost when its link is read. */
  let isLive = $state(false);
  onMount(() => (isLive = true));
  /** The text at the last Enter. Typing straight on from there starts a new line. */
  let entered: string | undefined;
  let textarea: HTMLTextAreaElement;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** A long text that the field has replaced, which the browser cannot undo, and what stands in its place. */
  let replaced = $state.raw<{ long: string; by: string }>();
  const undoable = $derived(replaced?.by === source.text ? replaced.long : undefined);

  function noteEdit(text: string) {
    const long = isHeldAside ? source.text : undoable;
    replaced = long === undefined ? undefined : { long, by: text };
  }
  function replace(text: string) {
    noteEdit(text);
    commit(text);
  }
  function undo() {
    if (undoable !== undefined) commit(undoable);
    replaced = undefined;
  }
  function commit(text: string) {
    clearTimeout(timer);
    session.setInput(text);
  }
  function type(text: string) {
    // The field looks empty then, and a stray Enter or space is no new input.
    if (isHeldAside && !text.trim()) return;
    noteEdit(text);
    source.draft(text);
    clearTimeout(timer);
    if (isLong(text)) commit(text);
    // A preset or a link may replace the text during the pause.
    else timer = setTimeout(() => source.text === text && commit(text), TYPING_PAUSE_MS);
  }
  function onkeydown(event: KeyboardEvent) {
    const isUndo = event.key === 'z' && (event.ctrlKey || event.metaKey);
    if (isUndo && undoable !== undefined) {
      event.preventDefault();
      undo();
    }
    if (event.key !== 'Enter' || event.isComposing) return;
    if (event.shiftKey) isOpen = true;
    if (isOpen) return;
    event.preventDefault();
    if (!isHeldAside) commit((entered = source.text));
  }
  function onbeforeinput({ inputType }: InputEvent) {
    const { value, selectionStart } = textarea;
    const goesOn = value && value === entered && selectionStart === value.length;
    if (goesOn && inputType.startsWith('insert') && inputType !== 'insertLineBreak') {
      textarea.setRangeText('\n', selectionStart, selectionStart, 'end');
      isOpen = true;
    }
    entered = undefined;
  }
  function onblur() {
    entered = undefined;
    if (source.text !== source.wanted.text && !notices.refusal && !isHeldAside) commit(source.text);
  }
  function toggle() {
    isOpen = !isOpen;
    if (isOpen) textarea.focus({ preventScroll: true });
  }
  function onpaste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) {
    const text = takeLongPaste(event);
    if (text !== undefined) replace(text);
    else isOpen ||= !!event.clipboardData?.getData('text').trim().includes('\n');
  }
  function drop() {
    replace(
      session.scene.tracer.inputFor?.(source.wanted.options) ?? defaultJob(session.scene).text,
    );
  }
  onDestroy(() => clearTimeout(timer));
</script>

<label for={id}>{field.label}</label>
<div class={['slot', { open: isOpen }]}>
  <textarea
    {id}
    rows={isOpen ? 4 : 1}
    translate="no"
    data-input
    readonly={!isLive}
    wrap="off"
    spellcheck="false"
    autocapitalize="off"
    autocomplete="off"
    enterkeyhint={isOpen ? 'enter' : 'go'}
    placeholder={isHeldAside ? summaryOf(source.text) : field.placeholder}
    aria-invalid={!!notices.refusal}
    bind:value={() => (isHeldAside ? '' : source.text), type}
    {onkeydown}
    {onpaste}
    {onbeforeinput}
    {onblur}
    onclick={() => ((entered = undefined), (isOpen ||= lineCount > 1))}
    bind:this={textarea}></textarea>
  <button
    class="button small quiet"
    aria-label="Several lines"
    aria-expanded={isOpen}
    title={isOpen ? 'Back to one line' : 'Type several lines, such as a judge file'}
    onclick={toggle}
  >
    {#if isOpen}Done{:else}{lineCount > 1 ? lineCount : ''}<Icon name="lines" />{/if}
  </button>
</div>
{#if isHeldAside}
  <IconButton icon="close" label="Drop this long input" onclick={drop} />
{/if}
{#if undoable !== undefined}
  <IconButton icon="undo" label="Bring back the long input" onclick={undo} />
{/if}

<style>
  label {
    margin-right: 6px;
    font-weight: 600;
    white-space: nowrap;
  }
  .slot {
    display: flex;
    flex: 1 1 0;
    align-items: start;
    min-width: 90px;
    border: 1px solid var(--edge);
    border-radius: 8px;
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
  textarea::placeholder {
    color: var(--muted);
    font-family: var(--sans);
  }
  .slot:has([aria-invalid='true'], [aria-invalid='true']:focus) {
    border-color: var(--bad);
    outline-color: var(--bad);
  }
</style>
