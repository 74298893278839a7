<!-- The editor's side of a workbench: a toolbar, the program, its input and its output. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Example } from '../../program';
  import SideTabs from '../../stage/bench/SideTabs.svelte';
  import Messages from '../../stage/input/Messages.svelte';
  import type { EditorProps } from '../../stage/scene';
  import Icon from '../../ui/Icon.svelte';
  import CallField from './CallField.svelte';
  import CodeField from './CodeField.svelte';
  import { catchDroppedFiles } from './dropped-files';
  import { isProgramFile } from './editor-state.svelte';
  import InputBox from './InputBox.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import OutputBox from './OutputBox.svelte';
  import ProgramMenu from './ProgramMenu.svelte';
  import { isRunKey } from './run-key';
  import { Workbench } from './workbench.svelte';

  interface Props extends EditorProps {
    examples: Record<string, Example>;
    words: {
      /** What the lab expects of a program. An empty editor shows it. */
      advice: string;
      inputLabel: string;
      isInputOneLine?: boolean;
      /** The reader may give a call, for a program that only defines a function. */
      takesCall?: boolean;
    };
  }
  const { session, side, tools, onside, examples, words }: Props = $props();

  const id = $props.id();
  const workbench = untrack(() => new Workbench(session, examples, startWriting));
  const { editor } = workbench;
  const { scene, source, notices, host } = $derived(session);
  const printed = $derived(source.isRunMissing ? undefined : scene.printedBy?.(session.trace));
  let code: CodeField;
  let pane: HTMLElement;
  /** Whether the reader has pressed Run, and is still waiting for what comes of it. */
  let isAwaitingRun = $state(false);

  const isInUse = () => session.isWorkbench && !pane.closest('.wall');
  const stageOf = (element: HTMLElement) => element.closest<HTMLElement>('.stage') ?? element;

  async function startWriting() {
    onside('program');
    await tick();
    code.focus();
  }
  function run() {
    workbench.run();
    isAwaitingRun = true;
    onside('figure');
  }
  // A program that is refused has no figure, so a narrow stage goes back to its text.
  $effect(() => {
    if (!isAwaitingRun || source.isRecording) return;
    isAwaitingRun = false;
    if (notices.refusal) onside('program');
  });

  function pressLine(line: number) {
    if (workbench.pressLine(line)) onside('figure');
  }
  /** An input that is dropped on the figure is run at once, as on any other stage. */
  async function openDropped(file: File, event: DragEvent) {
    const isForFigure = !event.composedPath().includes(pane) && !editor.isChanged;
    await editor.openFile(file);
    if (isForFigure && !isProgramFile(file) && !editor.fileError) run();
    else onside('program');
  }
  /** The run key works anywhere on the stage, but for a dialog over it. */
  const listenForRunKey = (element: HTMLElement) =>
    on(
      stageOf(element),
      'keydown',
      (event) => {
        const isInDialog = (event.target as Element).closest('dialog') !== pane.closest('dialog');
        if (!isRunKey(event) || !isInUse() || isInDialog) return;
        event.preventDefault();
        run();
      },
      { capture: true },
    );
  /** Escape gives the keys back to the player. */
  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape' || event.defaultPrevented) return;
    stageOf(pane).focus({ preventScroll: true });
  }
  function onfocusin({ target }: FocusEvent) {
    if ((target as Element).matches('textarea, [contenteditable]')) editor.warm();
  }
</script>

<div class="bench-bar">
  <div class="stage-bar">
    <SideTabs {side} {onside} />
    <ProgramMenu {workbench} {examples} onwriting={startWriting} />
    <div class="tools">{@render tools()}</div>
    <button
      class={['button run', { primary: editor.isChanged || source.isRunMissing }]}
      title="Ctrl-Enter"
      aria-keyshortcuts="Control+Enter Meta+Enter"
      onclick={run}
    >
      <Icon name="play" />Run
    </button>
  </div>
