<!-- The editor's side of a workbench: a toolbar, the program, its input and its output. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Example } from '../../program';
  import type { EditorProps } from '../../stage/scene';
  import CallField from './CallField.svelte';
  import CodeField from './CodeField.svelte';
  import EditorFrame from './EditorFrame.svelte';
  import { isProgramFile } from './editor-state.svelte';
  import InputBox from './InputBox.svelte';
  import LanguageSwitch from './LanguageSwitch.svelte';
  import OutputBox from './OutputBox.svelte';
  import ProgramMenu from './ProgramMenu.svelte';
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
  const { examples, words, ...props }: Props = $props();

  const { session, side, onside } = $derived(props);

  const id = $props.id();
  const workbench = untrack(() => new Workbench(session, examples, startWriting));
  const { editor } = workbench;
  const { scene, source, notices, host } = $derived(session);
  const printed = $derived(source.isRunMissing ? undefined : scene.printedBy?.(session.trace));
  let code: CodeField;
  let frame: EditorFrame;
  const run = () => frame.run();

  async function startWriting() {
    onside('program');
    await tick();
    code.focus();
  }
  function pressLine(line: number) {
    if (workbench.pressLine(line)) onside('figure');
  }
  /** An input that is dropped on the figure is run at once, as on any other stage. */
  async function openDropped(file: File, isOnEditor: boolean) {
    const isForFigure = !isOnEditor && !editor.isChanged;
    await editor.openFile(file);
    if (isForFigure && !isProgramFile(file) && !editor.fileError) run();
    else onside('program');
  }
</script>

<EditorFrame
  {...props}
  isRunDue={editor.isChanged || source.isRunMissing}
  onrun={() => workbench.run()}
  ondropped={openDropped}
  onwarm={() => editor.warm()}
  bind:this={frame}
>
  {#snippet menu()}<ProgramMenu {workbench} {examples} onwriting={startWriting} />{/snippet}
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
      <p class="editor-note bad" role="alert">{editor.fileError}</p>
    {:else if editor.warning && !notices.refusal}
      <p class="editor-note" role="status">{editor.warning}</p>
    {:else if workbench.runFault && !workbench.fault}
      <!-- The reader is mending that line, and may want to read the message again. -->
      <p class="editor-hint">{workbench.runFault.message}</p>
    {:else if editor.isChanged}
      <p class="editor-hint">This has not been run yet.<span>&nbsp;Ctrl-Enter runs it.</span></p>
    {:else if workbench.pressableLines.length > 0}
      <p class="editor-hint">Press a marked number for its next write.</p>
    {:else}
      <p class="editor-hint"><span>Ctrl-Enter runs the program.</span></p>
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
</EditorFrame>

<style>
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
</style>
