<!-- Export and Import, with whatever other buttons stand beside them. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { getCourse } from '../course/course.svelte';
  import { loadQuestionBank } from '../homework/assignment/question-bank';
  import { allKeys, hasUnsavedAssignments } from '../homework/teacher/stored-assignments';
  import { pressOnce } from '../../ui/presses';
  import { quote, InputError } from '../../base/input-error';
  import { saveFile } from '../../ui/save-file';
  import { exportFile, loadAllWork } from './export';
  import { prepareWork, readImportFile } from './import';

  interface Props {
    /** What was last done, or why it was not. */
    news?: { text: string; isBad?: boolean };
    onimport(): Promise<void>;
    children: Snippet;
  }
  let { news = $bindable(), onimport, children }: Props = $props();

  const course = getCourse();
  const { progress } = course;
  let picker: HTMLInputElement;
  let withAssignments = $state(hasUnsavedAssignments());
  const isTeacher = $derived(!course.isOnPlatform && Object.keys(allKeys()).length > 0);
  onMount(loadAllWork);

  async function save() {
    try {
      saveFile('chalktrace-progress.json', await exportFile(progress.record, { withAssignments }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      news = { text: error.message, isBad: true };
    }
  }
  async function open() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const { record, work } = await readImportFile(file);
      const addWork = await prepareWork(work, await loadQuestionBank(course));
      if (record) progress.import(record);
      addWork();
      await onimport();
      news = { text: `${quote(file.name)} was added to your progress.` };
    } catch (error) {
      const cause =
        error instanceof InputError ? error.message : 'Check the connection, and try again.';
      news = { text: `${quote(file.name)} was not imported. ${cause}`, isBad: true };
    }
    picker.value = '';
  }
</script>

<div {@attach pressOnce}>
  <button class="button primary" onclick={save}>Export</button>
  <button class="button" onclick={() => picker.click()}>Import…</button>
  {@render children()}
  <input type="file" hidden bind:this={picker} onchange={open} />
</div>
{#if isTeacher}
  <label>
    <input type="checkbox" bind:checked={withAssignments} />
    Also export my assignments, with their answer keys and results
  </label>
{/if}
<p role="status" class={{ bad: news?.isBad }}>{news?.text}</p>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin: 14px 0 8px;
  }
  label {
    display: flex;
    gap: 8px;
    align-items: center;
    min-height: 28px;
  }
  p {
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  .bad {
    color: var(--bad);
  }
</style>
