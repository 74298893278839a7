<!-- The program's text. CodeMirror is fetched when the reader first comes near it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CodeEditor, LineMarks, ProgramRunner } from '../../languages';
  import type { LanguageId } from '../../trace/program-run';
  import './code.css';
  import PlainCode from './PlainCode.svelte';

  interface Props extends Partial<LineMarks> {
    runner: ProgramRunner;
    language: LanguageId;
    text: string;
    /** The caret goes to the faulty line once for each object that is given here. */
    newFault?: object;
    placeholder?: string;
    describedBy: string;
    /** Whether to fetch CodeMirror without waiting for the pointer or the focus. */
    isWanted?: boolean;
    onchange(text: string): void;
    onpressline?(line: number): void;
  }
  const {
    runner,
    language,
    text,
    lit,
    fault,
    newFault,
    pressable = [],
    placeholder = '',
    describedBy,
    isWanted = false,
    onchange,
    onpressline = () => {},
  }: Props = $props();

  const marks = $derived({ lit, fault, pressable });
  let field: HTMLElement;
  let height = $state(0);
  let plain = $state<PlainCode>();
  let editor = $state.raw<CodeEditor>();
  let isApproached = $state(false);
  const isNeeded = $derived(isWanted || isApproached);

  /** Whether the reader means to write in the stand-in, and is not just passing through with Tab. */
  let isWriting = false;

  export function focus() {
    isWriting = true;
    if (editor) editor.focus(true);
    else plain?.elements().textarea.focus({ preventScroll: true });
  }

  /** CodeMirror takes over the stand-in's selection, focus and scroll. */
  function replacePlain(openEditor: Awaited<ReturnType<ProgramRunner['loadEditor']>>) {
    if (!plain) return;
    const { scroller, textarea } = plain.elements();
    const { scrollLeft, scrollTop } = scroller;
    const hadFocus = textarea.matches(':focus');
    const selection = { anchor: textarea.selectionStart, head: textarea.selectionEnd };
    const shared = { language, placeholder, describedBy, onchange, onpressline };
    editor = openEditor({ parent: field, text: textarea.value, selection, ...shared });
    if (hadFocus) editor.focus(isWriting);
    editor.scroller.scrollTo(scrollLeft, scrollTop);
  }
  $effect(() => {
    if (!isNeeded || untrack(() => editor)) return;
    let isCurrent = true;
    untrack(() => runner.loadEditor(language)).then(
      (openEditor) => isCurrent && replacePlain(openEditor),
      // The stand-in stays, and running a program tells the reader what is missing.
      () => {},
    );
    return () => (isCurrent = false);
  });
  $effect(() => () => editor?.close());
  $effect(() => editor?.show(text));
  $effect(() => editor?.setLanguage(language));
  $effect(() => editor?.mark(marks));

  /** Scrolls this field alone, and only when the line is out of sight. */
  function reveal(line: number) {
    const scroller = editor?.scroller ?? plain?.elements().scroller;
    const extent = (editor ?? plain)?.extentOf(line);
    if (!scroller || !extent) return;
    const { scrollTop, clientHeight } = scroller;
    const lineHeight = extent.bottom - extent.top;
    if (extent.top < scrollTop || extent.bottom + lineHeight > scrollTop + clientHeight)
      scroller.scrollTop = extent.top - clientHeight / 2;
  }
  $effect(() => {
    if (!lit || !height) return;
    // Measuring waits for the frame, so that a step does not lay the page out twice.
    const frame = requestAnimationFrame(() => {
      const isBeingWritten = field.querySelector(':is(textarea, [contenteditable]):focus');
      if (!isBeingWritten) reveal(lit);
    });
    return () => cancelAnimationFrame(frame);
  });

  let lastNewFault: object | undefined;
  $effect(() => {
    if (!fault || !newFault || newFault === lastNewFault || !height) return;
    reveal(fault.line);
    if (!editor) return;
    editor.placeCaret(fault.line);
    lastNewFault = newFault;
  });
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (it only hears that the reader is near) -->
<div
  class="code-field"
  translate="no"
  data-program
  data-repeats
  bind:this={field}
  bind:clientHeight={height}
  onpointermove={() => (isApproached = true)}
  onpointerdown={() => (isWriting = true)}
  oninput={() => (isWriting = true)}
  onfocusin={() => (isApproached = true)}
>
  {#if !editor}
    <PlainCode
      {language}
      {text}
      {marks}
      {placeholder}
      {describedBy}
      {onchange}
      {onpressline}
      bind:this={plain}
    />
  {/if}
</div>