</div>
<!-- svelte-ignore a11y_no_static_element_interactions (it handles keys from the fields inside) -->
<div
  class="bench-editor"
  data-editor
  bind:this={pane}
  {onkeydown}
  {onfocusin}
  {@attach listenForRunKey}
  {@attach catchDroppedFiles(isInUse, openDropped)}
>
  {#if side === 'program'}<div class="bench-messages"><Messages {session} /></div>{/if}
  <div class="code">
    <CodeField
      runner={host.runner}
      language={editor.language.id}
      text={editor.content.program}
      lit={workbench.litLine}
      fault={workbench.fault}
      newFault={editor.isChanged ? undefined : workbench.runFault}
      pressable={workbench.pressableLines}
      placeholder={words.advice}
      describedBy="{id}-keys"
      isWanted={side === 'program' || !!workbench.fault}
      onchange={(program) => editor.writeProgram(program)}
      onpressline={pressLine}
      bind:this={code}
    />
  </div>
  <p id="{id}-keys" hidden>
    Ctrl-Enter runs. Alt-Enter goes to the next write of the line that you are on. Escape leaves the
    editor.
  </p>
  <div class="status">
    {#if editor.fileError}
      <p class="note bad" role="alert">{editor.fileError}</p>
    {:else if editor.warning && !notices.refusal}
      <p class="note" role="status">{editor.warning}</p>
    {:else if workbench.runFault && !workbench.fault}
      <!-- The reader is mending that line, and may want to read the message again. -->
      <p class="hint">{workbench.runFault.message}</p>
    {:else if editor.isChanged}
      <p class="hint">This has not been run yet.<span>&nbsp;Ctrl-Enter runs it.</span></p>
    {:else if workbench.pressableLines.length > 0}
      <p class="hint">Press a marked number for its next write.</p>
    {:else}
      <p class="hint"><span>Ctrl-Enter runs the program.</span></p>
    {/if}
    <LanguageSwitch
      editorState={editor}
      onchoose={(language) => workbench.chooseLanguage(language)}
    />
  </div>
  <div class={['fields', { tall: !words.isInputOneLine }]}>
    {#if words.takesCall}<CallField
        editorState={editor}
        hasPrinted={!editor.isChanged && !!printed?.output}
        onrun={run}
      />{/if}
    <div class="streams">
      <InputBox
        editorState={editor}
        label={words.inputLabel}
        onenter={words.isInputOneLine ? run : undefined}
      />
      {#if scene.printedBy}
        <OutputBox
          {printed}
          isKeptBack={session.questions.isPredicting}
          isStale={editor.isChanged || source.isRecording}
        />
      {/if}
    </div>
  </div>
</div>

<style>
  .bench-bar {
    container: bar / inline-size;
  }
  .stage-bar.stage-bar {
    flex-wrap: nowrap;
    gap: 2px;
    justify-content: start;
    padding: 4px;
    --menu-left: 8px;
    --menu-right: auto;
  }
  .tools {
    display: flex;
    margin-left: auto;
    --menu-left: auto;
    --menu-right: 8px;
  }
  .run {
    gap: 2px;
    padding-inline: 8px 14px;
    font-weight: 600;
  }
  .code {
    flex: 1 0 100px;
    border-block: 1px solid var(--line);
  }
  .status {
    display: flex;
    flex: none;
    align-items: start;
  }
  .status :global(select) {
    margin: 2px 10px 0 4px;
  }
  .hint,
  .note {
    flex: 1;
    min-width: 0;
    padding: 3px 12px;
    font-size: 13px;
    line-height: 18px;
  }
  .hint {
    height: 24px;
    overflow: clip;
    color: var(--muted);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .note {
    background: var(--highlight-wash);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .bad {
    background: var(--bad-wash);
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 2px 10px 10px;
  }
  .fields :global(:is(label, .label)) {
    font-size: 14px;
    font-weight: 600;
  }
  .streams {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 10px;
    height: 60px;
  }
  .tall .streams {
    height: clamp(84px, var(--stage-height) * 0.2, 220px);
  }
  @media (pointer: coarse) {
    .hint span {
      display: none;
    }
  }
</style>
