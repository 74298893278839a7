<!-- What every workbench's editor has: its toolbar with Run, its keys, and a pane that takes dropped files. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import SideTabs from '../../stage/bench/SideTabs.svelte';
  import Messages from '../../stage/input/Messages.svelte';
  import type { EditorProps } from '../../stage/scene';
  import Icon from '../../ui/Icon.svelte';
  import { catchDroppedFiles } from './dropped-files';
  import { isRunKey } from './run-key';

  interface Props extends EditorProps {
    /** What is in the editor is not what is on stage. */
    isRunDue: boolean;
    onrun(): void;
    ondropped(file: File, isOnEditor: boolean): void;
    /** The reader has begun to write, so a run is likely. */
    onwarm(): void;
    menu: Snippet;
    children: Snippet;
  }
  const {
    session,
    side,
    tools,
    onside,
    isRunDue,
    onrun,
    ondropped,
    onwarm,
    menu,
    children,
  }: Props = $props();

  const { source, notices } = $derived(session);
  let pane: HTMLElement;
  /** Whether the reader has pressed Run, and is still waiting for what comes of it. */
  let isAwaitingRun = $state(false);

  const isInUse = () => session.isWorkbench && !pane.closest('.wall');
  const stageOf = (element: HTMLElement) => element.closest<HTMLElement>('.stage') ?? element;

  export function run() {
    onrun();
    isAwaitingRun = true;
    onside('figure');
  }
  // A program that is refused has no figure, so a narrow stage goes back to its text.
  $effect(() => {
    if (!isAwaitingRun || source.isRecording) return;
    isAwaitingRun = false;
    if (notices.refusal) onside('program');
  });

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
    if ((target as Element).matches('textarea, [contenteditable]')) onwarm();
  }
</script>

<div class="bench-bar">
  <div class="stage-bar">
    <SideTabs {side} {onside} />
    {@render menu()}
    <div class="tools">{@render tools()}</div>
    <button
      class={['button run', { primary: isRunDue }]}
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
  {@attach catchDroppedFiles(isInUse, (file, event) =>
    ondropped(file, event.composedPath().includes(pane)),
  )}
>
  {#if side === 'program'}<div class="bench-messages"><Messages {session} /></div>{/if}
  {@render children()}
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
  .bench-editor :global {
    .editor-hint,
    .editor-note {
      flex: 1;
      min-width: 0;
      padding: 3px 12px;
      font-size: 13px;
      line-height: 18px;
    }
    .editor-hint {
      height: 24px;
      overflow: clip;
      color: var(--muted);
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .editor-note {
      background: var(--highlight-wash);
      font-size: 14px;
      overflow-wrap: anywhere;
    }
    .editor-note.bad {
      background: var(--bad-wash);
    }
    @media (pointer: coarse) {
      .editor-hint span {
        display: none;
      }
    }
  }
</style>
