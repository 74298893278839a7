<!-- Where the reader writes a solution, and has it checked. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session } from '../../stage/session/session.svelte';
  import ActivityBar from '../../ui/ActivityBar.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { titleOf } from '../drafts/drafts';
  import CodeField from '../editor/CodeField.svelte';
  import type { EditorState } from '../editor/editor-state.svelte';
  import LanguageSwitch from '../editor/LanguageSwitch.svelte';
  import { isRunKey } from '../editor/run-key';

  interface Props {
    session: Session;
    editorState: EditorState;
    onclose: () => void;
  }
  const { session, editorState, onclose }: Props = $props();

  const id = $props.id();
  const { source, notices, host } = $derived(session);
  const { content, draft, warning } = $derived(editorState);
  const drafts = $derived(editorState.drafts.all());
  let picker: HTMLInputElement;
  onMount(() => editorState.warm());

  const isStaged = $derived(content.program === editorState.staged.program);
  /** What is wrong with the program on stage holds only until that program is changed. */
  const fault = $derived(
    isStaged || !content.program ? (notices.refusal ?? session.fault) : undefined,
  );
  const faultAtLine = $derived(fault?.line ? { ...fault, line: fault.line } : undefined);
  const message = $derived(editorState.fileError ?? fault?.message);

  function onkeydown(event: KeyboardEvent) {
    if (!isRunKey(event)) return;
    event.preventDefault();
    editorState.run(onclose);
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (file) await editorState.openFile(file, true);
    picker.value = '';
  }
</script>

<Dialog title="Your program" width={1040} {onclose}>
  <!-- svelte-ignore a11y_no_static_element_interactions (it handles keys from the fields inside) -->
  <div class="editor" {onkeydown}>
    <p class="advice">
      Paste your Python or C++ solution as you would submit it. The checker works out whether it
      reads a count first.
    </p>
    <div class="files">
      <LanguageSwitch {editorState} onchoose={(language) => editorState.chooseLanguage(language)} />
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
        <button class="button small quiet" onclick={() => editorState.discard()}>Delete</button>
      {/if}
    </div>
    <div class="program">
      <CodeField
        runner={host.runner}
        language={editorState.language.id}
        text={content.program}
        fault={faultAtLine}
        newFault={fault}
        describedBy="{id}-keys"
        isWanted
        onchange={(program) => editorState.writeProgram(program)}
      />
    </div>
    <div class="foot">
      {#if message}
        <p class="fault" role="alert">{message}</p>
      {:else if warning}
        <p class="absent" role="status">{warning}</p>
      {:else}
        <p class="keys" id="{id}-keys">
          Ctrl-Enter checks. Tab indents; Ctrl-M makes it leave the editor instead.
        </p>
      {/if}
      {#if source.activity}
        <ActivityBar activity={source.activity} onstop={() => session.stop()} />
      {:else}
        <button class="button primary" onclick={() => editorState.run(onclose)}>
          <Icon name="play" />Check
        </button>
      {/if}
    </div>
    <input type="file" hidden bind:this={picker} {onchange} />
  </div>
</Dialog>

<style>
  .editor {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: min(600px, 100dvh - 84px);
    text-align: left;
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
  }
  .program {
    flex: 1 0 120px;
    overflow: clip;
    border: 1px solid var(--edge);
    border-radius: 8px;
  }
  .advice,
  .keys {
    color: var(--muted);
    font-size: 14px;
  }
  .foot {
    display: flex;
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
