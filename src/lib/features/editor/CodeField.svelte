<!-- CodeMirror, or a plain text area while that is loading or if it fails to load. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CodeEditor, ProgramRunner } from '../../languages';
  import type { LanguageId } from '../../trace/program-run';

  interface Props {
    runner: ProgramRunner;
    language: LanguageId;
    text: string;
    /** The line to mark, counted from 1, or 0 for none. Passing a new object marks the line again. */
    fault?: { line?: number };
    describedBy: string;
    onchange(text: string): void;
  }
  const { runner, language, text, fault, describedBy, onchange }: Props = $props();

  let editor = $state.raw<CodeEditor>();

  function load(parent: HTMLElement) {
    let isUnmounted = false;
    untrack(() => runner.loadEditor(language)).then(
      (createEditor) => {
        if (isUnmounted) return;
        const hadFocus = parent.matches(':focus-within');
        editor = createEditor({ parent, text, describedBy, onchange });
        if (hadFocus) editor.focus();
      },
      () => {},
    );
    return () => {
      isUnmounted = true;
      editor?.close();
    };
  }
  $effect(() => {
    editor?.show(text);
  });
  $effect(() => editor?.markLine(fault?.line ?? 0));
</script>

<div class="field" translate="no" data-repeats {@attach load}>
  {#if !editor}
    <textarea
      aria-label="Program"
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      bind:value={() => text, onchange}></textarea>
  {/if}
</div>

<style>
  .field {
    height: 100%;
    overflow: clip;
    border: 1px solid var(--edge);
    border-radius: 8px;
    contain: size;
    font-size: 14px;
  }
  .field:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  textarea {
    width: 100%;
    height: 100%;
    padding: 4px 8px 4px 32px;
    border: 0;
    outline: 0;
    font: 1em/1.45 var(--mono);
    resize: none;
  }
  /* The line numbers must grow with the text, which `base.css` enlarges here. */
  @media (pointer: coarse), (width < 620px) {
    .field {
      font-size: 16px;
    }
  }
</style>
