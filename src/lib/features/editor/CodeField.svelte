<!-- CodeMirror, or a plain field until that has come and where it cannot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CodeEditor, ProgramRunner } from '../../languages';
  import type { LanguageId } from '../../trace/program-run';

  interface Props {
    runner: ProgramRunner;
    language: LanguageId;
    text: string;
    /** From 1, or 0 for none. A new object marks it again. */
    fault?: { line?: number };
    describedBy: string;
    onchange(text: string): void;
  }
  const { runner, language, text, fault, describedBy, onchange }: Props = $props();

  let editor = $state.raw<CodeEditor>();

  function load(parent: HTMLElement) {
    let isGone = false;
    untrack(() => runner.loadEditor(language)).then(
      (open) => {
        if (isGone) return;
        const hadFocus = parent.matches(':focus-within');
        editor = open({ parent, text, describedBy, onchange });
        if (hadFocus) editor.focus();
      },
      () => {},
    );
    return () => {
      isGone = true;
      editor?.close();
    };
  }
  $effect(() => void editor?.show(text));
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
