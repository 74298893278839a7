<!-- The editor's side of a comparison: two programs, the description of their input, and perhaps a checker. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { PARTS, type Part } from '../../compare/contest';
  import type { CompareTrace } from '../../compare/steps';
  import type { CompareExample } from '../../compare/tracer';
  import { EARLIER_IN_WORDS } from '../../compare/words';
  import type { EditorProps } from '../../stage/scene';
  import { LANGUAGE_NAMES } from '../../trace/program-run';
  import CodeField from '../editor/CodeField.svelte';
  import EditorFrame from '../editor/EditorFrame.svelte';
  import { lineMapOf } from '../editor/line-map';
  import { CompareEditor } from './compare-editor.svelte';
  import CompareMenu from './CompareMenu.svelte';
  import { previewOf } from './samples';
  import Samples from './Samples.svelte';

  const { examples, ...props }: EditorProps & { examples: Record<string, CompareExample> } =
    $props();

  const TABS: Record<Part, { label: string; advice: string }> = {
    mine: { label: 'Mine', advice: 'Paste your solution here, in Python or C++, and press Run.' },
    right: {
      label: 'Right',
      advice: 'Paste a solution that you trust, in Python or C++. A slow brute force is fine.',
    },
    inputs: {
      label: 'Inputs',
      advice:
        'Paste a sample input, or describe the input as the statement does:\n\nn W\nn lines: w v\n1 <= n <= 100\n1 <= W <= 10^5\n1 <= w <= W\n1 <= v <= 10^9',
    },
    checker: {
      label: 'Checker',
      advice: 'With no function here, answers are compared word by word.',
    },
  };

  const id = $props.id();
  const { session, side, onside } = $derived(props);
  const editor = untrack(() => new CompareEditor(session, examples));
  const { source, notices, host } = $derived(session);
  const fields: Partial<Record<Part, CodeField>> = $state({});
  const parts = $derived(
    PARTS.filter((part) => part !== 'checker' || editor.texts.checker || editor.part === part),
  );
  const description = $derived(editor.texts.inputs);
  const preview = $derived(previewOf(description));
  const report = $derived(source.isRunMissing ? undefined : (session.trace as CompareTrace).report);

  /** What went wrong in the last run, if a line of one of the texts is to blame. */
  const runFault = $derived.by(() => {
    const { part, line, message = '' } = notices.refusal ?? {};
    if (part) return { part, line, message };
    const { line: crashLine, detail } = (!source.isRecording && report?.failure) || {};
    return detail ? { part: 'mine', line: crashLine, message: detail } : undefined;
  });
  /** A line of the text that ran, as the editor numbers it now. */
  const editedLine = (part: Part, line?: number) =>
    line ? lineMapOf(editor.staged[part], editor.texts[part]).toEdited(line) : undefined;
  function faultIn(part: Part) {
    // A description's fault stands under it, as it is typed.
    if (part === 'inputs' && preview.kind !== 'generator') return undefined;
    const line = runFault?.part === part ? editedLine(part, runFault.line) : undefined;
    return line && runFault
      ? { line, message: runFault.message.replace(/Line \d+: /, '') }
      : undefined;
  }
  function litLineIn(part: Part): number | undefined {
    if (!report || source.isRecording) return undefined;
    if (part === 'mine') return editedLine(part, Number(session.narration.line));
    const cell = (session.trace as CompareTrace).pairing?.cells[session.player.step - 1];
    return part === 'right' ? editedLine(part, cell?.right.line) : undefined;
  }
  $effect(() => {
    const blamed = PARTS.find((part) => part === notices.refusal?.part);
    if (blamed) editor.part = blamed;
  });

  async function startWriting() {
    onside('program');
    await tick();
    fields[editor.part]?.focus();
  }
  // An embed must not take the focus from its page.
  $effect(() => {
    void session.openedLink;
    untrack(() => {
      if (!session.invitation || host.isGuest) return;
      editor.part = 'mine';
      startWriting();
    });
  });
  async function openDropped(file: File) {
    await editor.openFile(file);
    onside('program');
  }
</script>

<EditorFrame
  {...props}
  isRunDue={editor.isChanged || source.isRunMissing}
  onrun={() => editor.run()}
  ondropped={openDropped}
  onwarm={() => editor.warm()}
>
  {#snippet menu()}<CompareMenu {editor} {examples} onwriting={startWriting} />{/snippet}
  <div class="tabs" role="group" aria-label="Texts">
    {#each parts as part (part)}
      <button aria-pressed={part === editor.part} onclick={() => (editor.part = part)}>
        {TABS[part].label}
        {#if (part === 'mine' || part === 'right') && editor.texts[part]}
          <small>{LANGUAGE_NAMES[editor.languageOf(part)]}</small>
        {/if}
      </button>
    {/each}
  </div>
  {#each parts as part (part)}
    {const fault = $derived(faultIn(part))}
    <div class="code" data-text={part} hidden={part !== editor.part}>
      <CodeField
        runner={host.runner}
        language={editor.languageOf(part)}
        text={editor.texts[part]}
        lit={litLineIn(part)}
        {fault}
        newFault={editor.isChanged ? undefined : runFault}
        placeholder={TABS[part].advice}
        describedBy="{id}-keys"
        isWanted={part === editor.part && (side === 'program' || !!fault)}
        onchange={(text) => editor.write(part, text)}
        bind:this={fields[part]}
      />
    </div>
  {/each}
  <p id="{id}-keys" hidden>Ctrl-Enter runs. Escape leaves the editor.</p>
  {#if editor.fileError}
    <p class="editor-note bad" role="alert">{editor.fileError}</p>
  {:else if editor.warning}
    <p class="editor-note" role="status">{editor.warning}</p>
  {:else if editor.part !== 'inputs'}
    <p class="editor-hint">
      {#if editor.isChanged}
        This has not been run yet.
      {:else if report?.earlier && !source.isRecording}
        {EARLIER_IN_WORDS[report.earlier]}
      {:else}
        Run looks for an input on which the two programs differ.
      {/if}
    </p>
  {/if}
  {#if editor.part === 'inputs'}
    <Samples {preview} onpropose={(text) => editor.write('inputs', text)} />
  {/if}
</EditorFrame>
{#if editor.isResultStale && session.isWorkbench}
  <p class="bench-stale" hidden={source.isRecording}>
    This result and its link are of other texts.
  </p>
{/if}

<style>
  .tabs {
    display: flex;
    flex: none;
    gap: 2px;
    padding: 0 8px;
  }
  .tabs button {
    height: 34px;
    margin-bottom: -1px;
    padding: 0 12px;
    border: 1px solid transparent;
    border-radius: 8px 8px 0 0;
    background: none;
    color: var(--muted);
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
  }
  .tabs [aria-pressed='true'] {
    z-index: 1;
    border-color: var(--line) var(--line) var(--surface);
    box-shadow: inset 0 2px var(--accent);
    color: var(--ink);
  }
  small {
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  .code {
    flex: 1 0 100px;
    border-block: 1px solid var(--line);
  }
  .editor-hint.editor-hint,
  .editor-note.editor-note {
    flex: none;
  }
  @container stage (width < 420px) {
    .tabs button {
      padding-inline: 7px;
    }
  }
</style>
