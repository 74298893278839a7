<!--
  Stands in for CodeMirror until that is wanted and has come, and for good if it never does. It is a
  clear text area over the coloured lines.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { LineMarks } from '../../languages';
  import { LIMITS } from '../../program';
  import { colouredLines } from '../../scenes/program/listing';
  import Tokens from '../../stage/panels/Tokens.svelte';
  import type { LanguageId } from '../../trace/program-run';

  interface Props {
    language: LanguageId;
    text: string;
    marks: LineMarks;
    placeholder: string;
    describedBy: string;
    onchange(text: string): void;
    onpressline(line: number): void;
  }
  const { language, text, marks, placeholder, describedBy, onchange, onpressline }: Props =
    $props();

  /** A program past the limit cannot run, and would take long to colour. */
  const isColoured = $derived(text.length <= LIMITS.program);
  const lines = $derived(colouredLines({ language, source: isColoured ? text : '' }));
  let scroller: HTMLElement;
  let textarea: HTMLTextAreaElement;
  /** Text that was typed before the page's script came would be lost when the link is read. */
  let isMounted = $state(false);
  onMount(() => (isMounted = true));

  export const elements = () => ({ scroller, textarea });

  export function extentOf(line: number) {
    const { offsetTop = 0, offsetHeight = 0 } =
      scroller.querySelectorAll<HTMLElement>('.row')[line - 1] ?? {};
    return { top: offsetTop, bottom: offsetTop + offsetHeight };
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !event.altKey) return;
    event.preventDefault();
    onpressline(text.slice(0, textarea.selectionEnd).split('\n').length);
  }
</script>

<div class="scroller" bind:this={scroller}>
  <div class={['lines', { coloured: isColoured }]}>
    {#each lines as { tokens }, row (row)}
      {const line = row + 1}
      {const isLit = $derived(line === marks.lit)}
      {const message = $derived(line === marks.fault?.line ? marks.fault.message : undefined)}
      <div class="row" aria-hidden="true">
        <span
          class={['number', { 'cm-lit': isLit, 'cm-pressable': marks.pressable.includes(line) }]}
          aria-hidden="true"
          onclick={() => onpressline(line)}
        >
          {line}
        </span>
        <code
          class={{ 'cm-lit': isLit, 'cm-fault': message }}
          data-fault={message}
          aria-current={isLit ? 'step' : undefined}
        >
          <Tokens {tokens} />
        </code>
      </div>
    {/each}
    <textarea
      aria-label="Program"
      aria-describedby={describedBy}
      wrap="off"
      spellcheck="false"
      autocapitalize="off"
      autocomplete="off"
      readonly={!isMounted}
      {placeholder}
      bind:value={() => text, onchange}
      bind:this={textarea}
      {onkeydown}></textarea>
  </div>
</div>

<style>
  .scroller {
    position: absolute;
    inset: 0;
    overflow: auto;
    background: linear-gradient(to right, var(--paper) var(--gutter-width), transparent 0);
    scrollbar-width: thin;
  }
  .lines {
    position: relative;
    width: max-content;
    min-width: 100%;
    min-height: 100%;
    padding-block: var(--code-padding);
  }
  .row {
    position: relative;
    display: flex;
  }
  .number {
    flex: none;
    width: var(--gutter-width);
    padding-right: 5px;
    text-align: right;
  }
  :where(.number) {
    color: var(--muted);
  }
  code {
    flex: 1;
    padding-inline: var(--code-padding);
    white-space: pre;
  }
  /* It lies over the next line, as the text area could not make room for it. */
  .row > .cm-fault::after {
    position: absolute;
    inset: 100% auto auto var(--gutter-width);
    z-index: 1;
    padding-inline: var(--code-padding);
    background: var(--bad-wash);
    pointer-events: none;
  }
  textarea {
    position: absolute;
    inset: 0 0 0 var(--gutter-width);
    width: calc(100% - var(--gutter-width));
    height: 100%;
    padding: var(--code-padding) 0 0 var(--code-padding);
    border: 0;
    outline: 0;
    background: none;
    caret-color: var(--ink);
    letter-spacing: inherit;
    resize: none;
  }
  .coloured textarea {
    overflow: hidden;
    -webkit-text-fill-color: transparent;
  }
  textarea::placeholder {
    font: 14px/20px var(--sans);
    letter-spacing: 0;
    white-space: pre-wrap;
    -webkit-text-fill-color: var(--muted);
  }
</style>
