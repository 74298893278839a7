<!-- Where the reader writes a program and its input, and runs it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session } from '../../stage/session/session.svelte';
  import ActivityBar from '../../ui/ActivityBar.svelte';
  import { grouped } from '../../base/numbers';
  import type { InputError } from '../../base/input-error';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import CallField from './CallField.svelte';
  import CodeField from './CodeField.svelte';
  import type { EditorState } from './editor-state.svelte';
  import InputBox from './InputBox.svelte';
  import { titleOf } from '../drafts/drafts';
  import type { StorageFailure } from '../../base/storage';
  import type { EditorWords } from '../../scenes/program/field';

  const {
    session,
    editorState,
    words,
  }: { session: Session; editorState: EditorState; words: EditorWords } = $props();

  const NOT_SAVED: Record<StorageFailure, string> = {
    full: 'This draft is not saved, as the browser’s storage is full. Delete another draft, or copy this one elsewhere.',
    blocked:
      'This draft is not saved, as the browser gives this page no storage. Copy it elsewhere before you leave.',
  };

  const id = $props.id();
  const { source, notices, host, scene } = $derived(session);
  const { content, draft } = $derived(editorState);
  const drafts = $derived(editorState.drafts.all());
  let picker: HTMLInputElement;
  let loadError = $state<string>();
  onMount(() => {
    host.runner
      .warm(editorState.language.id)
      .catch(({ message }: InputError) => (loadError = message));
  });

  const isStaged = $derived(content.program === editorState.staged.program);
  /** What is wrong with the program on stage holds only until it, its input or its Call is changed. */
  const isUnchangedSinceRun = $derived(
    isStaged &&
      content.input === editorState.staged.input &&
      content.call === editorState.staged.call,
  );
  const fault = $derived.by(() => {
    if (!isUnchangedSinceRun || source.isRecording) return undefined;
    if (notices.refusal) return notices.refusal;
    return source.isRunMissing ? undefined : scene.faultOf?.(session.trace);
  });
  const message = $derived(
    editorState.fileError ??
      (content.program ? undefined : notices.refusal?.message) ??
      fault?.message,
  );

  const warning = $derived.by(() => {
    const failure = draft && !host.isGuest && editorState.drafts.failureOf(draft);
    if (failure) return NOT_SAVED[failure];
    if (!draft?.lostInput || content.input) return undefined;
    return `This draft’s input, of ${grouped(draft.lostInput)} characters, could not be stored. Open its file, or paste it, again.`;
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    editorState.run();
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (file) await editorState.openFile(file, !/\.(in|txt)$/i.test(file.name));
    picker.value = '';
  }
  function confirmDelete() {
    if (draft && confirm(`Delete the draft “${titleOf(draft)}”?`)) editorState.discard();
  }
</script>

<Dialog title="Your program" width={1040} onclose={() => (editorState.isOpen = false)}>
  <!-- svelte-ignore a11y_no_static_element_interactions (it handles keys from the fields inside) -->
  <div class={['editor', { alone: !words.inputLabel }]} {onkeydown}>
    <div class="files">
      <button class="button small" onclick={() => editorState.startBlank()}>New</button>
      <button class="button small" onclick={() => picker.click()}>Open a file…</button>
      {#if drafts.length > 0}
        <select
          aria-label="Drafts"
          bind:value={
            () => draft?.id ?? '',
            (chosenId) =>
              editorState.show(drafts.find((storedDraft) => storedDraft.id === chosenId))
          }
        >
          <option value="">{draft || isStaged ? 'The program on stage' : 'A new program'}</option>
          {#each drafts as storedDraft (storedDraft.id)}<option value={storedDraft.id}>
              Draft: {titleOf(storedDraft)}
            </option>{/each}
        </select>
      {/if}
      {#if draft}
        <button class="button small quiet" onclick={confirmDelete}>Delete</button>
      {/if}
    </div>
    <div class="program">
      <CodeField
        runner={host.runner}
        language={editorState.language.id}
        text={content.program}
        {fault}
        describedBy="{id}-keys"
        onchange={(program) => editorState.writeProgram(program)}
      />
    </div>
    <div class="side">
      <p class="advice">{words.advice}</p>
      {#if words.inputLabel}<InputBox {editorState} label={words.inputLabel} />{/if}
      {#if words.takesCall}<CallField {editorState} />{/if}
    </div>
    <div class="foot">
      {#if message}
        <p class="fault" role="alert">{message}</p>
      {:else if warning ?? loadError}
        <p class="absent" role="status">{warning ?? loadError}</p>
      {:else}
        <p class="keys" id="{id}-keys">
          Ctrl-Enter runs. Tab indents; Ctrl-M makes it leave the editor instead.
        </p>
      {/if}
      {#if source.activity}
        <ActivityBar activity={source.activity} onstop={() => session.stop()} />
      {:else}
        <button class="button primary" onclick={() => editorState.run()}>
          <Icon name="play" />{words.action ?? 'Run'}
        </button>
      {/if}
    </div>
    <input type="file" hidden bind:this={picker} {onchange} />
  </div>
</Dialog>

<style>
  .editor {
    display: grid;
    grid-template:
      'files side' auto
      'program side' minmax(120px, 1fr)
      'foot foot' auto / minmax(0, 1fr) 290px;
    gap: 8px 14px;
    height: min(600px, 100dvh - 84px);
    text-align: left;
  }
  .alone {
    grid-template: 'side' auto 'files' auto 'program' minmax(120px, 1fr) 'foot' auto / minmax(
        0,
        1fr
      );
  }
  .files {
    display: flex;
    grid-area: files;
    gap: 6px;
  }
  select {
    flex: 0 1 auto;
  }
  .program {
    grid-area: program;
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 8px;
  }
  .advice,
  .keys {
    color: var(--muted);
    font-size: 14px;
  }
  .foot {
    display: flex;
    grid-area: foot;
    gap: 8px 12px;
    align-items: center;
    justify-content: end;
    min-height: 40px;
  }
  .foot p {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .fault,
  .absent {
    max-height: 120px;
    padding: 6px 10px;
    overflow: auto;
    border-radius: 8px;
    background: var(--highlight-wash);
  }
  .fault {
    border: 1px solid var(--bad);
    background: var(--bad-wash);
  }
  .primary {
    padding-inline: 14px 20px;
  }
  @media (width < 700px) {
    .editor {
      grid-template: 'files' auto 'program' minmax(120px, 1fr) 'side' auto 'foot' auto / minmax(
          0,
          1fr
        );
      height: calc(100dvh - 84px);
      margin-inline: -8px;
    }
    .advice,
    .keys {
      display: none;
    }
    .foot p {
      font-size: 14px;
    }
  }
</style>
