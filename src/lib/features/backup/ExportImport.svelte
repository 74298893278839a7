<!-- The Export and Import buttons, followed by the caller's own buttons. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { getCourse } from '../course/course.svelte';
  import { Preparation } from '../homework/assignment/preparation.svelte';
  import { loadQuestionBank } from '../homework/assignment/question-bank';
  import { allTeacherKeys, hasUnsavedAssignments } from '../homework/teacher/stored-assignments';
  import ActivityBar from '../../ui/ActivityBar.svelte';
  import { pressOnce } from '../../ui/presses';
  import { quote, InputError } from '../../base/input-error';
  import { saveFile } from '../../ui/save-file';
  import { exportFile, loadAllWork } from './export';
  import { prepareWorkImport, readImportFile } from './import';

  interface Props {
    /** The outcome of the last action. */
    status?: { text: string; isError?: boolean };
    onimport(): Promise<void>;
    children: Snippet;
  }
  let { status = $bindable(), onimport, children }: Props = $props();

  const course = getCourse();
  const { progress } = course;
  const preparation = new Preparation(course.runner.run);
  let picker: HTMLInputElement;
  let withAssignments = $state(hasUnsavedAssignments());
  const isTeacher = $derived(!course.isOnPlatform && Object.keys(allTeacherKeys()).length > 0);
  onMount(loadAllWork);

  async function exportAll() {
    try {
      saveFile('chalktrace-progress.json', await exportFile(progress.record, { withAssignments }));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      status = { text: error.message, isError: true };
    }
  }
  async function importFile() {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      const { record, work } = await readImportFile(file);
      const bank = await loadQuestionBank(course);
      const addWork = await preparation.perform((run, monitor) =>
        prepareWorkImport(work, bank, run, monitor),
      );
      if (!addWork) throw new InputError(preparation.failure ?? '');
      if (record) progress.import(record);
      addWork();
      await onimport();
      status = { text: `${quote(file.name)} was added to your progress.` };
    } catch (error) {
      const reason =
        error instanceof InputError ? error.message : 'Check the connection, and try again.';
      status = { text: `${quote(file.name)} was not imported. ${reason}`, isError: true };
    }
    picker.value = '';
  }
</script>

<div {@attach pressOnce}>
  <button class="button primary" onclick={exportAll}>Export</button>
  <button class="button" onclick={() => picker.click()}>Import…</button>
  {@render children()}
  <input type="file" hidden bind:this={picker} onchange={importFile} />
</div>
{#if isTeacher}
  <label>
    <input type="checkbox" bind:checked={withAssignments} />
    Also export my assignments, with their answer keys and results
  </label>
{/if}
{#if preparation.activity}
  <div><ActivityBar activity={preparation.activity} onstop={() => preparation.stop()} /></div>
{/if}
<p role="status" class={{ bad: status?.isError }}>{status?.text}</p>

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
