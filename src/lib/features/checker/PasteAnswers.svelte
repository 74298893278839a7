<!-- The check for any language: a test file to download, and a box for the answers. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { testCases } from '../../check/pasted';
  import { fileOf, layoutInWords, type Problem } from '../../check/problem';
  import { textOf } from '../../stage/input/open-file';
  import type { Session } from '../../stage/session/session.svelte';
  import type { InputError } from '../../base/input-error';
  import Dialog from '../../ui/Dialog.svelte';
  import { saveFile } from '../../ui/save-file';

  interface Props {
    session: Session;
    problem: Problem;
    answers: string;
    onclose(): void;
  }
  let { session, problem, answers = $bindable(), onclose }: Props = $props();

  const MOST_CHARACTERS = 50_000;
  const lessonId = untrack(() => session.scene.id.split('/')[0]);
  const fileName = `${lessonId}-test.txt`;
  const layouts = $derived(problem.layouts.filter(({ isCounted }) => isCounted));
  let layoutIndex = $state(0);
  let errorMessage = $state<string>();
  let picker: HTMLInputElement;

  function check() {
    if (answers.length > MOST_CHARACTERS) {
      errorMessage =
        'That is over the limit of 50,000 characters. Paste only what your program printed: one answer a line.';
      return;
    }
    session.applyLinkChanges(new URLSearchParams({ answers: answers.trim() || ' ' }), onclose);
    errorMessage = session.notices.refusal?.message;
  }
  async function checkFile(file?: File) {
    if (!file) return;
    await textOf(file).then(
      (text) => {
        // One character too many is kept, so that `check` refuses a file that is over the limit.
        answers = text.slice(0, MOST_CHARACTERS + 1);
        check();
      },
      ({ message }: InputError) => (errorMessage = message),
    );
    picker.value = '';
  }
  function downloadTestFile() {
    const text = fileOf(layouts[layoutIndex], testCases(problem));
    saveFile(fileName, new Blob([text], { type: 'text/plain' }));
  }
  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    checkFile(event.dataTransfer.files[0]);
  }
</script>

<Dialog title="Check in any language" width={600} {onclose}>
  <ol {ondrop}>
    <li>
      <select aria-label="What your program reads" bind:value={layoutIndex}>
        {#each layouts as layout, index (index)}<option value={index}>
            It reads {layoutInWords(layout)}
          </option>{/each}
      </select>
      <button class="button" onclick={downloadTestFile}>Download the test file</button>
    </li>
    <li>Run your program on it, as in <code translate="no">./a.out &lt; {fileName}</code></li>
    <li>
      <label>
        Paste what it prints <textarea spellcheck="false" bind:value={answers}></textarea>
      </label>
      {#if errorMessage}<p role="alert">{errorMessage}</p>{/if}
      <button class="button primary" onclick={check}>Check the answers</button>
      <button class="button quiet" onclick={() => picker.click()}>Open a file…</button>
      <input type="file" hidden bind:this={picker} onchange={() => checkFile(picker.files?.[0])} />
    </li>
  </ol>
  <p class="more">
    With Chalktrace installed, <code translate="no">chalktrace check {lessonId} ./a.out</code> does all
    this, and tries far more cases.
  </p>
</Dialog>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding-left: 22px;
  }
  select {
    width: 100%;
    height: 36px;
    margin-bottom: 6px;
  }
  textarea {
    display: block;
    width: 100%;
    height: 150px;
    margin-block: 4px 8px;
    padding-block: 6px;
    font-family: var(--mono);
  }
  code {
    font-size: 13px;
  }
  [role='alert'] {
    margin-bottom: 8px;
    color: var(--bad);
  }
  .more {
    margin-top: 14px;
    color: var(--muted);
    font-size: 14px;
  }
</style>
