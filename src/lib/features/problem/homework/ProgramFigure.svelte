<!-- A program, and an input beside it or under it. -->
<script lang="ts">
  import { colouredLines, listingOf } from '../../../scenes/program/listing';
  import Tokens from '../../../stage/panels/Tokens.svelte';
  import type { Program } from '../../../trace/program-run';

  const { program, input }: { program: Program; input: string } = $props();

  const trimmed = $derived({ ...program, source: program.source.trimEnd() });
  /** A listing halves the indents, which would leave too little of an indent of two. */
  const lines = $derived(
    /^ {2}\S/m.test(program.source) ? colouredLines(trimmed) : listingOf(trimmed).lines,
  );
  const indentOf = ({ tokens }: (typeof lines)[number]) => tokens[0]?.[0].search(/\S|$/) ?? 0;
</script>

<div class="both">
  <div class="program" role="group" aria-label="The program" translate="no">
    {#each lines as line, row (row)}
      <code style:--hang="{indentOf(line) + 4}ch"><Tokens tokens={line.tokens} /></code>
    {/each}
  </div>
  <div class="input">
    <b>Input</b>
    <samp translate="no" data-input>{input.trimEnd()}</samp>
  </div>
</div>

<style>
  .both {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .both > div {
    min-width: 0;
    padding: 6px 8px;
    border-radius: 8px;
    background: var(--paper);
    overflow-wrap: anywhere;
  }
  .program {
    flex: 9 1 420px;
    --literal: var(--tone-3);
  }
  /* It stays near the question, however long the program is. */
  .input {
    align-self: end;
    flex: 1 1 160px;
  }
  code,
  samp {
    display: block;
    min-height: 1lh;
    font: 13px / 18px var(--mono);
    white-space: pre-wrap;
  }
  code {
    padding-left: var(--hang);
    text-indent: calc(-1 * var(--hang));
  }
  samp {
    font-size: 15px;
  }
  @media print, (width < 660px) {
    code {
      font-size: 12px;
      line-height: 16px;
    }
  }
</style>
